"""Those who stand in the country: the battle's figures, small, and the folk."""

from functools import lru_cache

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.scenes.spellsaga.cards import faces, gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Hero
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.rigs.clips import Overlay
from game.ui.rigs.figure import Figure
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import SQUARE
from game.ui.theme import Point

_FRAMES = {Overlay.IDLE: 16, Overlay.WALK: 12}  # each is posed once, and then only shown
_PAGE, _SOLE = 1.2, 1.1  # a frame's side, and how far down it the feet are, in figures
_TALLEST = 112
_OVERSAMPLED = 2
_RIM = "#140c1c"


def size_of(rect: FRect) -> float:
    """Of the square of a figure whose body fills the rect."""
    return round(rect.h / 0.9)


def draw(
    canvas: Canvas, deck: Deck, face: Card, rect: FRect, facing: int, loop: Overlay, share: float
) -> None:
    """So far through its loop, and with its feet at the foot of the rect."""
    size, frames = size_of(rect), _FRAMES[loop]
    frame, drawn = int(share * frames) % frames, 1 if isinstance(face, Hero) else -1

    def make() -> Surface:
        small = _small(deck, face, canvas.pixels(_TALLEST * 1.5))
        made = _frame(small, drawn, canvas.pixels(size), loop, frame / frames)
        return pygame.transform.flip(made, facing != drawn, False)

    picture = canvas.cached((deck, "figure", face.id, size, facing, loop, frame), make)
    canvas.stamp(picture, (rect.centerx, rect.bottom - size * (_SOLE - _PAGE / 2)))


@lru_cache(maxsize=12)
def _small(deck: Deck, face: Card, pixels: int) -> Figure:
    rig, parts = gallery.figure(deck, face)
    share = min(1, pixels / (SQUARE * rig.zoom))
    sizes = ([max(1, round(side * share)) for side in part.size] for part in parts)
    shrunk = tuple(map(pygame.transform.smoothscale, parts, sizes))
    return Figure(replace(rig, zoom=rig.zoom * share), shrunk)


def _frame(figure: Figure, facing: int, pixels: int, loop: Overlay, share: float) -> Surface:
    size = pixels * _OVERSAMPLED
    puppet = Puppet(figure, facing, (size * _PAGE / 2, size * _SOLE), size)
    puppet.player.pose_at(loop, share)
    picture, area = puppet.snapshot(1)
    page = pictures.blank((round(size * _PAGE),) * 2)
    page.blit(picture, area.move(puppet.player.lean * size / SQUARE / 4, 0))
    body = pygame.transform.smoothscale_by(page, 1 / _OVERSAMPLED)
    # A dark rim parts so small a figure from whatever is behind it.
    shade, made, reach = body.copy(), pictures.blank(body.size), max(1, pixels // 70)
    shade.fill(_RIM, special_flags=pygame.BLEND_RGB_MULT)
    made.fblits([(shade, at) for at in ((reach, 0), (-reach, 0), (0, reach), (0, -reach))])
    made.blit(body, (0, 0))
    return made


def draw_footing(canvas: Canvas, foot: Point, width: float, glow: str | None = None) -> None:
    if glow:
        canvas.picture("ui/glow", around(foot, width * 2.6, width * 1.2), glow)
    canvas.picture("ui/glow", around(foot, width * 1.5, width * 0.55), "#000000")


def draw_folk(canvas: Canvas, deck: Deck, face: Card, rect: FRect) -> None:
    """They have no figure, so each stands as a likeness in an arch, on a base."""

    def paint() -> None:
        arch, hue = FRect(rect.topleft, (rect.w, rect.h - 3)), faces.HUES[face.kind]
        canvas.box(arch, _RIM, radius=rect.w / 2)
        inner = arch.inflate(-3, -3)
        gallery.draw(canvas, deck, face, inner, focus=gallery.PORTRAIT, radius=rect.w / 2)
        canvas.box(arch, None, hue, radius=rect.w / 2, line=1.5)
        canvas.box(FRect(rect.x, rect.bottom - 7, rect.w, 7), "#6b4526", hue, radius=3)

    canvas.composite((deck, "folk", face.kind, face.id), rect, paint)
