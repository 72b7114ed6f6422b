"""A battle's scenery, drawn by itself."""

from typing import get_args

import pygame
import pytest

import assets
from game.content import atmospheres as listed
from game.content.decks import shelf
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.scenery import foreground
from game.scenes.spellsaga.battle.scenery.camera import FAR, MOST_SHIFT, Camera, Shot
from game.scenes.spellsaga.battle.scenery.setting import Scenery
from game.spellsaga.cards.faces import Place
from game.ui.drawing.canvas import Canvas
from tests.spell_tables import table

pytestmark = pytest.mark.usefixtures("driver")

BARE = "#ff00ff"


def at(deck, place):
    return Scenery(shelf.load(deck), shelf.load(deck)[place])


def blank(size=(480, 270)):
    return Canvas(pygame.Surface(size).convert())


def frame(scenery, canvas, clock=0.0, shift=0):
    canvas.surface.fill(BARE)
    scenery.draw_behind(canvas, clock, Camera(shift))
    scenery.draw_before(canvas, clock, Camera(shift))
    return pygame.image.tobytes(canvas.surface, "RGB")


def bare(surface):
    return pygame.mask.from_threshold(surface, BARE, (1, 1, 1)).count()


@pytest.mark.parametrize("deck", shelf.BUILT_IN)
def test_every_built_in_place_has_an_atmosphere(deck):
    places = {card.picture or card.id for card in shelf.load(deck).cards if isinstance(card, Place)}
    assert set(listed.atmospheres()[deck]) == places


def test_every_foreground_is_baked():
    names = {f"{name}.webp" for name in get_args(listed.Footing) + get_args(listed.Canopy)}
    assert names <= set(assets.names("art/scenery"))


def test_every_weather_and_light_moves_unless_motion_is_reduced():
    examples = {
        kind: (deck, place)
        for deck, places in listed.atmospheres().items()
        for place, air in places.items()
        for kind in (*air.weather, air.light, air.lightning)
    }
    assert set(examples) == {*get_args(listed.Weather), *get_args(listed.Light), True, False}
    for deck, place in sorted(set(examples.values())):
        scenery, canvas = at(deck, place), blank()
        assert frame(scenery, canvas, 1) != frame(scenery, canvas, 4.4)
        canvas.is_calm = True
        assert frame(scenery, canvas, 1) == frame(scenery, canvas, 4.4)


@pytest.mark.parametrize("size", [(801, 450), (1260, 360), (450, 800), (640, 480)])
def test_any_window_is_covered_wherever_the_camera_is(size):
    scenery, canvas = at("caves", "adit"), blank(size)
    for clock, shift in ((4.75, 500), (14.25, 500), (4.75, -500), (14.25, -500)):
        for tilt in (0, layout.TILT):
            with canvas.lowered(tilt):
                frame(scenery, canvas, clock, shift)
            assert bare(canvas.surface) == 0


def test_the_layers_part_but_the_ground_stays_under_the_feet():
    shot = Shot(blank(), 3, Camera(MOST_SHIFT))
    assert shot.slide(FAR) < shot.slide(1) == MOST_SHIFT < shot.slide(1.5)


@pytest.mark.parametrize("place", ["heather-moor", "mill-loft", "black-tarn"])
def test_the_footing_keeps_below_the_figures(place):
    canvas = blank((1280, 720))
    canvas.surface.fill(BARE)
    with canvas.lowered(layout.TILT):
        foreground.draw_before(Shot(canvas, 0, Camera()), at("highlands", place).atmosphere)
    feet = layout.GROUND + layout.TILT
    assert bare(canvas.surface.subsurface(0, 0, 1280, feet)) == 1280 * feet
    assert bare(canvas.surface) < 1280 * 720


def test_a_place_of_a_players_own_deck_gets_an_atmosphere():
    deck = table().engine.deck
    scenery = Scenery(deck, next(card for card in deck.cards if isinstance(card, Place)))
    canvas = blank()
    assert frame(scenery, canvas, 1) != frame(scenery, canvas, 2)
    assert bare(canvas.surface) == 0
    assert min(pygame.Color(scenery.light)) > 200
