"""Saga, as the menus know it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match import saga
from game.match.lesson import Lesson
from game.profile.statistics import Tally
from game.saga.pieces import House
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.play.screens import Screens
from game.scenes.saga import faces
from game.scenes.saga.heraldry import HOUSES
from game.scenes.saga.ladder.challenge import challenge
from game.scenes.saga.ladder.scene import ladder_screen
from game.scenes.saga.lessons.chooser import Chooser
from game.scenes.saga.puzzles.scene import show_puzzles
from game.scenes.saga.results import Onward
from game.scenes.saga.setup import SetupScene
from game.scenes.saga.table.scene import TableScene, open_table
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas

_MOST_TROOPS = 4  # shown under one land of a thumbnail


class SagaScreens(Screens):
    kind, emblem, vignette = saga.KIND, "saga/swords", "troop"
    pitch = "Raise your knights, and take the six lands. For 2 to 4."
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
        cloth = canvas.cached(
            ("small table", size), lambda: pictures.covering(pictures.load("backdrops/table"), size)
        )
        canvas.stamp(cloth, rect.center)
        step = (rect.w - 6) / len(view.lands)
        for index, land in enumerate(view.lands):
            card = FRect(rect.x + 4 + index * step, rect.y + 26, step - 2, (step - 2) * 1.1)
            canvas.picture(f"saga/lands/{land.colour}-{land.side}", card)
            house = House.CASTLE if land.owner is None else view.houses[land.owner]
            alpha = 0.35 if land.owner is None else 1
            faces.draw_crest(canvas, house, (card.centerx, rect.y + 16), 19, alpha)
            troops = [troop for troop in view.troops if troop.land is land.colour]
            for row, troop in enumerate(troops[:_MOST_TROOPS]):
                paint = HOUSES[view.houses[troop.owner]]
                bar = FRect(
                    card.x, card.bottom + 4 + 9 * row, card.w * (len(troop.knights) + 1) / 7, 7
                )
                canvas.box(bar, paint.main, paint.light, radius=2)
