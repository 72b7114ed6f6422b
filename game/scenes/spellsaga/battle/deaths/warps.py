"""A figure that loses its shape: its likeness is cut into level bands, which go their own ways."""

import math
from abc import abstractmethod

import pygame
from pygame import FRect, Rect, Surface

from game.scenes.spellsaga.battle.debris import Likeness, Remains
from game.scenes.spellsaga.battle.layout import GROUND
from game.ui.drawing.canvas import Canvas
from game.ui.motion.tween import clamp, mix, smooth
from game.ui.rigs import painting

_BANDS = 72


class Warp(Remains):
    """In its methods `height` runs from 0 at the figure's foot to 1 at its top."""

    seconds = 1.4

    def __init__(self, likeness: Likeness) -> None:
        super().__init__()
        self._likeness = likeness
        self._whole: tuple[Surface, FRect] | None = None

    @abstractmethod
    def aside(self, height: float) -> float: ...

    @abstractmethod
    def level(self, y: float, height: float) -> float:
        """Where the band that was at `y` now is."""

    def strength(self, height: float) -> float:
        return self.alpha

    def coloured(self, band: Surface, height: float) -> Surface:
        return band

    def draw(self, canvas: Canvas) -> None:
        if self._whole is None:  # the likeness is work enough for one frame
            self._whole = whole, rect = self._likeness(canvas)
            painting.paint(
                canvas.surface, [(whole, Rect(canvas.to_pixels(rect.topleft), whole.size))]
            )
            return
        whole, rect = self._whole
        edges = []
        for index in range(_BANDS + 1):
            height = 1 - index / _BANDS
            y = self.level(rect.bottom - rect.h * height, height)
            edges.append(canvas.to_pixels((rect.x + self.aside(height), y)))
        for index, (x, y) in enumerate(edges[:-1]):
            height, row = 1 - index / _BANDS, whole.height * index // _BANDS
            area = Rect(0, row, whole.width, max(0, edges[index + 1][1] - y)).clip(whole.get_rect())
            if area and (strength := self.strength(height)) > 0:
                band = painting.faded(self.coloured(whole.subsurface(area), height), strength)
                canvas.surface.blit(band, (x, y), special_flags=pygame.BLEND_PREMULTIPLIED)


class Thinning(Warp):
    """It wavers upward, and is gone from the hem first."""

    def aside(self, height: float) -> float:
        return 46 * self.tween.progress * math.sin(height * 9 - self.age * 6) * (1.2 - height / 2)

    def level(self, y: float, height: float) -> float:
        return y - (30 + 70 * height) * math.pow(self.tween.progress, 1.5)

    def strength(self, height: float) -> float:
        return clamp(1.1 + 0.9 * height - 2 * self.tween.progress)


class Burning(Warp):
    """A glowing edge eats it from the foot up."""

    seconds = 1.1

    def aside(self, height: float) -> float:
        return 9 * self.tween.progress * math.sin(height * 22 - self.age * 18)

    def level(self, y: float, height: float) -> float:
        return y - 30 * height * self.tween.progress

    def strength(self, height: float) -> float:
        return clamp((height + 0.15 - 1.15 * self.tween.progress) * 8)

    def coloured(self, band: Surface, height: float) -> Surface:
        heat = clamp(1 - (height + 0.15 - 1.15 * self.tween.progress) * 3)
        if not heat:
            return band
        glow = painting.whitened(band)
        glow.fill((round(255 * heat), round(130 * heat), 0), special_flags=pygame.BLEND_RGB_MULT)
        glow.blit(band, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        return glow


class Slumping(Warp):
    """It sinks to a heap or a puddle, with nothing left inside to hold it up."""

    def __init__(self, likeness: Likeness, left: float) -> None:
        """`left` is the share of its height that remains."""
        super().__init__(likeness)
        self._left = left

    def _sunk(self, height: float) -> float:
        return smooth(clamp(self.age / 0.55 - 0.3 * height))

    def aside(self, height: float) -> float:
        return 16 * self._sunk(height) * math.sin(height * 13 + min(self.age, 0.7) * 5)

    def level(self, y: float, height: float) -> float:
        return mix(y, GROUND + 6 - (GROUND - y) * self._left, self._sunk(height))
