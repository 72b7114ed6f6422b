"""How a rival's face looks: in a medallion, in a frame, or with a player's crest."""

import pygame
from pygame import FRect, Surface

from game.match.match import Seat
from game.opponents.saga.levels import rank_of
from game.saga.pieces import House
from game.scenes.saga import faces
from game.ui import theme
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.theme import Point

_FACE = (0.13, 0.05, 0.74, 0.74)  # the part of a portrait that a small medallion shows
_SMALL = 70
_ABSENT = "#5a5666"


def draw_portrait(
    canvas: Canvas,
    rank: int,
    rect: FRect,
    rim: str = theme.OLD_GOLD,
    *,
    radius: float | None = None,
    is_dim: bool = False,
) -> None:
    """Round, unless its corners are given a `radius`."""
    size, line = (canvas.pixels(rect.w), canvas.pixels(rect.h)), 1.5 if rect.w < _SMALL else 3
    corner = min(size) // 2 - 1 if radius is None else canvas.pixels(radius)

    def make() -> Surface:
        focus = _FACE if rect.w < _SMALL else pictures.WHOLE
        face = pictures.blank(size)
        face.blit(pictures.covering(pictures.load(f"saga/rivals/rank{rank}"), size, focus))
        if is_dim:
            face = pygame.transform.grayscale(face)
            face.fill(_ABSENT, special_flags=pygame.BLEND_RGB_MULT)
        mask = pictures.rounded(size, corner, "#ffffff", None, 0)
        face.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        face.blit(pictures.rounded(size, corner, None, rim, line * canvas.scale))
        return face

    canvas.stamp(canvas.cached(("rival", rank, size, corner, rim, is_dim), make), rect.center)


def draw_player(canvas: Canvas, who: Seat, house: House, centre: Point, width: float) -> None:
    """A crest of this width; or a rival's face, which wears the crest as a badge."""
    if rank := rank_of(who.level or ""):
        face = around(centre, width * 1.4)
        draw_portrait(canvas, rank, face)
        badge = face.right - width * 0.16, face.bottom - width * 0.28
        faces.draw_crest(canvas, house, badge, width * (0.56 if face.w < _SMALL else 0.4))
    else:
        faces.draw_crest(canvas, house, centre, width)
