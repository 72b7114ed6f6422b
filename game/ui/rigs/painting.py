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
_FINE_SCREEN = (
    2.4  # pixels a stage unit from which unfiltered turning, at a quarter the cost, passes
)
_MOST_BANDS = 80


class Bend(NamedTuple):
    """A shear and a squash of a whole figure, which leave the ground where it is."""

    ground: int
    lean: float  # across, for each pixel of height
    squash: float


def turned(canvas: Canvas, picture: Surface, scale: float, degrees: float) -> Surface:
    """At `scale` pixels for each of its own, and clockwise by the nearest angle that is kept."""
    is_fine = canvas.scale >= _FINE_SCREEN
    more = 1 if is_fine else _OVERSAMPLED
    step = math.degrees(2 * _PLAY * canvas.scale / (scale * math.hypot(*picture.size)))
    angle = round(degrees / step) * step

    def resize() -> Surface:
        size = [max(1, round(side * scale * more)) for side in picture.size]
        return pygame.transform.smoothscale(picture.premul_alpha(), size)

    def turn() -> Surface:
        source = canvas.poses.get((picture, scale), resize)
        if is_fine:
            return pygame.transform.rotate(source, -angle)
        # At exactly no angle, rotozoom takes another path and comes out a pixel aside.
        return pygame.transform.rotozoom(source, -angle or 0.01, 1 / more)

    return canvas.poses.get((picture, scale, angle), turn)


def cord(points: Sequence[tuple[int, int]], colour: str, width: int) -> Blit:
    first, *others = (Rect(point, (1, 1)) for point in points)
    area = first.unionall(others).inflate(2 * width + 2, 2 * width + 2)
    line, ends = pictures.blank(area.size), [(x - area.x, y - area.y) for x, y in points]
    line.fill((*pygame.Color(colour)[:3], 0))
    for index in range(1, len(ends)):
        pygame.draw.aaline(line, colour, ends[index - 1], ends[index], width)
    return line.premul_alpha(), area


def paint(surface: Surface, blits: Sequence[Blit]) -> None:
    surface.fblits([(part, area.topleft) for part, area in blits], pygame.BLEND_PREMULTIPLIED)


def merged(blits: Sequence[Blit]) -> Blit:
    if len(blits) == 1:
        return blits[0]
    whole = blits[0][1].unionall([area for _, area in blits])
    picture = pictures.blank(whole.size)
    paint(picture, [(part, area.move(-whole.x, -whole.y)) for part, area in blits])
    return picture, whole


def faded(picture: Surface, alpha: float) -> Surface:
    if alpha < 1:
        picture = picture.copy()
        picture.fill([round(255 * alpha)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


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
