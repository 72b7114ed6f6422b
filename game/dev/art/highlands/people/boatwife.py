"""The Boatwife, poling over the stones of her river towards home."""

from game.core.rng import Rng
from game.dev.art.highlands.people.elders import elder_face
from game.dev.art.kit.anatomy import child
from game.dev.art.kit.anatomy.profiles import fist
from game.dev.art.kit.paint import INK, fade, glow, lamp, line, mix
from game.dev.art.kit.plates import PORTRAIT
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery.moor import card_sky, ranges
from game.dev.art.kit.scenery.plants import grass, treeline
from game.dev.art.kit.scenery.sky import streaks, sun
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import (
    Box,
    oval,
    scatter,
)
from game.dev.art.kit.strokes import dashed, folds
from game.dev.art.kit.svg import circle, group, path, placed, rect

_SKIN = "#e4a880"


def _stones(rng: Rng, box: Box, count: int) -> str:
    """They grow towards the viewer."""
    return group(
        *(
            form(
                oval(x, y, size * rng.uniform(1, 1.6), size * 0.7),
                mix("#e8b488", "#7c6484", rng.uniform(0, 1)),
                depth=size * 0.4,
            )
            for x, y in scatter(rng, box, count)
            for size in [(y - 92) / 13 * rng.uniform(0.6, 1.1)]
        )
    )


def _woman() -> str:
    teal, linen = "#1f8a94", "#ecdcbc"
    kerchief = "M18 -9Q18 -28 -2 -27Q-22 -24 -21 0Q-20 12 -10 18Q-16 4 -12 -8Q0 -22 18 -9Z"
    head = group(
        form("M-18 2Q-30 -8 -42 -2Q-32 0 -28 5Q-36 10 -38 19Q-24 16 -16 8Z", teal, depth=2),
        elder_face("#4c7c74", "#8c8088"),
        form("M-14 6Q-17 -16 4 -19Q16 -18 17 -6Q12 -13 5 -14Q-8 -10 -11 -2Z", "#d8d4dc", depth=1),
        form(
            kerchief,
            teal,
            dashed("M-15 6Q-19 -22 6 -21Q14 -19 17 -13", "#f8e0a0", 1.2, 1.4, 2),
            depth=2.4,
        ),
        circle(-12, 12, 2.4, "none", stroke="#ffd060", stroke_width=1),
    )
    shawl = "M104 82Q114 94 130 88Q134 98 122 114Q104 110 92 102Q78 106 62 98Q84 94 104 82Z"
    return group(
        limb("126 94 7, 148 96 6", "#c4b498"),
        limb("149 96 4.6, 156 74 3.4", _SKIN, depth=2),
        form(
            "M88 118L116 126Q130 140 132 160H46Q58 130 88 118Z",
            "#2c5878",
            child.pleats((88, 124, 66, 156), (98, 128, 90, 156), (110, 130, 116, 156)),
            depth=6,
        ),
        form(
            "M102 88L128 92Q130 112 115 130L86 121Q90 102 102 88Z",
            "#5a3a58",
            line("M85 120L116 129", "#e0a050", 4),
            depth=5,
        ),
        limb("117 76 6, 115 90 6", _SKIN),
        form(
            shawl,
            "#c8483c",
            line("M66 99Q84 102 93 98Q106 107 121 110", "#f8c878", 1.2),
            folds("100 88 0, 110 99 1.2, 126 98 0"),
            depth=3,
        ),
        placed(121, 62, head, turn=5, scale=1.04),
        limb("110 121 5, 130 116 3.6", _SKIN, depth=2),
        limb("105 103 7, 103 119 6.4, 114 121 5.6", linen, line("M111 114v14", "#a89474", 0.8)),
    )


def _boatwife_at_her_pole() -> str:
    hull = "M6 120Q30 144 90 144Q170 144 204 112Q208 102 214 104Q214 160 160 168H70Q16 162 6 120Z"
    strakes = "M10 134Q36 153 90 153Q176 154 211 122M20 150Q46 161 90 161Q176 164 204 144"
    return group(
        form(
            "M8 121Q60 134 110 132Q170 130 205 112L190 150H30Z",
            "#48282c",
            line("M40 128v16M150 129v16M172 124v16", "#8a5634", 2.4),
        ),
        _woman(),
        form(
            hull,
            "#8a5034",
            line(strakes, INK, 0.9, 0.7),
            dashed("M12 131Q36 150 90 150Q174 151 209 120", "#f0c078", 1, 1, 8),
            line("M6 121Q30 145 90 145Q170 145 205 113", "#3c9094", 5),
            depth=5,
        ),
        limb("188 8 1.8, 103 176 2.3", "#b07c48", depth=1.2),
        fist(156, 71, -50, 0.86, _SKIN),
        fist(134, 115, 10, 0.86, _SKIN),
        line("M211 105q8 -8 13 2", INK, 1.2),
    )


def _ferrywoman(rng: Rng) -> str:
    return group(
        card_sky("#3c3c74", "#b8607c", "#f8a860", "#fff0b8", horizon=100),
        sun(166, 76, 12, "#ffe0a0"),
        streaks(rng, (0, 14, 240, 70), 9, 110, "#ffd0a0", 0.5),
        ranges(rng, 84, "#f8b888", "#94506c"),
        rect(0, 102, 240, 78, fade("#f0bc8c", "#5c3c50")),
        _stones(rng, (0, 104, 240, 170), 190),
        path("M0 74Q30 76 54 92Q70 100 92 103Q40 108 0 120Z", fade("#744468", "#40284c")),
        treeline(rng, [(-4, 80), (24, 82), (50, 94)], 24, "#48305c"),
        path("M240 78Q206 76 190 94Q182 101 168 103Q210 104 240 110Z", fade("#84506c", "#48304c")),
        placed(216, 82, cottage(), scale=0.5),
        lamp(219, 77, 1.4, "#ffd060"),
        glow(110, 168, 120, INK, 0.8, 0.12),
        lit("#ffe8b0", 0.8, -0.6, _boatwife_at_her_pole()),
        lantern(224, 106, 0.6),
        _stones(rng, (0, 170, 240, 184), 34),
        grass(rng, (-4, 172, 20, 186), 14, 40, "#301c34"),
    )


drawings = PORTRAIT.series("highlands", _ferrywoman)
