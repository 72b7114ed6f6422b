"""The frame of a land card, with room for its name and two lines of text."""

from game.dev.art.kit.materials import GOLD, GRAIN, OUTLINE, PARCHMENT, SHADOW
from game.dev.art.kit.paint import across, fade, halo, inside, line, mix, painted, sheer
from game.dev.art.kit.shapes import Box, sparkle
from game.dev.art.kit.svg import clipped, group, mirrored, path, placed, rect
from game.scenes.saga.heraldry import Tincture

WIDTH, HEIGHT = 336, 368
SKY: Box = 0, 10, WIDTH, 190
VIEW: Box = 0, 10, WIDTH, 236
_WINDOW = "M14 236V46Q14 36 24 34Q26 14 48 14H288Q310 14 312 34Q322 36 322 46V236Z"
_PANEL = "M11 262H325V352Q325 359 318 359H18Q11 359 11 352Z"
_BAND = "M22 226Q168 220 314 226V272H22Z"
_GILT = "#ecc872"
_BRIGHT = fade("#fffbdc", "#f6d478", "#c98a28")


def _both_sides(*left: str) -> str:
    return placed(WIDTH / 2, 0, mirrored(placed(-WIDTH / 2, 0, *left)))


def _title_ribbon(tincture: Tincture) -> str:
    dark = tincture.dark
    tail = path("M3 230H30V270H3L11 250Z", mix(dark, "#000000", 0.3), stroke=GOLD, stroke_width=1.6)
    ends = across("#00000055", *["#00000000"] * 5, "#00000055")
    return group(
        _both_sides(tail),
        path(_BAND, fade(dark, mix(dark, "#000000", 0.2), mix(dark, "#000000", 0.35))),
        path(_BAND, ends, stroke=OUTLINE, stroke_width=4, stroke_linejoin="round"),
        path(_BAND, stroke=GOLD, stroke_width=2.4, stroke_linejoin="round"),
        filter=SHADOW,
    )


def land_card(tincture: Tincture, scene: str) -> str:
    light, main, dark, _ = tincture
    outline = rect(0, 0, WIDTH, HEIGHT, OUTLINE, rx=16)
    vignette = halo(*[sheer(OUTLINE)] * 3, sheer(OUTLINE, 0.4))
    corner = path(sparkle(16.5, 17, 9, 0.3), _BRIGHT, stroke=OUTLINE, stroke_width=0.6)
    tendrils = line("M24 12Q31 7 40 9.5M11.5 25Q8 31 10 38", _GILT, 1.1)
    return painted(
        outline,
        rect(2, 2, 332, 364, fade(mix(main, light, 0.12), main, mix(main, dark, 0.6)), rx=14),
        rect(5, 5, 326, 358, "none", rx=11.5, stroke=GOLD, stroke_width=1.3),
        inside(_WINDOW, scene, rect(-50, -45, 436, 330, vignette)),
        path(_WINDOW, stroke=OUTLINE, stroke_width=5, stroke_opacity=0.75),
        path(_WINDOW, stroke=GOLD, stroke_width=3),
        _both_sides(tendrils, corner),
        path(_PANEL, PARCHMENT, stroke=OUTLINE, stroke_width=3.4),
        path(_PANEL, stroke=GOLD, stroke_width=2.2),
        _title_ribbon(tincture),
        path("M168 4l8 9l-8 9l-8 -9Z", _BRIGHT, stroke=OUTLINE, stroke_width=0.8),
        path("M168 8.5l4 4.5l-4 4.5l-4 -4.5Z", fade(light, dark)),
        clipped("card", outline, rect(0, 0, WIDTH, HEIGHT, "#000000", filter=GRAIN, opacity=0.6)),
    )
