"""The landmarks of the open moor."""

from game.core.rng import Rng
from game.dev.art.highlands.country.growth import HEATHER, PINE, ROWAN
from game.dev.art.kit.diorama import (
    TURF,
    block,
    bush,
    cast_shadow,
    crown,
    fir,
    knoll,
    pool,
    stone,
    sward,
)
from game.dev.art.kit.landmarks import landmarks, plot
from game.dev.art.kit.paint import INK, Tones, fade, glow, line
from game.dev.art.kit.palette import BARK, IRON, IVORY
from game.dev.art.kit.props.fixtures import perched_crow, sheep, twigs
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.scenery.terrain import crag
from game.dev.art.kit.shading.studio import glint, rod, rope, solid
from game.dev.art.kit.shapes import oval, polar, polyline, scatter
from game.dev.art.kit.strokes import dots, tube
from game.dev.art.kit.svg import ellipse, path, placed


def _standing_stones(rng: Rng) -> list[str]:
    sarsen = Tones("#ffdcb0", "#a8809c", "#432c58")
    spiral = "M0 0a1.5 1.5 0 0 1 3 0a3 3 0 0 1 -6 0a4.5 4.5 0 0 1 9 0"
    back = (58, 112, 16, 44), (146, 112, 16, 46), (34, 122, 19, 52), (168, 123, 19, 50)
    return [
        plot(rng, Tones("#f0c070", "#9a9450", "#4a5038")),
        line(oval(100, 126, 52, 13), "#ffe6a8", 2, 0.5),
        glow(101, 86, 50, "#ffc060"),
        stone(rng, 102, 108, 13, 26, sarsen),
        *(stone(rng, *each, sarsen) for each in back),
        cast_shadow(100, 124, 42),
        block("64 122, 66 80, 70 44, 86 44, 88 84, 87 123", 7, sarsen),
        block("114 123, 113 78, 116 44, 132 44, 136 90, 136 122", 7, sarsen),
        block("60 46, 59 31, 98 27, 138 30, 140 46", 9, sarsen),
        line("M70 104l7 -5l1 -9M131 58l-7 6l2 8M92 30l3 8l-3 7", sarsen.dark, 0.9),
        *(
            placed(x, y, glow(0, 0, 12, "#ffd070"), line(spiral, "#fff4c8", 1.3))
            for x, y in ((76, 68), (123, 92))
        ),
        stone(rng, 48, 139, 20, 26, sarsen),
        stone(rng, 154, 139, 20, 23, sarsen),
        sward(rng, TURF),
    ]


def _sheep_ford(rng: Rng) -> list[str]:
    burn = "M104 76H122Q118 94 140 104Q178 118 160 136Q130 152 84 146Q44 140 60 124Q104 106 104 76Z"
    steps = (56, 129, 19), (78, 131, 19), (104, 130, 27), (130, 131, 19), (152, 128, 19)
    return [
        plot(rng, TURF),
        knoll("M20 128Q30 70 68 66Q96 64 112 76Q140 58 160 76Q174 96 180 128", TURF),
        fir(44, 94, 70, PINE),
        fir(66, 76, 48, PINE),
        fir(152, 82, 54, PINE),
        pool(rng, burn, Tones("#a8f0f0", "#48b8dc", "#2c80b8")),
        line("M107 82q6 3 12 0M104 92q10 4 20 0M98 102q16 5 34 0", "#ffffff", 1.6, 0.8),
        *(
            line(oval(x, y + 1, w * 0.66, 4), "#ffffff", 1.2) + stone(rng, x, y, w, 9)
            for x, y, w in steps
        ),
        sheep(102, 123, 1.25),
        sheep(164, 108, 0.55, -1),
        bush(rng, 32, 122, 14, HEATHER, "#ffd0f0"),
    ]


def _heather_moor(rng: Rng) -> list[str]:
    banks = (70, 104), (128, 102), (46, 114), (154, 112), (98, 108), (28, 126), (172, 126)
    berries = [
        (x + dx, y + dx % 2 * 2) for x, y in scatter(rng, (72, 26, 138, 62), 13) for dx in (0, 1, 3)
    ]
    return [
        plot(rng, Tones("#c880c8", "#8c549c", "#4c3060")),
        *(bush(rng, x, y, 20, HEATHER, "#ffd0f0") for x, y in banks),
        cast_shadow(104, 122, 28),
        solid(
            tube(
                "98 122 7, 100 104 4, 95 82 4, 106 48 2",
                "96 88 3, 80 62 1.5",
                "99 76 3, 128 58 1.5",
            ),
            BARK,
            depth=1.5,
        ),
        crown(rng, 104, 44, 46, ROWAN),
        dots(berries, "#f8482c", 3.2),
        *(bush(rng, x, y, 16, HEATHER, "#ffd0f0") for x, y in ((56, 132), (132, 126), (152, 138))),
        stone(rng, 80, 126, 22, 14),
    ]


