"""Spell Saga, as the menus know it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content import campaign
from game.content.decks import shelf
from game.match import spellsaga
from game.match.lesson import Lesson
from game.profile.statistics import Tally
from game.scenes.client import Client
from game.scenes.play.screens import Screens
from game.scenes.spellsaga.campaign.scene import campaign_screen
from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.daily import daily_screen
from game.scenes.spellsaga.map.scene import open_map
from game.scenes.spellsaga.setup import SetupScene
from game.spellsaga.rules.secrecy import View
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around

_MOST_HEROES = 4  # in a thumbnail


class SpellScreens(Screens):
    kind, emblem, vignette = spellsaga.KIND, "spell/badge-story", "walk"
    pitch = "Walk what is left of the world, and learn why. Solo."
    byline = "By Todd Michael Rogers"
    contest = "Deck and difficulty"

    def ways_in(self, client: Client) -> dict[str, Callable[[], None]]:
        push, open_game = client.stack.push, partial(open_map, client)
        return {
            "Campaign": lambda: push(campaign_screen(client, open_game)),
            "Free play": lambda: push(SetupScene(client, open_game)),
            "Tale of the day": lambda: push(daily_screen(client, open_game)),
        }

    def open(self, client: Client, match: spellsaga.SpellMatch) -> None:
        open_map(client, match)

    def teach(self, client: Client, lesson: Lesson) -> None:
        open_map(client, lesson.match, lesson)

    def rows(self, played: list[Tally]) -> list[Tally]:
        decks = {shelf.load(name).name: n for n, name in enumerate(shelf.BUILT_IN)}
        levels = {each.id: n for n, each in enumerate(campaign.plan().difficulty)}
        return sorted(
            played,
            key=lambda row: (decks.get(row.deck, len(decks)), row.deck, levels.get(row.level, 0)),
        )

    def draw_thumbnail(self, canvas: Canvas, view: View, rect: FRect) -> None:
        state = view.state
        scene = view.deck[state.here] if state.here else view.tale
        gallery.draw(canvas, view.deck, scene, rect, focus=pictures.WHOLE)
        for index, hero in enumerate(state.heroes[:_MOST_HEROES]):
            token = around((rect.x + 24 + 38 * index, rect.bottom - 23), 36)
            faces.draw_token(canvas, view.deck, view.deck[hero], token)
