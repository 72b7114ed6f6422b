"""Colours, type and timings. Sizes are stage units: pixels in a 1280x720 window."""

from enum import Enum
from typing import NamedTuple

from pygame import FRect

Point = tuple[float, float]

STAGE = FRect(0, 0, 1280, 720)

NIGHT = "#0d0a14"
WELL = "#0b0912b4"
CREAM = "#f8edcf"
MUTED = "#bdb3c4"
FAINT = "#8d8499"
GOLD = "#f0c96a"
OLD_GOLD = "#8a6a2c"
INK = "#2e1f10"
FADED_INK = "#6b4a1e"
RED_INK = "#96202a"
GREEN_INK = "#1c6630"
GOOD = "#9be89a"
BAD = "#ff9c8a"
HINT = "#7fe8ff"
FOCUS = "#ffffff"

FADE_SECONDS = 0.28
DOZE_SECONDS = 10
TOAST_SECONDS = 2.6
TOOLTIP_DELAY = 0.4
SLOW_TOOLTIP_DELAY = 1.2


class Face(Enum):
    TITLE = "title"
    TEXT = "FiraSans-Regular"
    BOLD = "FiraSans-SemiBold"
    ITALIC = "FiraSans-Italic"
    NUMBER = "FiraSans-ExtraBold"


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = CREAM
    shadow: bool = False

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def times(self, factor: float) -> "Style":
        return self.sized(round(self.size * factor))

    def shadowed(self) -> "Style":
        return self._replace(shadow=True)

    @property
    def leading(self) -> float:
        return self.size * 1.36


SMALLEST = 14

DISPLAY = Style(Face.TITLE, 84, GOLD, shadow=True)
TITLE = Style(Face.TITLE, 34, GOLD, shadow=True)
HEADING = Style(Face.TITLE, 20, GOLD)
LABEL = Style(Face.TITLE, 16, GOLD)
BODY = Style(Face.TEXT, 16)
STRONG = Style(Face.BOLD, 16)
SMALL = Style(Face.TEXT, SMALLEST)
SMALL_STRONG = Style(Face.BOLD, SMALLEST)
NOTE = Style(Face.TEXT, SMALLEST, MUTED)
NUMBER = Style(Face.NUMBER, 20)
