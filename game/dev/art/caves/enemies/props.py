"""What hangs, grows and lies about in the enemies' settings."""

from game.core.rng import Rng
from game.dev.art.caves.enemies.parts import WATER, davy_lamp, fangs, red_hand, salt_crystal
from game.dev.art.kit.anatomy.profiles import SKIN
from game.dev.art.kit.anatomy.youth import STILL, youth_face
from game.dev.art.kit.paint import INK, fade, glow, lamp, line, mix
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.scenery.layers import Air
from game.dev.art.kit.shading.reliefs import THIN, relief
from game.dev.art.kit.shapes import CARD, data, oval, scatter, sparkle
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import copy, group, path, placed, rect


def sleepers(rng: Rng, air: Air) -> str:
    """Bats, hanging from the roof and on the wing."""
    hanging = "M0 0V6Q-7 10 -4 20L-4 26L0 23L4 26L4 20Q7 10 0 6Z"
    flying = "M0 -2L5 -6L14 -2Q9 -1 8 3Q4 0 0 5Q-4 0 -8 3Q-9 -1 -14 -2L-5 -6Z"
    dark = air.tones(1).dark
    return "".join(
        placed(x, rng.uniform(-6, 2), path(hanging, dark, stroke=dark)) for x in range(6, 240, 13)
    ) + "".join(
        placed(
            x,
            y,
            path(flying, air.tones(0.8).mid),
            scale=rng.uniform(0.4, 0.9),
            turn=rng.uniform(-30, 30),
        )
        for x, y in scatter(rng, (0, 40, 240, 176), 26)
    )


def hanging_roots(rng: Rng, air: Air) -> str:
    tresses = (
        tube(
            data(
                x,
                "-4 4,",
                x + rng.uniform(-10, 10),
                length * 0.4,
                "2.4,",
                x + rng.uniform(-12, 12),
                length * 0.7,
                "1.4,",
                x,
                length,
                0,
            )
        )
        for x, length in ((10, 130), (30, 80), (54, 50), (186, 44), (208, 96), (230, 140))
    )
    return path("".join(tresses), "#54402c", stroke=air.high, stroke_width=0.6)


def worm_threads(rng: Rng, _: Air) -> str:
    ends = scatter(rng, (0, 6, 240, 74), 30)
    threads = "".join(data("M", round(x, 1), "0V", round(y)) for x, y in ends)
    return line(threads, WATER, 0.4, 0.4) + "".join(lamp(x, y, 0.9, WATER) for x, y in ends)


def salt(rng: Rng, air: Air) -> str:
    clumps = (8, 70, 10), (26, 44, 24), (44, 24, 36), (232, 80, -10), (212, 48, -22), (196, 26, -38)
    return "".join(
        salt_crystal(x, 184, height, turn + rng.uniform(-4, 4), air.middle)
        for x, height, turn in clumps
    )


def bubbles(rng: Rng, air: Air) -> str:
    beads = "".join(
        oval(round(x), round(y), r, r)
        for x, y in scatter(rng, CARD, 22)
        for r in [rng.uniform(0.8, 2.6)]
    )
    return line(beads, air.low, 0.6, 0.6)


def handprints(rng: Rng, _: Air) -> str:
    spots = (
        (16, 30),
        (40, 16),
        (96, 14),
        (170, 18),
        (200, 12),
        (226, 60),
        (14, 150),
        (228, 140),
        (136, 12),
    )
    return group(
        *(
            red_hand(x, y + 6, rng.uniform(0.7, 1), rng.uniform(-30, 30), "#a02c1c")
            for x, y in spots
        ),
        opacity=0.7,
    )


def crystal_hay(rng: Rng, air: Air) -> str:
    result = ""
    for y, colour in ((140, mix(air.low, air.middle, 0.4)), (162, "#e8b850"), (186, "#a87030")):
        result += path(
            fangs(data(-4, y, "34, 120", y + 6, "22, 244", y, 36), -86, 3.6),
            fade("#fff4c8", colour),
        ) + rect(0, y, 240, 50, colour)
    return result + path(
        "".join(sparkle(round(x), round(y), 3.4) for x, y in scatter(rng, (0, 112, 240, 170), 10)),
        "#ffffff",
    )


def sleeper(_: Rng, air: Air) -> str:
    """Wren, on her side under the Old Dark's hand."""
    hair = "M-20 4Q-28 -28 2 -29Q32 -28 26 14L18 22L14 -6L4 -14L-4 -8L-8 -14Z"
    return (
        glow(84, 150, 58, "#ffe0b8")
        + placed(
            88,
            158,
            relief(SKIN, tube("14 2 3.4, 34 4 2.4, 40 6 2"), depth=THIN),
            relief(
                "#f0e4cc",
                "M-18 -8Q0 -20 20 -14Q30 -6 22 6L0 8L-18 6Z",
                marks=line("M18 -4Q6 -6 2 4", INK, 0.8, 0.4),
            ),
            placed(
                -26,
                -3,
                youth_face(SKIN, STILL),
                relief("#8c5c38", hair, depth=THIN),
                path("M18 -20l16 -10v18ZM18 -20l-4 -16l-10 10Z", "#48c868"),
                scale=0.42,
                turn=-70,
            ),
            relief(SKIN, tube("-10 -6 2.8, -8 4 2.4, -22 7 2"), depth=THIN),
        )
        + sky.mist((0, 162, 240, 196), air.middle, 0.5)
    )


def lamp_bearer(_: Rng, air: Air) -> str:
    """The Minstrel, small before his shadow."""
    return (
        glow(40, 150, 70, air.low, 0.8) + copy("minstrel", 2, 86, 0.31) + davy_lamp(14, 177, 0.55)
    )


def your_lamp(_: Rng, __: Air) -> str:
    return davy_lamp(26, 170, 1.1)


def rushing(rng: Rng, air: Air) -> str:
    streaks = "".join(
        data("M", round(x), round(y), "l", 60, -7) for x, y in scatter(rng, (120, 10, 240, 170), 16)
    )
    return line(streaks, air.low, 0.9, 0.5)