def _gallows_oak(rng: Rng) -> list[str]:
    bark, rust = Tones("#f08c58", "#743034", "#2c1020"), Tones("#f8a048", "#c04830", "#601c28")
    limbs = tube(
        "86 128 17, 88 108 11, 86 84 11, 90 64 9",
        "88 72 8, 114 54 6, 146 52 4.5, 180 40 1.5",
        "86 78 7, 60 60 5, 40 56 3.5, 20 40 1",
        "90 66 7, 80 42 5, 86 24 3, 78 8 1",
        "80 122 7, 66 131 4, 52 133 1",
        "94 122 7, 108 131 4, 124 132 1",
    )
    shoots = (
        (58, 58, -100),
        (40, 55, -85),
        (112, 54, -70),
        (82, 40, -140),
        (84, 34, -40),
        (142, 50, -75),
    )
    return [
        plot(rng, Tones("#d07848", "#94483c", "#4c2430")),
        glow(104, 76, 72, "#ff6a38", 0.5),
        cast_shadow(92, 130, 40),
        solid(
            "".join(twigs(rng, (x, y, 2.8), turn, 32, 1) for x, y, turn in shoots), bark, depth=0.6
        ),
        *(crown(rng, x, y, r, rust) for x, y, r in ((44, 44, 20), (108, 30, 24), (72, 24, 18))),
        line(limbs, "#1c0a16", 2),
        path(limbs, bark.light),
        placed(1.2, 0.8, path(limbs, fade(bark.mid, bark.mid, bark.dark))),
        line("M82 126Q86 104 80 86M95 124Q92 104 96 80Q104 64 122 57", bark.dark, 1.6),
        path(oval(88, 94, 4, 9), INK, stroke=bark.light, stroke_width=0.8),
        rope("M146 47V84C133 100 140 110 146 110S159 100 146 84", IVORY, 2.6),
        rod("M143 78h6M143 81h6M143 84h6", IVORY, 2),
        perched_crow(166, 44, 1.1),
        bush(rng, 36, 128, 14, rust),
        stone(rng, 160, 132, 22, 13, rust),
        dots(scatter(rng, (44, 128, 150, 146), 24), rust.light, 2),
    ]


def _beacon_hill(rng: Rng) -> list[str]:
    turf, rock = Tones("#f8b860", "#7c7848", "#34383c"), Tones("#ffc888", "#a07468", "#40304c")
    bars = (
        "M78 50Q78 74 100 76T122 50M89 53Q89 72 100 76Q111 72 111 53M100 54V76M77 51Q100 58 123 51"
    )
    cairn = (100, 94), (84, 98), (116, 98), (100, 102)
    return [
        plot(rng, TURF),
        knoll(
            "M20 132Q50 118 66 98Q100 78 134 98Q150 118 180 132",
            turf,
            glow(100, 96, 60, "#ff9a3c", 0.9, 0.6),
            line("M92 146Q124 128 100 120T104 100", "#e8c088", 6, 0.8),
        ),
        glow(100, 50, 50, "#ff7a30"),
        path("M78 50Q78 74 100 76T122 50Z", fade("#ffd058", "#e8402a")),
        flame(86, 64, 0.85),
        flame(115, 64, 0.9),
        flame(101, 68, 1.2),
        line(bars + "M81 64Q100 70 119 64", "#241018", 2.6),
        rod("M100 76V92M94 76L86 94M106 76L114 94", IRON, 2.6),
        *(stone(rng, x, y, 18, 10, rock) for x, y in cairn),
        stone(rng, 52, 126, 22, 16, rock),
        stone(rng, 146, 124, 18, 13, rock),
        motes(rng, (116, 14, 148, 48), 8, "#ff9a3c", 1.6),
        sward(rng, turf, (50, 116, 150, 140), 10),
    ]


def _black_tarn(rng: Rng) -> list[str]:
    slate = Tones("#fff4e0", "#a4b0c4", "#485478")
    harp = (66, 120), (84, 106), (108, 114), (132, 106), (136, 124), (104, 130)
    ridge = polyline("26 112, 44 70, 58 48, 74 62, 100 20, 118 50, 134 40, 156 72, 174 112")
    shore = [polar(0, 0, 1, turn) for turn in (205, 335, 180, 0, 150, 32)]
    return [
        plot(rng, Tones("#94ac88", "#5c806c", "#30484c")),
        crag(rng, ridge, 114, slate, 12),
        pool(
            rng,
            oval(100, 117, 72, 25),
            Tones("#201c68", "#0c0c30", "#04040e"),
            ellipse(100, 117, 72, 25, "#08082c", opacity=0.75),
            glow(100, 119, 66, "#6a58f0", 0.8, 0.25),
            dots(scatter(rng, (30, 94, 170, 142), 60), "#c8d4ff", 1),
        ),
        line("M66 120L84 106L108 114L132 106L136 124L104 130L108 114", "#a8c8ff", 0.7, 0.7),
        *(glint(x, y, 5, "#90b8ff") for x, y in harp),
        fir(26, 112, 58, PINE),
        fir(174, 110, 48, PINE),
        *(stone(rng, 100 + dx * 72, 120 + dy * 28, 18, 11, slate) for dx, dy in shore),
    ]


drawings = landmarks(
    "highlands",
    _standing_stones,
    _sheep_ford,
    _heather_moor,
    _gallows_oak,
    _beacon_hill,
    _black_tarn,
)
