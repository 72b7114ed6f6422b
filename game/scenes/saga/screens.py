"""Saga, as the menus know it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.match import saga
from game.match.lesson import Lesson
from game.profile.statistics import Tally
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.play.screens import Screens
from game.scenes.saga import faces
from game.scenes.saga.ladder.challenge import challenge
from game.scenes.saga.ladder.scene import ladder_screen
from game.scenes.saga.lessons.chooser import Chooser
from game.scenes.saga.puzzles.scene import show_puzzles
from game.scenes.saga.results import Onward
from game.scenes.saga.setup import SetupScene
from game.scenes.saga.table.scene import TableScene, open_table
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas

_MOST_TROOPS = 3  # shown under one land of a thumbnail
_REALM = (0.0, 0.0, 0.835, 0.835)  # the part of the painting that the side panels leave


class SagaScreens(Screens):
    kind, emblem, vignette = saga.KIND, "saga/swords", "troop"
    pitch = "Raise your knights, and take the six lands. For 2 to 4."
    byline = "By Wolfgang Kramer and Horst-Rainer Rösner (Kosmos, 2004)"
    contest = "Strongest opponent"

    def ways_in(self, client: Client) -> dict[str, Callable[[], None]]:
        return {
            "Play": partial(challenge, client, partial(open_table, client)),
            "Ladder": lambda: client.stack.push(ladder_screen(client)),
            "Puzzles": partial(show_puzzles, client),
            "Custom game": lambda: client.stack.push(SetupScene(client)),
        }

    def open(self, client: Client, match: saga.SagaMatch) -> None:
        open_table(client, match)

    def teach(self, client: Client, lesson: Lesson) -> None:
        onward = Onward(
            "Play a whole game", partial(challenge, client, partial(open_table, client))
        )
        client.stack.home(TableScene(client, client.session(lesson.match, lesson=lesson), onward))

    def way_to_learn(self, client: Client) -> tuple[str, Callable[[], None]]:
        _, first_lesson = super().way_to_learn(client)
        return "Lessons", lambda: client.stack.push(Chooser(client, first_lesson))

    def rows(self, played: list[Tally]) -> list[Tally]:
        """The strongest rival first."""
        return sorted(played, key=lambda each: (saga.rank(each.level), each.level), reverse=True)

    def draw_thumbnail(self, canvas: Canvas, view: View, rect: FRect) -> None:
        size = canvas.pixels(rect.w), canvas.pixels(rect.h)

        def make() -> Surface:
            return pictures.covering(pictures.load("backdrops/realm"), size, _REALM)

        canvas.stamp(canvas.cached(("small realm", size), make), rect.center)
        step = rect.w / len(view.lands)
        for index, land in enumerate(view.lands):
            x = rect.x + (index + 0.5) * step
            if land.owner is not None:
                faces.draw_crest(canvas, view.houses[land.owner], (x, rect.y + 14), 19)
            troops = [troop for troop in view.troops if troop.land is land.colour]
            for row, troop in enumerate(troops[:_MOST_TROOPS]):
                y = rect.y + rect.h * 0.58 + 13 * row
                faces.draw_crest(canvas, view.houses[troop.owner], (x, y), 11)
