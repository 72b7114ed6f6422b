"""Shapes in grey, which a place's colour is multiplied into."""

from game.core.rng import Rng
from game.dev.art.kit.paint import across, mix
from game.dev.art.kit.shapes import data, roughened
from game.dev.art.kit.svg import path, placed, polygon


def grey(light: float) -> str:
    return mix("#000000", "#ffffff", min(1, round(light * 40) / 40))


def leaf(x: float, y: float, size: float, turn: float, light: float, girth: float = 0.42) -> str:
    belly = size * girth
    d = data("M0 0Q", size * 0.4, -belly, size, "0Q", size * 0.4, belly, "0 0Z")
    return placed(x, y, path(d, grey(light)), turn=turn)


def spike(rng: Rng, x: float, root: float, length: float, half: float, light: float) -> str:
    """Dripstone, which hangs if its length is positive."""
    profile = (1.3, 0), (0.7, 0.3), (0.42, 0.65), (0.08, 1)
    left = [(x - half * wide, root + length * far) for wide, far in profile]
    right = [(x + half * wide, root + length * far) for wide, far in reversed(profile)]
    shading = across(grey(light * 0.3), grey(light * 0.45), grey(light), grey(light * 0.6))
    return polygon(roughened(rng, left + right, 0.06, 2), shading)
