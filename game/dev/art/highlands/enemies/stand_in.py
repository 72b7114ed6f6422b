"""The beast that stands in for an enemy with no picture."""

from game.dev.art.highlands.enemies.hounds import snarl
from game.dev.art.kit.anatomy.monsters import lit_crack, paw
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.palette import BONE
from game.dev.art.kit.shading.reliefs import DEEP, relief, rimmed
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import placed


def shadow_beast() -> str:
    coat, light = "#3e2f62", "#d9a0ff"
    return rimmed(
        "#c9b0f0",
        relief(
            "#281e44",
            tube("116 180 18, 78 212 11, 48 206 8"),
            tube(
                "48 202 4, 32 190 3, 20 194 0",
                "46 206 4, 26 206 3, 17 215 0",
                "48 210 4, 34 220 3, 31 232 0",
            ),
            tube("206 220 20, 184 250 11, 198 280 7"),
            paw(196, 292, 1.4),
        ),
        relief(
            coat,
            "M88 128Q120 84 166 106Q210 132 232 196L216 236Q186 206 156 214Q104 206 90 170Z",
            locks("130 108 46, 170 114 50, 206 156 42, 226 200 26", -48, 9, -30),
            tube("214 204 22, 214 238 16, 244 258 8, 246 282 7"),
            tube("226 208 9, 262 216 7, 280 190 5, 270 160 3, 282 136 0"),
            paw(246, 292, 1.5),
            marks=lit_crack("M176 142q12 16 8 36M192 158q8 12 6 26", light, 1),
            depth=DEEP,
        ),
        relief(
            coat,
            tube("146 160 23, 156 210 15, 132 248 13, 120 282 9"),
            paw(118, 292, 1.8),
            locks("164 204 26, 144 246 20", 10, 6),
            depth=DEEP,
        ),
        relief(BONE, tube("78 120 7, 56 98 6, 52 70 4, 68 44 0")),
        placed(
            90,
            142,
            snarl(coat, "#57467e", light, "M10 -12L44 -16L24 2Z", "#b060e8"),
            turn=-14,
            scale=1.2,
        ),
        relief(
            BONE,
            tube("96 122 8, 120 98 8, 118 66 5, 94 40 0"),
            marks=line("M102 106l12 10M110 96l18 4M110 84l18 -2M108 72l14 -6", INK, 1, 0.4),
        ),
    )
