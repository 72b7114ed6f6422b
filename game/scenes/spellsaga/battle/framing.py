"""Leans the camera in on a blow, without changing the size of any figure's kept parts."""

from itertools import pairwise

import pygame
from pygame import Color

from game.scenes.spellsaga.battle.fighter import Fighter, Glide
from game.scenes.spellsaga.battle.scenery.camera import LARGE, Camera
from game.ui.drawing.canvas import Canvas
from game.ui.motion.tween import clamp, mix, smooth
from game.ui.theme import STAGE, Point

_SHADE = "#9490ac"
_MOST_SHIFT = 26  # any more would push the hindmost against the edge
_PARTING = 0.16
_PUNCH = 0.13
_LETTING_GO = 0.05  # seconds
_STRIP = 64  # pixels


def _shift(x: float) -> float:
    return clamp((STAGE.centerx - x) * 0.16, -_MOST_SHIFT, _MOST_SHIFT)


class Framing:
    def __init__(self) -> None:
        self.subjects: tuple[Fighter, ...] = ()  # they stay in the light
        self.shift, self._lean, self._punch = Glide(), Glide(), 0.0
        self._punched_at: Point = STAGE.center

    @property
    def busy(self) -> bool:
        return self.shift.busy or self._lean.busy or bool(self._punch)

    @property
    def camera(self) -> Camera:
        return Camera(self.shift.value, 1 + _PARTING * self._lean.value, self._lean.value)

    def lean(self, x: float, *subjects: Fighter) -> None:
        """From the first subject, who is drawn in front, toward `x`."""
        self.subjects = subjects
        self.shift.go((_shift(subjects[0].slot.x) / 2, 0.25, smooth), (_shift(x), 0.45, smooth))
        self._lean.go((1, 0.3, smooth))

    def release(self) -> None:
        self.shift.go((0, 0.45, smooth))
        self._lean.go((0, 0.45, smooth))

    def punch(self, at: Point) -> None:
        """A close-up, which lets go as a freeze ends, while nothing else costs anything."""
        self._punched_at, self._punch = at, 1

    def update(self, seconds: float, frozen: float) -> None:
        """`frozen` is what is left of a freeze."""
        self.shift.update(seconds)
        self._lean.update(seconds)
        self._punch = min(self._punch, smooth(clamp(frozen / _LETTING_GO)))

    def dim(self, canvas: Canvas) -> None:
        """All that has been drawn so far. A large window cannot afford it."""
        if self._lean.value and canvas.scale <= LARGE:
            shade = Color("white").lerp(_SHADE, clamp(self._lean.value))
            canvas.surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)

    def enlarge(self, canvas: Canvas) -> None:
        """Unfiltered, which passes for so short a time. A large window cannot afford even that."""
        if not self._punch or canvas.scale > LARGE:
            return
        screen, (width, height) = canvas.surface, canvas.size
        cut, (x, y) = _PUNCH * self._punch, canvas.to_pixels(self._punched_at)
        x, y = round(clamp(x, 0, width)), round(clamp(y, 0, height))
        rows = sorted({*range(0, height, _STRIP), y, height})
        # In place, from the edges inward, so that no strip is read after it has been written.
        for top, foot in sorted(pairwise(rows), key=lambda strip: -abs(strip[0] - y)):
            start, end = (int(mix(row, y, cut)) for row in (top, foot))
            seen = screen.subsurface(x * cut, start, width * (1 - cut), max(1, end - start))
            screen.blit(pygame.transform.scale(seen, (width, foot - top)), (0, top))
