"""The places that Wren is dreaming hardest."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.forest.scenes.props import WICK, awning, bunting, stallholder
from game.dev.art.kit.anatomy.profiles import YOUNG, face
from game.dev.art.kit.paint import INK, Tones, fade, halo, inside, lamp, line, mix, sheer, soft
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import mist
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import data, oval, polar, rounded, through
from game.dev.art.kit.svg import circle, group, path, placed, rect
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import GOLD, PINK, leaf, row, strewn, tall_toadstool, treetop
from game.dev.art.kit.woods.timber import course, strip


def _fairy_ring(rng: Rng) -> str:
    light = glade.Light("#ffc8f0", "#8860d8", "#302c84", "#0e0c30", "#244868")
    parts = [glade.air(light, 320, 140)]
    for rank, share in enumerate((0.3, 0.7, 1.0)):
        colour, trunks, tops = mix(light.haze, light.mid, share), "", []
        for at in range(12):
            start = at * 30 + rank * 11
            steps = enumerate((380, 290, 210, 140 + rank * 20, 80 + rank * 44))
            knots = [
                (*polar(320, 140, far, start + step * 19), (5 - step) * (1.4 + rank * 0.7))
                for step, far in steps
            ]
            if knots[2][1] < 270:
                trunks += strip(course(*knots))
                tops.append(knots[-1][:2])
        leafy = Tones(mix(colour, light.glow, 0.4), colour, colour)
        parts += [path(trunks, colour), treetop(rng, tops, 30 + rank * 6, leafy)]
    parts.append(treetop(rng, row(rng, [(-10, 186), (650, 186)], 14), 34, light.leaves(0.1)))
    ring = sorted((polar(0, 0, 1, at * 360 / 11 + 74) for at in range(11)), key=lambda at: at[1])
    caps = [
        tall_toadstool(
            320 + x * 128,
            226 + y * 27,
            (46 + 46 * abs(x) ** 2) * rng.uniform(0.8, 1.1) - y * 8,
            rng.choice(("#f04868", "#ff78a0")),
            x * 12,
            0.4,
        )
        for x, y in ring
    ]
    whirl = [polar(0, 0, 96 - at * 3, at * 47) for at in range(26)]
    whirl = [(320 + x, 214 - at * 6.4 + y * 0.24) for at, (x, y) in enumerate(whirl)]
    return group(
        *parts,
        mist((0, 170, 640, 240), light.haze, 0.6),
        glade.wood_floor(rng, light, 194),
        group(line(oval(320, 226, 128, 27), "#a0ffd8", 9, 0.7), filter=soft(3)),
        *caps[:6],
        line(through(rounded(whirl, 2)), "#fff0c0", 1.3, 0.8),
        strewn(rng, whirl, 11),
        *caps[6:],
        glade.fireflies(rng, (150, 60, 490, 260), 22),
        glade.eaves(rng, light),
    )


def reflecting_pool(rng: Rng, light: glade.Light) -> list[str]:
    pool = "M166 190C170 140 250 128 324 128S476 146 478 194S400 262 316 262S162 240 166 190Z"
    hair = (
        "M13 -9Q9 -6 4 -8L5 -10Q1 -5 -1 2L-3 -2Q-8 -2 -7 7L-13 10Q-20 0 -17 -11L-20 -15"
        "L-13 -16Q-4 -26 8 -20L15 -20L12 -16Z"
    )
    boy = group(
        form("M-24 60Q-24 26 -6 24Q14 24 18 60Z", minstrel.COAT),
        face(YOUNG, eye="#3c7a78"),
        form(hair, "#5c3430", depth=1.5),
        minstrel.scarf(-3, 25),
    )
    banks = (
        (176, 226, 15),
        (204, 250, 20),
        (452, 238, 18),
        (474, 214, 12),
        (420, 256, 11),
        (222, 140, 9),
        (430, 146, 10),
    )
    return [
        line(pool, light.deep, 9, 0.7),
        inside(
            pool,
            path(pool, halo("#f0fcff", "#a8dcf0", "#4888b8")),
            path(
                "M190 120h16l-6 150h-14ZM232 120h8v150h-10ZM410 120h12l6 150h-14Z",
                light.mid,
                opacity=0.25,
            ),
            placed(324, 188, boy, scale=2.1),
            path(pool, fade(sheer("#a8dcf0", 0.35), sheer("#a8dcf0", 0.25), sheer("#4888b8", 0.7))),
            ripples(rng, (280, 146, 370, 250), 14, 70, "#d8f4ff", 0.55),
            ripples(rng, (170, 136, 470, 262), 26, 50, "#ffffff", 0.5),
            line(
                oval(404, 206, 20, 6) + oval(404, 206, 40, 13) + oval(404, 206, 66, 23),
                "#ffffff",
                0.9,
                0.6,
            ),
            line(pool, light.mid, 7, 0.5),
        ),
        leaf(404, 204, 18, 70, GOLD),
        *(
            path(
                data("M", x, y, "l15 -4a17 6 0 1 0 1 6Z"),
                "#3c9a70",
                stroke=light.deep,
                stroke_width=0.7,
            )
            for x, y in ((222, 200), (246, 222), (240, 172))
        ),
        path(
            "M222 199q-12 -2 -12 -10l7 4q0 -8 5 -11q5 3 5 11l7 -4q0 8 -12 10Z",
            fade("#ffffff", PINK),
        ),
        *(form(oval(x, y, r * 1.3, r * 0.66), "#647c98", depth=3) for x, y, r in banks),
        grass(rng, (140, 190, 176, 226), 16, 56, "#3c8878"),
        grass(rng, (474, 180, 506, 226), 16, 56, "#3c8878"),
    ]


def _mirror_pool(rng: Rng) -> str:
    light = glade.Light("#e8f8ff", "#80b0d0", "#2c5074", "#0c1830", "#28605c")

    def willow(left: int, right: int, colour: str) -> str:
        strands = "".join(
            data(
                "M",
                x,
                "-5q",
                rng.below(14) - 7,
                60,
                rng.below(10) - 5,
                round(abs(x - 320) * rng.uniform(0.45, 0.8) + 20),
            )
            for x in range(left, right, 11)
        )
        return line(strands, colour, 0.8) + path(
            strands, stroke=colour, stroke_width=4, stroke_dasharray="4 7", stroke_linecap="round"
        )

    return group(
        glade.depths(rng, light, foot=122),
        glade.wood_floor(rng, light, 122),
        *reflecting_pool(rng, light),
        glade.sunbeams(light, 320, 0, 150, 0.35),
        glade.pillars(rng, light, (60, 214, 32, 40), (584, 206, 30, -44)),
        willow(70, 280, "#78c0a8"),
        willow(364, 580, "#78c0a8"),
        glade.fireflies(rng, (140, 60, 500, 250), 16, "#d0f8ff"),
        glade.eaves(rng, light),
    )


def fair_stalls() -> list[str]:
    def stall(x: float, colour: str, coat: str) -> str:
        return group(
            rect(x - 42, 160, 84, 56, fade("#8c3c54", "#ffc878")),
            stallholder(x, 222, 0.56, coat),
            line(data("M", x - 43, "156V244M", x + 43, "156V244"), "#4c2838", 3.4),
            form(
                data("M", x - 48, "216h96v30h-96Z"),
                colour,
                line(data("M", x - 48, "219h96"), "#fff0d8", 6),
                depth=3,
            ),
            *(
                circle(x + at, 211, 4.6, "#e83848", stroke=INK, stroke_width=0.6)
                + line(data("M", x + at, "207v-9"), WICK)
                for at in (-34, -24, 25, 35)
            ),
            awning(x, 156, 36, 52, 26, colour),
        )

    return [
        stall(158, "#2c9c98", "#7858a8"),
        stall(482, "#8858c0", "#2c8078"),
    ]


def roundabout() -> list[str]:
    horse = (
        "M-17 -5Q-4 -9 7 -7L11 -21L14 -25L16 -21L25 -13L22 -10L16 -13L15 0L24 3L22 13"
        "L20 6L10 7H-8L-15 12L-25 15L-17 7L-19 -1Q-26 8 -28 -1Q-24 -8 -17 -5Z"
    )
    mount = path(horse, "#fff8ec", stroke="#40204c", stroke_width=0.9) + path(
        "M-7 -8H4V0Q-2 4 -7 0ZM11 -22L3 -8H8Z", "#38b8b0"
    )
    return [
        rect(236, 116, 168, 112, fade("#8c3060", "#ffb878", "#ffe0a0"), opacity=0.85),
        form("M306 116H334V228H306Z", "#c84878"),
        form(
            "M222 228Q320 214 418 228V240Q320 260 222 240Z",
            "#b03868",
            path("M222 228Q320 208 418 228Q320 246 222 228Z", "#f8d090"),
            depth=2,
        ),
        *(
            line(data("M", x, "118V230"), "#6c3840", 3.6) + line(data("M", x, "118V230"), GOLD, 2)
            for x in (232, 264, 320, 376, 408)
        ),
        *(
            placed(x, y, mount, scale=size, turn=-8)
            for x, y, size in ((264, 176, 1), (376, 172, 1), (320, 198, 1.2))
        ),
        awning(320, 116, 2, 106, 74, "#f04c88"),
        *(lamp(216 + at * 23.1, 116, 2.2, GOLD) for at in range(10)),
        circle(320, 33, 12, fade("#ffc890", "#c06838"), stroke="#582830", stroke_width=1.2),
        line(oval(320, 33, 8.6, 8.6), "#8c4428", 0.9),
    ]


def _fairground(rng: Rng) -> str:
    light = glade.Light("#ffd8b0", "#e870a0", "#5c2c6c", "#180e2c", "#384858")

    return group(
        glade.depths(rng, light),
        glade.wood_floor(rng, light),
        glade.ground_shadow(320, 246, 230),
        *fair_stalls(),
        *roundabout(),
        glade.pillars(rng, light, (22, 268, 34, 10), (620, 268, 34, -10)),
        bunting((40, 70), (310, 44), 22, 16),
        bunting((330, 44), (604, 70), 22, 16),
        glade.eaves(rng, light, drop=40),
    )


drawings = glade.WOOD_PLACE.series("forest", _fairy_ring, _mirror_pool, _fairground)
