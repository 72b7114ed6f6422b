"""The picture of each place as it stands in the country."""

import pygame
from pygame import FRect, Rect, Surface

from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.map.country.ring import Site
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas

_PLATE, _FOOT = (200, 160), (100, 128)
_CUT_OFF = "#77748c"
_SHRINE_ZOOM = 3


class Landmarks:
    """It keeps each no larger than it was first shown, since a country only grows more crowded."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._largest: dict[str, Surface] = {}

    def draw(
        self, canvas: Canvas, place: str, site: Site, goal: Site, *, is_cut_off: bool = False
    ) -> None:
        """`site` differs from `goal` while it is on its way there."""
        face, ((x, y), scale) = self._deck[place], site
        name, size = face.picture or face.id, _size(canvas, scale)

        def make() -> Surface:
            needed, kept = _size(canvas, goal.scale), self._largest.get(name)
            if kept is None or kept.width < needed[0]:
                kept = self._largest[name] = _fitted(_original(self._deck, face), needed)
            made = pygame.transform.smoothscale(kept, size)
            if is_cut_off:
                made.fill(_CUT_OFF, special_flags=pygame.BLEND_RGB_MULT)
            return made

        key = self._deck, "landmark", name, size, is_cut_off
        picture = canvas.cached(key, make) if scale == goal.scale else make()
        canvas.stamp(picture, (x, y - (_FOOT[1] - _PLATE[1] / 2) * scale), 1 - 0.2 * is_cut_off)


def _size(canvas: Canvas, scale: float) -> tuple[int, int]:
    return canvas.pixels(_PLATE[0] * scale), canvas.pixels(_PLATE[1] * scale)


def _fitted(picture: Surface, size: tuple[int, int]) -> Surface:
    """A player's may have any shape. It stands on the plate's lower edge."""
    area = picture.get_rect().fit((0, 0), size)
    plate = pictures.blank(size)
    plate.blit(pygame.transform.smoothscale(picture, area.size), (area.x, size[1] - area.h))
    return plate


def _original(deck: Deck, face: Card) -> Surface:
    own = gallery.scenery(deck, "landmarks", face.picture or face.id)
    return own or _shrine(gallery.picture(deck, face))


def _shrine(picture: Surface) -> Surface:
    """For a place with no landmark: its card's picture, under a roof by the wayside."""
    zoom = _SHRINE_ZOOM
    made = pictures.blank((_PLATE[0] * zoom, _PLATE[1] * zoom))

    def area(*sides: float) -> Rect:
        return Rect(FRect([side * zoom for side in sides]))

    def polygon(colour: str, *points: tuple[float, float]) -> None:
        pygame.draw.polygon(made, colour, [(x * zoom, y * zoom) for x, y in points])

    made.blit(pictures.scaled("ui/glow", area(0, 0, 200, 60).size, "#0b0612"), area(0, 100, 0, 0))
    for colour, top in (("#3c3844", 115), ("#7d7680", 110)):
        pygame.draw.ellipse(made, colour, area(26, top, 148, 32))
    pygame.draw.ellipse(made, "#948c90", area(38, 113, 120, 22))
    for left in (41, 150):
        pygame.draw.rect(made, "#3d2716", area(left, 36, 9, 92), border_radius=2 * zoom)
        pygame.draw.rect(made, "#7a5330", area(left, 36, 4, 91), border_radius=2 * zoom)
    pygame.draw.rect(made, "#3d2716", area(46, 40, 108, 74))
    pygame.draw.rect(made, "#c39a55", area(49, 43, 102, 68))
    window = area(51, 45, 98, 64)
    made.blit(pictures.covering(picture, window.size, gallery.LANDMARK), window)
    polygon("#2c1a14", (24, 46), (44, 17), (156, 17), (176, 46))
    for row, colour in enumerate(("#a8563c", "#93452f", "#7c3727")):
        ridge, out = 17 + 8.5 * row, 6 * row
        eaves = ridge + 8
        polygon(
            colour, (38 - out, eaves), (44 - out, ridge), (156 + out, ridge), (162 + out, eaves)
        )
    pygame.draw.rect(made, "#c39a55", area(40, 13, 120, 5), border_radius=2 * zoom)
    return made
