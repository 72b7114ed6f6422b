"""A deck's pictures, cut to fit. A missing or broken one gives way to a stand-in for its type."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from typing import Literal

import pygame
from pygame import FRect, Surface

import assets
from game.content.decks import shelf
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Item, Place, Story
from game.spellsaga.cards.terms import CardType
from game.ui.drawing import pictures
from game.ui.drawing.canvas import PANEL, PARCHMENT, Canvas
from game.ui.drawing.pictures import WHOLE, Focus
from game.ui.rigs.figure import Figure

# The part of a picture to keep, as shares of it.
PORTRAIT = (0.25, 0.08, 0.5, 0.67)
LANDMARK = (0.18, 0.0, 0.64, 0.72)
# Pixels a side that are kept, since a folder of photographs would fill the memory.
_SMALL, _LARGE = 1024, 1920
LOADED = "-loaded"  # a bow with its arrow
_THUMBNAIL = 300  # on its shorter side
_COMMON_ART = "fx-", "frame-", "plate-", "back"

_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


def _read(
    longest: int, deck: Deck, kind: Literal["pictures", "figures"], name: str, stand_in: str
) -> Surface:
    if data := shelf.picture(deck, kind, name):
        with suppress(pygame.error, MemoryError):
            return pictures.decoded(data, longest)
    return pictures.original(f"spell/{stand_in}")


_load = lru_cache(maxsize=26)(partial(_read, _SMALL))
_load_large = lru_cache(maxsize=2)(partial(_read, _LARGE))  # a place's is a whole battle's scenery


def picture(deck: Deck, face: Card) -> Surface:
    load = _load_large if isinstance(face, Place | Story) else _load
    return load(deck, "pictures", face.picture or face.id, f"picture-{face.kind}")


@lru_cache(maxsize=10)
def _thumbnail(deck: Deck, face: Card) -> Surface:
    """Of a large picture, which a small card would otherwise read again and again."""
    whole = picture(deck, face)
    return pygame.transform.smoothscale_by(whole, min(1, _THUMBNAIL / min(whole.size)))


def expect(deck: Deck, faces: Iterable[Card]) -> None:
    """Reads their pictures in the background, since each would take a fifth of a frame."""
    for face in faces:
        _reader.submit(picture, deck, face)


def expect_held(deck: Deck, faces: Iterable[Card]) -> None:
    for face in faces:
        for variant in ("", LOADED) if isinstance(face, Item) else ():
            _reader.submit(held, deck, face, variant)


def fetch(deck: Deck, face: Card) -> Future[Surface]:
    """Likewise for one, and says when it is read."""
    return _reader.submit(picture, deck, face)


def expect_figures(deck: Deck, faces: Iterable[Card]) -> None:
    for face in faces:
        _reader.submit(figure, deck, face)


def expect_art() -> None:
    """Likewise the 25 MB of art that blows, cards and panels are drawn with."""
    files = (each for each in assets.names("art/spell") if each.startswith(_COMMON_ART))
    names = {f"spell/{each.partition('.')[0]}" for each in files}
    _reader.submit(pictures.keep, names | {"ui/ribbon", "ui/glow", PANEL.name, PARCHMENT.name})


def figure(deck: Deck, face: Card) -> Figure:
    """A hero, who faces right, or an enemy, who faces left."""
    return _figure(deck, face.picture or face.id, face.kind)


@lru_cache(maxsize=8)
def _figure(deck: Deck, name: str, kind: CardType) -> Figure:
    if (rig := shelf.rig(deck, name)) and (atlas := shelf.picture(deck, "figures", name)):
        return Figure.jointed(pictures.decoded(atlas), rig)
    flat = _read(_SMALL, deck, "figures", name, f"figure-{kind}")
    return Figure.flat(flat, 1 if kind is CardType.HERO else -1)


def held(deck: Deck, face: Card, variant: str = "") -> Surface | None:
    """An item that points right, with its grip in the middle. It has no stand-in."""
    return _held(deck, face.picture or face.id, variant)


@lru_cache(maxsize=48)
def _held(deck: Deck, name: str, variant: str) -> Surface | None:
    if not (data := shelf.held(deck, name, variant)):
        return None
    whole = pictures.decoded(data)
    area, (x, y) = whole.get_bounding_rect(), whole.get_rect().center
    across, down = max(x - area.left, area.right - x), max(y - area.top, area.bottom - y)
    return whole.subsurface(x - across, y - down, 2 * across, 2 * down).copy()


def extra(deck: Deck, name: str, stand_in: str) -> Surface:
    """A picture that belongs to no card."""
    return _load_large(deck, "pictures", name, f"picture-{stand_in}")


def scenery(deck: Deck, kind: shelf.Shelf, name: str) -> Surface | None:
    """A part of the map's country. It has no stand-in, and is not kept."""
    if data := shelf.picture(deck, kind, name):
        with suppress(pygame.error, MemoryError):
            return pictures.decoded(data, _LARGE)
    return None


def draw(
    canvas: Canvas,
    deck: Deck,
    face: Card,
    rect: FRect,
    *,
    focus: Focus | None = None,
    radius: float = 3,
    tint: str | None = None,
    alpha: float = 1,
) -> None:
    size = canvas.pixels(rect.w), canvas.pixels(rect.h)
    chosen = focus or (LANDMARK if isinstance(face, Place) else WHOLE)

    def make() -> Surface:
        is_small = isinstance(face, Place | Story) and max(size) <= _THUMBNAIL * chosen[3]
        source = _thumbnail(deck, face) if is_small else picture(deck, face)
        surface = pictures.covering(source, size, chosen)
        corner = min(canvas.pixels(radius), min(size) // 2)
        mask = pictures.rounded(size, corner, tint or "#ffffff", None, 0)
        surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    key = deck, face.kind, face.picture or face.id, size, chosen, radius, tint
    canvas.stamp(canvas.cached(key, make), rect.center, alpha)
