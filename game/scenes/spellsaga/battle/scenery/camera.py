"""Where the battle is seen from, and how far that moves things at each depth."""

import math
from typing import NamedTuple

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.theme import STAGE

MOST_SHIFT = 60
LARGE = 2.1  # pixels a stage unit
FAR = 0.68  # the depth of the place's picture. The figures are at 1, and nearer things above that
SWAY = 36
_SWAY_SECONDS = 19


class Camera(NamedTuple):
    shift: float = 0  # how far to the right the figures are moved, within `MOST_SHIFT`
    zoom: float = 1  # it parts the foreground from the middle, and scales no picture
    focus: float = 0  # on a blow. It clears the mist and the light's glare, which spares their cost


class Shot:
    """One frame's view of the scenery."""

    def __init__(self, canvas: Canvas, clock: float, camera: Camera) -> None:
        self.canvas = canvas
        self.clock = 0 if canvas.is_calm else clock
        self._shift = max(-MOST_SHIFT, min(MOST_SHIFT, camera.shift))
        self._lean = max(0, camera.zoom - 1)
        self.haze = 1 - camera.focus
        self._sway = SWAY * math.sin(self.clock * math.tau / _SWAY_SECONDS)
        width, height = (side / canvas.scale for side in canvas.size)
        self.window = FRect(canvas.to_stage((0, 0)), (width, height))  # in stage units
        self.level_top = (STAGE.h - height) / 2  # where that begins until the stage sinks
        self.sunk = self.level_top - self.window.y
        # Blending costs by the pixel, so a large window gets fewer veils of mist and light.
        self.is_large = canvas.scale > LARGE

    def slide(self, depth: float) -> float:
        """The idle sway turns about the figures, so that their feet never slip."""
        return self._shift * depth + self._sway * (depth - 1)

    def picture_slide(self, depth: float) -> float:
        """A large picture moves in coarse steps, which a slow sway would show."""
        return self._shift * depth if self.is_large else self.slide(depth)

    def x(self, x: float, depth: float) -> float:
        return x + self.slide(depth) + (x - STAGE.centerx) * self._lean * depth
