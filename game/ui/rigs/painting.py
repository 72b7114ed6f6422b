"""Turns a figure's parts and puts them on the screen.

Their alpha is premultiplied, since turning any other kind darkens the edges and shows each joint.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas

Blit = tuple[Surface, Rect]

_PLAY = 1.1  # stage units that a part's corner moves between one kept angle and the next
_OVERSAMPLED = 1.5  # turning a larger picture keeps it sharp
FINE_SCREEN = 2.4  # pixels a stage unit from which rough turning passes at rest too
_COARSER = 3
_MOST_BANDS = 80
_FLASHES = 2.8


class Bend(NamedTuple):
    """A shear and a squash of a whole figure, which leave the ground where it is."""

    ground: int
    lean: float  # across, for each pixel of height
    squash: float


UNBENT = Bend(0, 0, 0)


class Turner:
    """Turns the parts of one frame.

    Turning smoothly costs four times as much, so only `allowance` new pixels get it. The rest are
    turned roughly and in longer steps, which does not show while they move.
    """

    def __init__(self, canvas: Canvas, allowance: float = math.inf) -> None:
        self._canvas, self._allowance = canvas, allowance
        self._play = math.degrees(2 * _PLAY * canvas.scale)
        self.was_rough = False

    def turned(self, picture: Surface, scale: float, degrees: float) -> Surface:
        """At `scale` pixels for each of its own, and clockwise by the nearest kept angle."""
        poses, (width, height) = self._canvas.poses, picture.size
        step = self._play / (scale * math.hypot(width, height))
        angle = round(degrees / step) * step
        if found := poses.find((picture, scale, angle)):
            return found
        # Made even if it is not needed yet, which is seldom in so calm a frame as the first.
        plain = self._resized(picture, scale)
        if self._allowance <= 0:
            self.was_rough = True
            near = round(degrees / (step * _COARSER)) * step * _COARSER
            return poses.get((picture, scale, near, _COARSER), lambda: _rough(plain, near))
        self._allowance -= width * height * scale * scale
        if self._canvas.scale >= FINE_SCREEN:
            return poses.get((picture, scale, angle), lambda: _rough(plain, angle))
        large = self._resized(picture, scale * _OVERSAMPLED)
        return poses.get((picture, scale, angle), lambda: _smooth(large, angle))

    def _resized(self, picture: Surface, scale: float) -> Surface:
        def resize() -> Surface:
            size = [max(1, round(side * scale)) for side in picture.size]
            return bordered(pygame.transform.smoothscale(picture.premul_alpha(), size))

        return self._canvas.cached((picture, scale), resize)


def _rough(picture: Surface, degrees: float) -> Surface:
    return pygame.transform.rotate(picture, -degrees)


def _smooth(oversampled: Surface, degrees: float) -> Surface:
    # At exactly no angle, rotozoom takes another path and comes out a pixel aside.
    return pygame.transform.rotozoom(oversampled, -degrees or 0.01, 1 / _OVERSAMPLED)


def bordered(picture: Surface) -> Surface:
    """Rough turning fills the corners with the first pixel's colour, so that must be clear."""
    wider = pictures.blank((picture.width + 2, picture.height + 2))
    wider.blit(picture, (1, 1), special_flags=pygame.BLEND_RGBA_ADD)
    return wider


def cord(points: Sequence[tuple[int, int]], colour: str, width: int) -> Blit:
    first, *others = (Rect(point, (1, 1)) for point in points)
    area = first.unionall(others).inflate(2 * width + 2, 2 * width + 2)
    line, ends = pictures.blank(area.size), [(x - area.x, y - area.y) for x, y in points]
    line.fill((*pygame.Color(colour)[:3], 0))
    for index in range(1, len(ends)):
        pygame.draw.aaline(line, colour, ends[index - 1], ends[index], width)
    return line.premul_alpha(), area


def paint(surface: Surface, blits: Sequence[Blit], flash: float = 0) -> None:
    """A flash adds each part's light again, which needs no new picture."""
    blends = [pygame.BLEND_PREMULTIPLIED, *[pygame.BLEND_RGB_ADD] * math.ceil(flash * _FLASHES)]
    for part, area in blits:
        for blend in blends:
            surface.blit(part, area, special_flags=blend)


def merged(blits: Sequence[Blit], flash: float = 0) -> Blit:
    if len(blits) == 1 and not flash:
        return blits[0]
    whole = blits[0][1].unionall([area for _, area in blits])
    picture = pictures.blank(whole.size)
    paint(picture, [(part, area.move(-whole.x, -whole.y)) for part, area in blits], flash)
    return picture, whole


def faded(picture: Surface, alpha: float) -> Surface:
    if alpha >= 1:
        return picture
    veil = pictures.blank(picture.size)  # a copy would take longer than all of this
    veil.fill([round(255 * alpha)] * 4)
    veil.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def whitened(picture: Surface) -> Surface:
    white = picture.copy()
    white.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    return white.premul_alpha()


def paint_bent(surface: Surface, picture: Surface, area: Rect, bend: Bend) -> None:
    """Sliding bands of one picture bends it, with nothing to rotate or rescale."""
    needed = area.h * max(abs(bend.lean), abs(bend.squash))
    bands = max(1, min(_MOST_BANDS, round(needed)))
    rows = [area.h * band // bands for band in range(bands + 1)]
    heights = [bend.ground - area.y - row for row in rows]
    tops = [bend.ground - round(height * (1 - bend.squash)) for height in heights]
    for band in range(bands):
        at = area.x + round(bend.lean * (heights[band] + heights[band + 1]) / 2), tops[band]
        strip = 0, rows[band], area.w, tops[band + 1] - tops[band]
        surface.blit(picture, at, strip, pygame.BLEND_PREMULTIPLIED)


def bent(picture: Surface, area: Rect, bend: Bend) -> Blit:
    height = max(area.h, bend.ground - area.y)
    room = area.inflate(2 * abs(bend.lean) * height, 2 * max(0, -bend.squash) * height)
    room.h += round(max(0, bend.squash * (bend.ground - area.bottom)))  # what floats comes down
    result, ground = pictures.blank(room.size), bend.ground - room.y
    paint_bent(result, picture, area.move(-room.x, -room.y), bend._replace(ground=ground))
    return result, room
