"""The songs that are sung underground."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.caves.things.props import globe_lamp, pick, ribbon_knot, wax_candle
from game.dev.art.kit.anatomy.profiles import fist
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.paint import Tones, fade, glow, line
from game.dev.art.kit.palette import WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.shading.brush import limb, lit
from game.dev.art.kit.shading.studio import aura, glint, rod, rope, shadow, solid, struck_sparks
from game.dev.art.kit.shapes import data, oval, polar, scatter, through
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, tag


def _hewing_song(rng: Rng) -> list[str]:
    cleft = "M122 116L113 134L124 148L114 166L120 184L130 166L134 146L124 133Z"
    flying = (92, 96, 5), (150, 88, 4), (160, 132, 6), (84, 140, 4)
    return [
        hollows.seams(rng, Tones("#e89858", "#6c3830", "#120a18"), -14, 120, 110),
        hollows.ledge(rng, hollows.AMBER, (56, 130), (186, 126), (216, 190), (30, 190)),
        aura(cleft, "#ffb040", 9, 1),
        path(cleft, "#fff4c0"),
        Ribbon([(-10, 70), (20, 126), (54, 104), (88, 122)], (11, 15, 13), "#ffd070").drawn(3, 1.3),
        Ribbon([(144, 110), (180, 122), (206, 88), (250, 104)], (13, 15, 11), "#ffd070").drawn(
            3, 1.3
        ),
        struck_sparks(rng, 122, 120, 50, (190, 350)),
        pick(82, 73, -112, 0.84),
        glint(122, 122, 13),
        *(hollows.stone(rng, x, y, r, hollows.AMBER) for x, y, r in flying),
    ]


def _candle_carol(rng: Rng) -> list[str]:
    waiting = (146, 76, 1.5), (178, 92, 1.2), (200, 104, 0.95), (216, 113, 0.75), (228, 120, 0.6)
    held = group(
        wax_candle(0, -56, 48, 1.6),
        limb("-84 74 19, -26 12 11", minstrel.COAT),
        limb("-28 14 11, -19 5 9", "#e6d8b8"),
        fist(-1, 0, -8, 2.1),
    )
    return [
        hollows.cavern(rng, Tones("#f09860", "#582c60", "#0c0820"), 124, 62),
        Ribbon(
            [(-8, 84), (34, 22), (96, 40), (160, 12), (196, 62), (250, 44)],
            (5, 12, 11, 4),
            "#ffc870",
        ).drawn(6, 1.1),
        *(wax_candle(x, y, (160 - y) / size, size, alight=False) for x, y, size in waiting[::-1]),
        hollows.ledge(rng, hollows.VIOLET, (124, 158), (246, 148), (246, 190), (108, 190)),
        glow(136, 66, 70, "#ff9030", 0.45),
        placed(102, 126, held, turn=32),
        motes(rng, (100, 20, 180, 80), 7, "#ffc870"),
    ]


def _long_echo(rng: Rng) -> list[str]:
    singer = minstrel.standing()
    answers = (222, 136, 0.17, 0.6), (194, 148, 0.27, 0.75), (148, 166, 0.4, 0.9)
    waves = (
        line(
            data("M", *polar(72, 56, r, -32), "A", r, r, "0 0 1", *polar(72, 56, r, 32)),
            "#e0ffff",
            2,
            1 - r / 170,
        )
        for r in range(26, 150, 20)
    )
    ghostly = tag("feColorMatrix", values=".4 .5 0 0 .1 .2 .4 0 0 .55 .1 .3 0 0 .68 0 0 0 1 0")
    pale = tag("filter", ghostly, id="pale", color_interpolation_filters="sRGB")
    # One drawing, used four times, keeps the file small.
    echoes = (
        group(placed(x, y, tag("use", href="#singer"), scale=size), opacity=strength)
        for x, y, size, strength in answers
    )
    return [
        tag("defs", group(singer, id="singer"), pale),
        hollows.tunnel(rng, Tones("#58c8d0", "#105470", "#04102a"), 204, 112, 24),
        path("M60 184Q170 150 226 132H246V184Z", fade("#2890a0", "#062038")),
        *waves,
        group(*echoes, filter="url(#pale)"),
        lit("#d0ffff", 0.9, -0.4, placed(66, 190, tag("use", href="#singer"), scale=0.62)),
        Ribbon([(86, 58), (120, 26), (170, 48), (226, 34)], (2, 11, 8, 2), "#b0fff0").drawn(4, 1.1),
    ]


def _whistling(rng: Rng) -> list[str]:
    lips = group(
        path("M8 9Q13 8 15.4 9.6Q16.4 11.2 15.2 12.8Q12 14 8 13Z", "#dca484"),
        path("M12.6 11.2Q14.4 8.4 15.8 9.8L15 11.2L15.6 12.6Q14.2 13.8 12.6 11.2Z", "#b86060"),
        ellipse(15, 11.2, 0.9, 0.6, "#481c28"),
    )
    whistler = group(
        limb("-6 44 18, -6 90 22", minstrel.COAT, depth=6),
        limb("-20 40 9, -34 90 16", "#523468"),
        minstrel.head(0, 0, eye=""),
        lips,
        minstrel.scarf(-3, 25, "-12 26 4, -24 36 5, -30 62 4"),
    )
    tune = [(102, 104), (134, 108), (140, 54), (178, 44), (196, 78)]
    return [
        hollows.tunnel(rng, Tones("#6cb0b0", "#203c68", "#04061a"), 198, 96, 17),
        glow(198, 94, 22, "#80f090", 0.8),
        ribbon_knot(198, 92, 0.5),
        lit("#ffc880", 1, 0.6, placed(66, 88, whistler, scale=1.85, turn=-5), tint="#f0e4f0"),
        Ribbon(tune, (1, 9, 12, 3), "#b8f0ff").drawn(4, 1.3),
        hollows.rubble_floor(rng, hollows.COAL, 170),
        glow(146, 158, 40, "#ff9838", 0.6),
        globe_lamp(146, 128, 0.92, 0.4),
    ]


def _ground_bass(rng: Rng) -> list[str]:
    granite = Tones("#fff0c0", "#e0a858", "#74402c")
    notes = []
    for x, y in (40, 128), (92, 143), (144, 150), (196, 135):
        outline = data("M", x + 10, "46h11V", y - 6, "c0 22 -42 30 -42 10c0 -13 18 -21 31 -18Z")
        joints = "".join(data("M", x + 8, down, "h14") for down in range(64, y - 16, 15))
        notes += [
            hollows.ledge(
                rng,
                hollows.VIOLET,
                (x - 22, y + 12),
                (x + 20, y + 12),
                (x + 26, 190),
                (x - 28, 190),
            ),
            glow(x, y, 40, "#ffb050", 0.7),
            solid(outline, granite, line(joints, granite.dark, 0.8), depth=3),
            solid(data("M", x + 4, "44h23l-4 9h-15Z"), granite, depth=1.6),
        ]
    stave = "".join(data("M0", y, "H240") for y in range(92, 156, 15))
    days = (
        line(data("M-6", y, "q60 -7 126 0t126 0"), colour, 6)
        for y, colour in ((6, "#34284c"), (16, "#7c4858"), (25, "#48406c"), (34, "#a86850"))
    )
    return [
        hollows.cavern(rng, Tones("#b078c0", "#44286c", "#0c081e"), 120, 110),
        aura(stave, "#ffc070", 4, 0.5),
        line(stave, "#ffe0b0", 0.9, 0.8),
        *notes,
        solid(
            "M-6 -6H246V48L200 44L150 46L100 44L50 46L-6 44Z", hollows.VIOLET, *days, fill="#281c40"
        ),
    ]


def _haymaker(x: float, y: float, scale: float, colour: str, skirted: bool) -> str:
    body = "M-4 -25H4L9 -7H-9Z" if skirted else "M-5 -25H5L4 -11H-4Z"
    limbs = line("M-2 -12L-4 0M2 -12L5 0M-3 -23L-9 -19L-14 -22M3 -23L9 -19L14 -22", colour, 2.6)
    head = circle(0, -30, 4.2, colour) + ellipse(0, -28.8, 1.2, 1.6, "#ffe8a8")
    hat = "" if skirted else line("M-7 -33H7", colour, 1.6)
    return placed(x, y, path(body, colour), limbs, head, hat, scale=scale)


def _haymakers_song(rng: Rng) -> list[str]:
    hay = Tones("#fff8b8", "#f4c040", "#a85c1c")
    straws = "".join(
        through([(x, y), (x + (x - 120) * 0.12, y + 10)])
        for x, y in scatter(rng, (78, 48, 162, 136), 110)
    )
    stack = solid(
        "M120 46C142 52 156 78 160 104L166 112L158 111L162 138Q120 150 78 138L82 111L74 112L80 104"
        "C84 78 98 52 120 46Z",
        hay,
        path("M78 110Q120 124 162 110V120Q120 132 78 120Z", hay.dark, opacity=0.45),
        line(straws, hay.dark, 0.7, 0.7),
        placed(2, -3, line(straws, hay.light, 0.7, 0.8)),
        depth=7,
    )
    ring = [(turn, *polar(0, 0, 1, turn)) for turn in range(10, 370, 20)]
    far, near = (
        [
            _haymaker(120 + dx * 96, 148 + dy * 26, 0.95 + dy * 0.2, "#701818", turn % 40 == 10)
            for turn, dx, dy in ring
            if (dy > 0) == in_front
        ]
        for in_front in (False, True)
    )
    return [
        hollows.hewn(rng, Tones("#ffd878", "#c86428", "#441014"), 120, 60, 240),
        rays(rng, 120, 52, 170, "#fff8d0", 0.55),
        circle(120, 52, 34, "#fff8d0", opacity=0.85),
        path(oval(120, 176, 190, 54), fade("#f4c050", "#b05c24", "#6c2818")),
        *far,
        shadow(122, 142, 58),
        rod(
            "M142 76L166 30M160 27L165 14M166 30L173 15M172 33L179 21M160 27Q164 34 172 33", WOOD, 2
        ),
        stack,
        rope("M100 62Q120 72 140 62", WOOD, 2),
        Ribbon(
            [(10, 112), (14, 50), (60, 62), (70, 16), (110, 8)], (2, 11, 10, 2), "#ffe8a0"
        ).drawn(4, 1.2),
        Ribbon([(206, 112), (236, 76), (188, 62), (230, 14)], (2, 10, 11, 3), "#ffe8a0").drawn(
            3, 1.2
        ),
        *near,
    ]


drawings = STILL_LIFE.series(
    "caves", _hewing_song, _candle_carol, _long_echo, _whistling, _ground_bass, _haymakers_song
)
