"""A place's scenery, in two parts with the figures between them."""

import pygame
from pygame import Color

from game.content.atmospheres import Atmosphere, atmospheres
from game.scenes.spellsaga.battle.scenery import backdrop, foreground, lighting, weather
from game.scenes.spellsaga.battle.scenery.camera import Camera, Shot
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui.drawing.canvas import Canvas

_AT_REST = Camera()
_TINT = 0.3  # how much of the light's colour a figure takes


class Scenery:
    """It keeps no pictures and no time of its own, so it is cheap to make again."""

    def __init__(self, deck: Deck, place: Card) -> None:
        self.deck, self.place = deck, place
        listed = atmospheres().get(deck.origin, {}).get(place.picture or place.id)
        self.atmosphere = listed or _from_picture(deck, place)

    @property
    def light(self) -> str:
        """Near white, to multiply a figure by."""
        return Color("white").lerp(self.atmosphere.glow, _TINT).hex[:7]

    def draw_behind(self, canvas: Canvas, clock: float, camera: Camera = _AT_REST) -> None:
        """Covers the window."""
        shot, air = Shot(canvas, clock, camera), self.atmosphere
        backdrop.draw(shot, self.deck, self.place, air)
        lighting.draw_light(shot, air)
        if air.light == "water":
            weather.draw_shimmer(shot, air)
        lighting.draw_mist(shot, air)
        foreground.draw_behind(shot, air)
        weather.draw(shot, air, is_near=False)

    def draw_before(self, canvas: Canvas, clock: float, camera: Camera = _AT_REST) -> None:
        shot = Shot(canvas, clock, camera)
        foreground.draw_before(shot, self.atmosphere)
        weather.draw(shot, self.atmosphere, is_near=True)


def _from_picture(deck: Deck, place: Card) -> Atmosphere:
    """For a player's own place: what suits indoors and out, in the picture's colours."""
    sample = pygame.transform.scale(gallery.picture(deck, place), (32, 18))
    mean = Color(pygame.transform.average_color(sample)[:3])
    glow, shade = mean.lerp("#fff4dc", 0.75), mean.lerp("#808090", 0.25)
    return Atmosphere("shafts", (0.5, 0.1), glow.hex[:7], shade.hex[:7], "rocks", weather=("dust",))
