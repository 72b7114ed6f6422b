"""The stuffs that the wood's things are made of, and what they rest on."""

from game.dev.art.kit.paint import Tones, line
from game.dev.art.kit.palette import BARK, WOOD
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import path, placed

MOSSY = Tones("#d0f078", "#68a83c", "#1c4c30")
ROSY = Tones("#ffd8e4", "#f0689c", "#88245c")
TIN = Tones("#ffffff", "#a8c0cc", "#485c78")
DEAL = Tones("#fff0c4", "#e4b470", "#8c5430")
YELLOW = Tones("#fffac8", "#f8cc3c", "#b06c1c")
SKY = Tones("#d8f8ff", "#48b4d8", "#20508c")


def stump(x: float, y: float, scale: float) -> str:
    """100 wide, with the middle of its sawn top at (x, y)."""
    furrows = "M-38 10l-5 34M-20 14l-2 36M4 15v36M24 13l3 36M40 9l7 30"
    rings = "".join(oval(0, 0, r, r * 0.24) for r in (10, 22, 33, 43))
    moss = path("M-60 4Q-44 8 -30 12Q-30 24 -38 20Q-42 34 -48 24L-60 36Z", MOSSY.mid)
    return placed(
        x,
        y,
        solid("M-50 0Q-50 34 -70 52H70Q50 34 50 0Z", BARK, line(furrows, BARK.dark, 1.6), moss),
        solid(oval(0, 0, 50, 12), WOOD, line(rings, WOOD.dark, 0.6, 0.5), depth=1),
        scale=scale,
    )
