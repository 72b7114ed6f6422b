"""The landmarks of the town and the Close."""

from game.core.rng import Rng
from game.dev.art.kit.diorama import (
    GRANITE,
    LAMP,
    SNOW,
    block,
    bush,
    cast_shadow,
    floor,
    roof,
    wall,
    window,
)
from game.dev.art.kit.landmarks import landmarks, plot
from game.dev.art.kit.paint import INK, Tones, fade, glow, line
from game.dev.art.kit.palette import BARK, BRASS, IRON, IVORY, WOOD
from game.dev.art.kit.props.fixtures import icicles, sack
from game.dev.art.kit.props.lights import candle, lantern
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.shading.studio import rod, solid
from game.dev.art.kit.shapes import arch, data, oval, scatter
from game.dev.art.kit.strokes import dashed, tube
from game.dev.art.kit.svg import circle, ellipse, path, placed
from game.dev.art.prelude.country.furniture import LEAVES, PLASTER, SLATES
from game.dev.art.prelude.streets import cask, dough, inn_sign, stall
from game.dev.art.prelude.town import OAK, PANE, abbey

_PAVING = Tones("#b0a8b8", "#787898", "#3c3c60")
_CLOSE = Tones("#dcccec", "#84749c", "#302850")


def _paved(rng: Rng) -> str:
    spots = scatter(rng, (38, 120, 156, 146), 44)
    setts = "".join(data("M", round(x / 4) * 4, round(y / 4) * 4, "h4") for x, y in spots)
    return plot(rng, _PAVING) + line(setts, _PAVING.light, 2.4, 0.4)


def _the_fleece(rng: Rng) -> list[str]:
    studs = line("".join(f"M{x} 56V92" for x in range(31, 140, 21)) + "M30 84H136", OAK, 2)
    return [
        _paved(rng),
        cast_shadow(92, 126, 56),
        wall(rng, "34 126, 34 90, 132 90, 132 126", 18, Tones("#d8b8a8", "#8c7484", "#382c4c")),
        block("30 92, 30 58, 136 58, 136 92", 18, PLASTER, studs),
        solid("M137 59L142 28L155 48Z", PLASTER, fill=PLASTER.dark, depth=0.5),
        roof("24 60, 40 26, 143 26, 139 60", SLATES),
        wall(rng, "48 36, 48 14, 59 14, 59 36", 5, GRANITE, course=5),
        path(tube("55 10 2, 62 5 2.4, 82 4 .5"), "#e8ecf4", opacity=0.55),
        solid(
            "M64 92V56L84 32L104 56V92Z",
            PLASTER,
            line("M64 57H104M84 32V57M64 84H104", OAK, 2),
            depth=1,
        ),
        rod("M60 60L84 30L108 60", SLATES, 3.6),
        *(
            window(*pane)
            for pane in (
                (84, 71, 20, 15),
                (43, 72, 10, 12),
                (120, 72, 10, 12),
                (52, 108, 22, 16),
                (115, 108, 22, 16),
            )
        ),
        rod("M29 92H137", BARK, 3),
        glow(84, 128, 40, LAMP, 0.8, 0.45),
        path(arch(84, 126, 18, 30), PANE, stroke=OAK, stroke_width=2.4),
        placed(146, 60, inn_sign(0, 0), scale=0.66),
        placed(146, 130, cask(0, 0), cask(22, -3), scale=0.72),
    ]


def _market_cross(rng: Rng) -> list[str]:
    pale = Tones("#f4fff4", "#a0c0bc", "#3c586c")
    flags = (
        path(
            data("M", 100 + side * at * 12 - 4, 46 + at * 8.6 - at**2 * 0.45, "h9l-4.5 10Z"),
            ("#e8484c", "#ffd050", "#58b0e0")[at % 3],
        )
        for side in (-1, 1)
        for at in range(1, 7)
    )
    steps = (
        block(
            f"{97 - half} {y}, {97 - half} {y - 7}, {97 + half} {y - 7}, {97 + half} {y}", 8, pale
        )
        for half, y in ((30, 134), (22, 125), (14, 116))
    )
    return [
        _paved(rng),
        rod("M22 120V80M178 120V80", WOOD, 2),
        line("M22 82Q66 76 100 46Q134 76 178 82", IVORY.mid, 0.9),
        *flags,
        stall(46, 124, 0.56, "#d8404c"),
        stall(154, 124, 0.56, "#38986c"),
        cast_shadow(100, 134, 32),
        *steps,
        rod(oval(101, 31, 16, 16), pale, 4),
        block(
            "92 108, 94 37, 79 37, 79 27, 94 27, 94 10,"
            "104 10, 104 27, 119 27, 119 37, 104 37, 106 108",
            4,
            pale,
            line("M99 50" + "l3 5l-6 5l3 2" * 4, pale.dark, 0.9),
        ),
        circle(99, 32, 3, BRASS.mid, stroke=pale.dark, stroke_width=0.8),
    ]


