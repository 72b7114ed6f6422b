"""What the Minstrel carries up the hill, and the key that he finds afterwards."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast.last_night import page, strung_lute
from game.dev.art.kit.anatomy.profiles import YOUNG, boot, face, fist, hood
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, line, sheer
from game.dev.art.kit.palette import BRASS, COPPER, IRON, IVORY, STEEL
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.lights import candle
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery import backdrops, moor
from game.dev.art.kit.scenery.sky import rays, sun
from game.dev.art.kit.scenery.weather import AMBER, WET, downpour, drips, snow
from game.dev.art.kit.shading import brush
from game.dev.art.kit.shading.studio import glint, rivet, rod, shadow, sheen, solid
from game.dev.art.kit.shapes import CARD, data, oval, polar
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, path, placed, rect
from game.dev.art.prelude.town import street, window


def _six_strings(rng: Rng) -> list[str]:
    return [
        street(rng, ("#24103c", "#64286c", "#d06c7c"), 128),
        rays(rng, 96, 104, 170, "#ffd0a0", 0.3),
        glow(96, 104, 90, AMBER, 0.6),
        downpour(rng, CARD, 80),
        held(strung_lute(74, 114, 62, 1.72), grip=(150, 74), heading=-28),
        *(
            note(x, y, AMBER, size)
            for x, y, size in (
                (40, 46, 1.3),
                (82, 34, 1),
                (126, 42, 1.2),
                (160, 128, 1.4),
                (200, 104, 1),
            )
        ),
        glint(116, 90, 6),
    ]


def _guards_dirk(rng: Rng) -> list[str]:
    blue = Tones("#88acf0", "#2f4f8e", "#141c48")
    sunburst = "".join(data("M0 0L", *polar(0, 0, 9, turn)) for turn in range(0, 360, 30))
    dirk = group(
        solid(
            "M-10 0L-8 -76L0 -112L8 -76L10 0Z",
            STEEL,
            path("M0 0V-112L12 -76V0Z", STEEL.dark, opacity=0.55),
            depth=1,
        ),
        solid(
            "M-6 4Q-9 22 -5 42H5Q9 22 6 4Z",
            blue,
            line("M-9 10l18 4M-9 19l18 4M-9 28l18 4", BRASS.mid, 1.4),
            depth=2,
        ),
        solid("M-24 -8Q0 2 24 -8L22 2Q0 11 -22 2Z", BRASS, depth=2),
        solid(
            oval(0, 51, 12, 12),
            blue,
            placed(0, 51, line(sunburst, BRASS.mid, 1.4), circle(0, 0, 4.6, BRASS.light)),
            line(oval(0, 51, 12, 12), BRASS.mid, 3),
            depth=1,
        ),
        rivet(0, 2, 2.6, BRASS),
    )
    drift = (
        "M-4 132Q30 118 70 128T150 124T244 130V152Q226 160 210 150Q180 162 150 152"
        "Q110 164 80 152Q40 162 -4 150Z"
    )
    return [
        backdrops.rough_wall(rng, "#101c38", "#5c88c0"),
        glow(120, 80, 110, "#a8d0ff", 0.6),
        rect(0, 146, 240, 34, fade("#38446c", "#141830")),
        line("M54 150v30M132 150v30M204 150v30", INK, 1.4, 0.6),
        solid(drift, Tones("#ffffff", "#d8e4fc", "#7c90c8")),
        held(placed(152, 72, dirk, turn=-118, scale=1.2), grip=(169, 63), heading=152),
        glint(100, 92, 9, WET),
        snow(rng, CARD, 50),
    ]


def _shuttered_lamp(rng: Rng) -> list[str]:
    stair = "M-4 132H112V146H150V160H192V174H244V184H-4Z"
    treads = "M0 133H112M112 147H150M150 161H192M192 175H240"
    beam = "M98 72L192 160H150V146H124L98 114Z"
    drum = "M42 60Q72 52 102 60V124Q72 134 42 124Z"
    return [
        backdrops.rough_wall(rng, "#0c1024", "#2c3868"),
        glow(70, 80, 80, "#5c78c0", 0.5),
        solid(
            stair,
            Tones("#8894c0", "#343c64", "#14142c"),
            line("M0 147H112M0 161H150M40 133v14M84 147v14", INK, 1, 0.5),
        ),
        glow(156, 154, 54, AMBER, 0.8, 0.5),
        path(beam, across(sheer("#fff0b8", 0.95), sheer(AMBER, 0.7), sheer(AMBER, 0.4))),
        inside(
            beam, line(treads, "#fff4c8", 2.4), downpour(rng, (110, 70, 240, 180), 110, "#ffffff")
        ),
        shadow(72, 132, 44),
        held(
            rod(oval(72, 20, 11, 11), BRASS, 3),
            solid(
                drum,
                COPPER,
                line("M42 68Q72 61 102 68M42 116Q72 126 102 116", BRASS.mid, 3),
                fill=sheen(COPPER),
            ),
            solid(
                "M38 62L64 32H80L106 62Q72 54 38 62Z",
                COPPER,
                line("M58 50h0M67 47h0M77 47h0M86 50h0", "#fff0a8", 3),
                fill=sheen(COPPER),
            ),
            rect(
                74, 72, 25, 42, fade("#ffb84c", "#fffbe0", "#ffb84c"), stroke=INK, stroke_width=1.6
            ),
            candle(87, 113, 12, 1.1),
            solid(
                "M54 71H78V116L54 113Z",
                IRON,
                line("M58 80H74M58 90H74M58 100H74", AMBER, 1.4),
                depth=2,
            ),
            rivet(73, 108, 2.4, BRASS),
            grip=(72, 12),
        ),
        downpour(rng, CARD, 40),
    ]


def _wet_cloak(rng: Rng) -> list[str]:
    """He is bent under it, with all of its shelter given to the page."""
    wool = "#74509c"
    cloak = (
        "M146 58Q104 40 78 76Q56 108 8 124L26 132L14 148L42 146L38 166L66 156L74 174L98 160L116 172"
        "Q140 130 146 58Z"
    )
    creases = (
        "M104 72Q76 124 40 148L58 146Q88 120 104 72ZM122 86Q104 134 76 172L96 160Q116 130 122 86Z"
    )
    patch = path("M52 120l18 -6l5 15l-18 7Z", "#a07c50", stroke=IVORY.mid, stroke_dasharray="2 2")
    sheen_of_rain = line("M116 58Q94 60 82 82M72 96Q60 110 42 118", WET, 1.4, 0.7)
    return [
        street(rng, ("#0c2c34", "#28706c", "#a0d4b4"), 120),
        downpour(rng, CARD, 190),
        brush.form("M140 62Q196 76 200 124L190 164L170 156L150 172L106 166Z", "#38204c"),
        glow(160, 124, 50, AMBER),
        page(162, 122, -14, 1.15),
        fist(140, 134, -24, 1.1),
        held(
            brush.form(cloak, wool, brush.shade(creases), patch, sheen_of_rain, depth=9),
            grip=(136, 64),
        ),
        placed(152, 50, hood(wool, face(YOUNG)), turn=26, scale=1.35),
        rivet(147, 88, 4.4, BRASS),
        drips((12, 158), (36, 174), (186, 56), (188, 72), (192, 172), (6, 134), size=1.4),
    ]


def _draft(x: float, y: float, turn: float, scale: float) -> str:
    ball = "M-13 -3L-8 -12L1 -10L8 -14L14 -4L11 3L13 9L2 12L-9 10Z"
    creases = line(
        "M-8 -12L-3 -2L-13 -3M-3 -2L6 -4L8 -14M6 -4L11 3L1 4L2 12M1 4L-3 -2", IVORY.dark, 0.7
    )
    return placed(
        x,
        y,
        solid(ball, IVORY, creases, line("M-9 3l6 2M-8 6l4 1", INK, 0.6), depth=3),
        turn=turn,
        scale=scale,
    )


def _ink_horn(rng: Rng) -> list[str]:
    horn = "M70 46C66 124 140 160 198 96C204 88 206 78 204 70C180 112 122 112 118 46Z"
    ink = "#2c2c88"
    return [
        backdrops.rough_wall(rng, "#1c1030", "#7c58a8"),
        backdrops.table(rng, 132, "#c8a0e0"),
        *(page(x, y, turn, 1.3) for x, y, turn in ((28, 40, -8), (170, 30, 7), (216, 52, -5))),
        line(
            "M8 30L48 50M10 52L46 28M150 18L190 42M152 40L190 20M196 42L236 62M198 64L234 40",
            ink,
            1.6,
        ),
        shadow(124, 150, 70),
        rod("M96 106Q92 136 76 148M108 114Q112 138 122 152M166 118Q168 136 178 146", BRASS, 3.6),
        held(
            solid(
                horn,
                IVORY,
                path(horn, across("#4c2a2000", "#a86a3855", "#24161c")),
                line("M70 58Q94 70 120 58", BRASS.mid, 9),
                line("M88 110Q116 106 128 82M166 128Q168 110 162 96", BRASS.mid, 5),
                line("M82 52V80M89 52V68", ink, 4.6),
                depth=6,
            ),
            ellipse(94, 46, 24, 8, fade(INK, ink), stroke=BRASS.light, stroke_width=2.6),
            rod("M98 47L70 8", Tones("#f0e0b0", "#b89050", "#5c4020"), 3),
            grip=(112, 104),
        ),
        path("M54 160q-22 -8 4 -10q10 -6 22 0q26 0 14 8q-4 8 -22 4q-12 6 -18 -2Z", ink),
        line("M58 154h12", WET, 1, 0.6),
        *(
            _draft(*at)
            for at in (
                (26, 136, 0, 1.3),
                (208, 140, 70, 1.2),
                (186, 162, 160, 1.2),
                (146, 164, 30, 0.9),
                (16, 164, 200, 1),
            )
        ),
    ]


def _honey_cake(rng: Rng) -> list[str]:
    crumb = Tones("#ffe0a0", "#d8903c", "#7c3c1c")
    honey = Tones("#fff8c8", "#ffc038", "#c87414")
    glaze = (
        "M54 88C54 52 186 52 186 88V104Q180 112 176 104Q170 104 168 122Q162 130 158 120"
        "Q156 110 146 114Q136 122 128 116Q120 116 118 134Q112 142 107 132Q106 114 96 114"
        "Q84 120 78 108Q72 106 70 116Q62 120 62 104Q54 102 54 88Z"
    )
    twenty = [polar(0, 0, 52, at * 360 / 13) for at in range(13)]
    twenty += [polar(0, 0, 26, 20 + at * 360 / 7) for at in range(7)]
    currant = Tones("#c088c0", "#48184c", INK)
    checks = "".join(data("M", 120 + at * 20, "120L", 120 + at * 32, 180) for at in range(-6, 7))
    return [
        backdrops.rough_wall(rng, "#281418", "#b86834"),
        window(200, 12, 50, 64, downpour(rng, (180, 20, 226, 62), 40), alight=False),
        rect(0, 120, 240, 60, fade("#d8d0b4", "#a89c88")),
        *(
            path(d, stroke="#2c8c58", stroke_width=8, opacity=0.4)
            for d in (checks, "M0 127H240M0 145H240M0 169H240")
        ),
        glow(110, 70, 100, AMBER, 0.5),
        shadow(120, 148, 100),
        held(
            solid(oval(120, 134, 88, 26), STEEL, line(oval(120, 133, 78, 21), STEEL.dark, 1, 0.6)),
            solid(
                "M56 88V126C60 156 180 156 184 126V88Z",
                crumb,
                line("M56 114C64 142 176 142 184 114", "#fff0c8", 3.4),
                depth=6,
            ),
            solid(glaze, honey, line("M70 98Q86 108 112 109", "#ffffff", 1.6, 0.7), depth=2),
            *(rivet(120 + x, 83 + y * 0.32, 3.7, currant) for x, y in twenty),
            candle(120, 85, 26, 1.4),
            grip=(120, 160),
        ),
    ]


def _door_key(rng: Rng) -> list[str]:
    bow = "".join(oval(x, y, 10, 10) for x, y in ((0, -66), (-12, -48), (12, -48)))
    key = group(
        solid("M2 26H26V34H18V41H26V52H13V46H2Z", BRASS, depth=2),
        rod("M0 -38V56", BRASS, 7),
        rod(bow, BRASS, 5),
        rod("M-6 -30H6M-5 -22H5M-5 18H5", BRASS, 3.4),
    )
    return [
        backdrops.clouded_sky(rng, backdrops.ROSE),
        sun(150, 104, 12, "#ffd0a8"),
        backdrops.hills(rng, backdrops.ROSE),
        backdrops.turf(rng, backdrops.ROSE),
        brush.lit("#ffd0a8", 0.8, -0.6, boot(42, 170, 4, "#8c5434", 2)),
        rays(rng, 150, 84, 120, "#fff0c0", 0.4),
        glow(150, 84, 70, "#ffe0a0", 0.7),
        placed(156, 92, key, turn=32, scale=1.1),
        glint(198, 26, 8),
        moor.heather(rng, (90, 178, 240, 188), 26, 28),
    ]


def drawings() -> Iterator[Drawing]:
    carried = _six_strings, _guards_dirk, _shuttered_lamp, _wet_cloak, _ink_horn, _honey_cake
    yield from STILL_LIFE.series("prelude", *carried)()
    yield STILL_LIFE.paint("decks/highlands/pictures/door-key", _door_key)
