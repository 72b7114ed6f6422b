"""Which land a spot of the field belongs to, and its colour there."""

import math

from game.dev.art.kit.paint import Tones, mix
from game.dev.art.saga.realm.plan import FOOT, JOINS

RED, YELLOW, GREEN, BLUE, PURPLE, GOLD = range(6)
NEAR = 620  # the field is lost in night below this
_MEADOW = "#2c5440"
_SOILS = "#603636", "#827a38", "#3c6838", "#3a5a6c", "#54426c", "#845232"
_GLEAMS = "#e88860", "#f8e480", "#b8e070", "#98d8d0", "#c898e0", "#ffb060"


def depth(y: float) -> float:
    """0 at the wall and 1 at `NEAR`."""
    return min(1, max(0, (y - FOOT) / (NEAR - FOOT)))


def size(y: float) -> float:
    """How large things look at that height."""
    return 0.6 + depth(y) * 1.1


def border(land: int, y: float) -> float:
    """The x of a land's left edge, which wanders more widely towards the viewer."""
    far = math.sqrt(depth(y) + 0.08)
    swing = math.sin(far * 13 + land * 2.1) + 0.45 * math.sin(far * 31 + land * 4.7)
    return JOINS[land] + swing * min(1, depth(y) * 9) * (20 + 34 * depth(y))


def land_at(x: float, y: float) -> int:
    return sum(x > border(land, y) for land in range(1, 6))


def soil(land: int, y: float) -> Tones:
    """Every land gives way to the same meadow, in steps, so that few colours are needed."""
    mid = mix(_SOILS[land], _MEADOW, round(depth(y) ** 1.5 * 6) / 6 * 0.7)
    return Tones(mix(mid, _GLEAMS[land], 0.3), mid, mix(mid, "#101428", 0.42))