def _abbey_wall(rng: Rng) -> list[str]:
    piers = (
        wall(rng, f"{x} 131, {x + 2} 92, {x + 12} 92, {x + 14} 131", 4, _CLOSE, SNOW.light)
        for x in (24, 62, 124, 158)
    )
    return [
        plot(rng, SNOW),
        abbey(102, 98, 0.62, Tones("#d8d0f0", "#8478b4", "#403870")),
        cast_shadow(100, 128, 56),
        wall(rng, "22 127, 22 96, 172 96, 172 127", 8, _CLOSE, SNOW.light),
        icicles(rng, 22, 172, 96, 8, SNOW.light),
        *piers,
        line("M96 130Q104 116 96 98", BARK.mid, 2.4),
        *(bush(rng, x, y, 10, LEAVES, "#f85878") for x, y in ((94, 126), (102, 114), (95, 102))),
        lantern(146, 99, 0.7),
    ]


def _chair_door(rng: Rng) -> list[str]:
    door, surround = arch(102, 116, 42, 74), arch(102, 116, 54, 84)
    planks = line("M88 40V116M97 40V116M107 40V116M116 40V116", WOOD.dark, 0.8, 0.6)
    hinges = line("M81 72h26q6 -2 2 -6M81 102h26q6 2 2 6", IRON.dark, 2.4)
    stands = (
        rod(f"M{x} 130V96M{x - 6} 131l6 -6l6 6M{x - 9} 90q9 12 18 0", IRON, 1.8)
        + "".join(candle(x + dx, 91, 13, 0.65) for dx in (-9, 0, 9))
        for x in (52, 152)
    )
    return [
        plot(rng, SNOW),
        floor(_CLOSE),
        wall(
            rng,
            "40 115, 40 56, 52 56, 52 40, 70 40, 102 14, 134 40, 156 40, 156 62, 170 62, 170 115",
            9,
            _CLOSE,
        ),
        line(surround, _CLOSE.dark, 13) + dashed(surround[:-1], _CLOSE.light, 10, 7),
        solid(door, WOOD, planks, hinges),
        block("70 125, 70 119, 126 119, 126 125", 8, _CLOSE),
        ellipse(95, 117, 4, 1.4, _CLOSE.mid) + ellipse(107, 117, 4, 1.4, _CLOSE.mid),
        beam("M101 88h3L116 140H78Z", "#ffe8a0", 0.55),
        glow(102, 86, 20, "#ffe8a0"),
        path("M100 85a3.4 3.4 0 1 1 4 0l2 8h-8Z", "#fffbe8", stroke=INK, stroke_width=1),
        *stands,
    ]


def _bakehouse(rng: Rng) -> list[str]:
    brick, mouth = Tones("#ffc090", "#c0603c", "#582428"), "M82 100V90a20 18 0 0 1 40 0V100Z"
    oven = (
        "62 124, 62 82, 68 64, 80 53, 92 48, 94 14, 110 14, 112 48, 124 53, 136 64, 142 82, 142 124"
    )
    return [
        plot(rng, _PAVING),
        floor(WOOD),
        block(
            "40 115, 40 50, 170 50, 170 115",
            6,
            PLASTER,
            line("M42 50V115M168 50V115M40 52H170", OAK, 4),
        ),
        wall(rng, oven, 8, brick, course=6),
        path(tube("104 9 2, 112 5 2.4, 132 5 .5"), "#e8ecf4", opacity=0.55),
        line(mouth, brick.dark, 9) + dashed(mouth[:-1], IVORY.mid, 7, 5),
        path(mouth, fade("#a82818", "#ff8a2c", "#fff0a0")),
        glow(102, 96, 44, "#ff9a3c", 0.6),
        *(solid(oval(x, 96, 7, 4), WOOD, depth=1) for x in (94, 110)),
        rod("M77 102H127", IVORY, 3.4),
        path("M88 124v-8q14 -10 28 0v8Z", INK),
        *(circle(x, 120, 3.2, WOOD.light, stroke=WOOD.mid) for x in (95, 102, 109)),
        rod("M56 122L52 76", WOOD, 2.4) + solid(oval(51, 68, 5.5, 10), WOOD, depth=1),
        rod("M30 134V120M60 134V120", BARK, 3),
        block("24 122, 24 118, 62 118, 62 122", 8, WOOD),
        dough(46, 116, 0.55),
        sack(150, 130, 0.6, IVORY),
        sack(166, 124, 0.48, IVORY, 8),
    ]


drawings = landmarks("prelude", _the_fleece, _market_cross, _abbey_wall, _chair_door, _bakehouse)
