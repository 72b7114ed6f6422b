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
_TALLEST = 100
_OVERSAMPLED = 1.5
_BODY = 0.9  # of the height of its square
_RIM = "#140c1c"


class Figures:
    """Posing is slow, so one new frame is posed at a time. The others hold theirs meanwhile."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._shown: dict[tuple[str, int], Surface] = {}
        self._may_pose = True

    def begin_frame(self) -> None:
        self._may_pose = True

    def draw(
        self, canvas: Canvas, face: Card, rect: FRect, facing: int, loop: Overlay, share: float
    ) -> None:
        """So far through its loop, and with its feet at the foot of the rect."""
        size, frames = round(rect.h / _BODY), _FRAMES[loop]
        frame, pixels = int(share * frames) % frames, canvas.pixels(size)
        key = self._deck, "figure", face.id, size, loop, frame

        def pose() -> Surface:
            self._may_pose = False
            puppet = _puppet(self._deck, face, pixels, canvas.pixels(_TALLEST * _OVERSAMPLED))
            return _frame(puppet, loop, frame / frames)

        picture = self._shown.get((face.id, pixels))
        if picture is None or self._may_pose or canvas.has(key):
            picture = self._shown[face.id, pixels] = canvas.cached(key, pose)
        if facing != _as_drawn(face):
            picture = pygame.transform.flip(picture, True, False)
        canvas.stamp(picture, (rect.centerx, rect.bottom - size * (_SOLE - _PAGE / 2)))


def _as_drawn(face: Card) -> int:
    return 1 if isinstance(face, Hero) else -1


def _shrunk(figure: Figure, pixels: float) -> Figure:
    rig, parts = figure
    share = min(1, pixels / (SQUARE * rig.zoom))
    sizes = ([max(1, round(side * share)) for side in part.size] for part in parts)
    shrunk = tuple(map(pygame.transform.smoothscale, parts, sizes))
    return Figure(replace(rig, zoom=rig.zoom * share), shrunk)


@lru_cache(maxsize=8)
def _small(deck: Deck, face: Card, pixels: int) -> Figure:
    """It outlasts the battle's, which would have to be read again."""
    return _shrunk(gallery.figure(deck, face), pixels)


@lru_cache(maxsize=8)
def _puppet(deck: Deck, face: Card, pixels: int, most: int) -> Puppet:
    figure = _shrunk(_small(deck, face, most), pixels * _OVERSAMPLED)
    return Puppet(figure, _as_drawn(face), (pixels * _PAGE / 2, pixels * _SOLE), pixels)


def _frame(puppet: Puppet, loop: Overlay, share: float) -> Surface:
    puppet.player.pose_at(loop, share)
    body, area = puppet.snapshot(1)
    made, reach = pictures.blank((round(puppet.size * _PAGE),) * 2), max(1, puppet.size // 70)
    # A dark rim parts so small a figure from whatever is behind it.
    shade = body.copy()
    shade.fill(_RIM, special_flags=pygame.BLEND_RGB_MULT)
    for shift in ((reach, 0), (-reach, 0), (0, reach), (0, -reach)):
        made.blit(shade, area.move(shift))
    made.blit(body, area)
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
