"""Walls and bells."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, across, fade, line, mix
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect

BELL = "M0 0C-15 0 -18 8 -19 20C-20 38 -24 46 -32 54Q0 62 32 54C24 46 20 38 19 20C18 8 15 0 0 0Z"


def stone_wall(rng: Rng, top: str, foot: str) -> str:
    """Coursed stone over the whole card."""
    blocks = ["", "", ""]
    for row in range(13):
        x = -rng.below(20)
        while x < 240:
            w = 18 + rng.below(16)
            blocks[rng.below(3)] += data("M", x, row * 14, "h", w - 1, "v13h", 1 - w, "Z")
            x += w
    courses = (path(d, "#ffffff", opacity=0.025 * (i + 1)) for i, d in enumerate(blocks))
    return group(rect(0, 0, 240, 180, fade(top, foot)), *courses)


def bell(x: float, y: float, scale: float, turn: float = 0, bronze: str = "#c8883c") -> str:
    """Hung from (x, y), and seen a little from below."""
    dark, bright = mix(bronze, INK, 0.65), mix(bronze, "#fff2c0", 0.75)
    bands = "M-19 15Q0 10 19 15M-20 19Q0 14 20 19M-26 45Q0 36 26 45"
    beads = path("M-22 39Q0 31 22 39", stroke=dark, stroke_width=1.6, stroke_dasharray="1 1.6")
    sheen = path(BELL, across(dark, bronze, bronze, bright, bronze))
    return placed(
        x,
        y,
        line("M-5 1C-8 -9 8 -9 5 1", dark, 3),
        form(BELL, bronze, sheen, line(bands, dark, 1), beads, depth=2),
        ellipse(0, 54, 32, 7, mix(dark, INK, 0.5), stroke=bright, stroke_width=1.4),
        line("M-3 49L-12 61", bronze, 3),
        circle(-13, 62, 4.6, across(dark, bronze, bright)),
        scale=scale,
        turn=turn,
    )
