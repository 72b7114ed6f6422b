"""The place behind the fighters, and the dust in its air."""

import math

import pygame
from pygame import Surface

from game.core.rng import Rng
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.theme import STAGE

_SKY = 0.63  # the share of a place's picture that lies above its ground
_DIMMED = "#d2ccd4"
_MOTES = 26


def draw_place(canvas: Canvas, deck: Deck, place: Card) -> None:
    key = deck, "battleground", place.id
    top = canvas.to_pixels((0, layout.HORIZON))[1] - _horizon(canvas)
    canvas.surface.blit(canvas.cached(key, lambda: _painted(canvas, deck, place)), (0, top))


def _horizon(canvas: Canvas) -> int:
    """Within the painting, which has sky to spare for the stage to sink."""
    margin = (canvas.size[1] - STAGE.h * canvas.scale) / 2
    return math.ceil(margin + (layout.HORIZON + layout.TILT) * canvas.scale) + 1


def _painted(canvas: Canvas, deck: Deck, place: Card) -> Surface:
    """The ground is stretched to the window's foot, so that the horizon can sit behind the feet."""
    width, height = size = canvas.size[0], canvas.size[1] + canvas.pixels(layout.TILT) + 3
    horizon = _horizon(canvas)
    tall = math.ceil(max(width * 9 / 16, horizon / _SKY)) + 1
    picture = pictures.covering(gallery.picture(deck, place), (width, tall))
    sky = round(tall * _SKY)
    ground = picture.subsurface(0, sky, width, tall - sky)
    surface = Surface(size).convert()
    surface.blit(picture, (0, horizon - sky))
    reach = width, max(ground.height, height - horizon)
    surface.blit(pygame.transform.smoothscale(ground, reach), (0, horizon))
    surface = pygame.transform.box_blur(surface, canvas.pixels(1.4))  # so the figures stand out
    surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(pictures.scaled("spell/fx-vignette", size), (0, 0))
    return surface


class Motes:
    def __init__(self, rng: Rng) -> None:
        self._motes = [
            (rng.uniform(0, STAGE.w), rng.random(), rng.uniform(0.6, 1.4), rng.choice((8, 12, 18)))
            for _ in range(_MOTES)
        ]

    def draw(self, canvas: Canvas, seconds: float) -> None:
        for x, phase, speed, size in self._motes:
            age = (phase + seconds * speed / 14) % 1
            at = x + 70 * age + 14 * math.sin(9 * age + x), layout.TRAY.y - 380 * age
            canvas.picture("ui/glow", around(at, size), "#ffeec0", 0.8 * math.sin(math.pi * age))
