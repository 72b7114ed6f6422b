"""Where things are on the battle's screen."""

import math
from typing import NamedTuple

from pygame import FRect

from game.ui.drawing.canvas import around
from game.ui.theme import STAGE, Point

HORIZON = 372  # where the scenery's ground begins
GROUND = 430  # where feet stand
NAMES = 449
BADGES = 480
PROMPT = STAGE.centerx, 92
HIGHEST = 134  # of what floats over a fighter, to be clear of the prompt
RIBBON = STAGE.centerx, 158
NOTICES = 566
TILT = 80  # how far the stage sinks into the room that the panels leave
CUT = FRect(558, 150, 164, 224)

PURSE = FRect(8, 6, 218, 66)
SOURCE = FRect(PURSE.x + 6, PURSE.y + 6, 100, 54)
HAND = FRect(PURSE.right - 106, PURSE.y + 14, 94, 38)

GAUGE = FRect(8, 78, 150, 46)

FORECAST = FRect(522, 110, 236, 386)  # it grows upward from the bottom of this
FIGHT = FRect(FORECAST.x + 16, FORECAST.bottom - 60, FORECAST.w - 32, 46)

TRAY = FRect(8, 504, 1264, 210)
REPLAY = FRect(232, 672, 816, 38)

_FRONT, _BACK = 416, 114
_CHIP, _CHIP_STEP = 42, 53
_CHIPS_A_ROW = 3


class Slot(NamedTuple):
    x: float
    size: float  # of a figure's square
    room: float  # across, for what is written under it


def slots(count: int, facing: int) -> list[Slot]:
    """From the middle of the stage outward. Those who face right stand on the left."""
    if count <= 1:
        found = [Slot(310, 310, 280)]
    elif count == 2:
        found = [Slot(378, 284, 222), Slot(146, 284, 222)]
    else:
        step = (_FRONT - _BACK) / (count - 1)
        size = max(150, 328 - 30 * count)
        found = [Slot(_FRONT - step * index, size, step - 4) for index in range(count)]
    return [slot if facing > 0 else slot._replace(x=STAGE.w - slot.x) for slot in found[:count]]


def chip_places(count: int, crown: Point, room: float) -> list[FRect]:
    """Rows pile upward from a hero's head. With no more sky, they grow longer and close up."""
    x, lowest = crown[0], max(HIGHEST, crown[1] - 34)
    rows = 1 + (lowest - HIGHEST) // _CHIP_STEP
    longest = max(_CHIPS_A_ROW, math.ceil(count / rows))
    step = min(_CHIP_STEP, (room - _CHIP) / (longest - 1))
    places = []
    for index in range(count):
        row, column = divmod(index, longest)
        across = min(longest, count - row * longest)
        at = x + step * (column - (across - 1) / 2), lowest - _CHIP_STEP * row
        places.append(around(at, _CHIP))
    return places
