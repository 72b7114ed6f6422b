"""Lists Saga's lessons, and ticks those that are finished."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content import strategy, teaching
from game.match import saga
from game.match.attempt import name_of
from game.profile.climb import Climb
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.saga.lessons.table import open_exercise
from game.scenes.saga.table.scene import open_table
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls, Widget

_TILE = 640, 86
_GAP = 10
_EMBLEMS = {"tempo": "spell/icon-walk", "hiring": "saga/coin", "ending": "saga/laurel"}


@dataclass(eq=False)
class LessonTile(Widget):
    pitch: str
    emblem: str
    begin: Callable[[], None]
    is_finished: bool
    text_size: float
    is_next: bool = False

    def activate(self) -> None:
        self.begin()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rect = self.rect
        if lit:
            canvas.halo(rect, theme.GOLD, 7, 0.6)
        rim = theme.GOLD if lit else theme.OLD_GOLD if self.is_next else "#ffffff24"
        canvas.box(rect, "#1d1630" if lit else "#110d1c", rim, radius=10, line=1.5)
        medal = around((rect.x + 50, rect.centery), 70)
        canvas.box(medal, "#2a1d45", theme.OLD_GOLD, radius=35, line=2)
        tint = theme.GOLD if self.emblem.startswith("spell/icon") else None  # those are plain white
        canvas.picture(self.emblem, medal.inflate(-22, -22), tint)
        heading, body = theme.HEADING.times(self.text_size), theme.BODY.times(self.text_size)
        column = FRect(rect.x + 102, 0, rect.w - 206, 0)
        top = rect.centery - (heading.leading + text.height(self.pitch, body, column.w)) / 2
        canvas.text(self.name, heading, (column.x, top + heading.leading / 2))
        canvas.paragraph(self.pitch, body, column.move(0, top + heading.leading))
        self._draw_mark(canvas, around((rect.right - 48, rect.centery), 36))

    def _draw_mark(self, canvas: Canvas, ring: FRect) -> None:
        if self.is_finished:
            canvas.box(ring, theme.GOOD, radius=18)
            canvas.picture("spell/icon-tick", ring.inflate(-12, -12), theme.NIGHT)
        elif self.is_next:
            canvas.text("Next", theme.LABEL.coloured(theme.GOLD), ring.center, Align.CENTRE)
        else:
            canvas.box(ring, None, "#ffffff30", radius=18, line=1.5)


class Chooser(Dialog):
    def __init__(self, client: Client, first_lesson: Callable[[], None]) -> None:
        size, game = client.text_size, saga.KIND.name
        offers = {game: ("Your first game", teaching.script(game).pitch, "saga/swords")}
        begins = [first_lesson]
        for topic in strategy.TOPICS:
            lesson = strategy.lesson(topic)
            offers[name_of(topic)] = lesson.title, lesson.pitch, _EMBLEMS[topic]
            begins.append(partial(open_exercise, client, topic))
        width, height = round(_TILE[0] * size), round(_TILE[1] * size)
        super().__init__(client, "Learn Saga", width + 68, (height + _GAP) * len(offers) + 184)
        first = FRect(self.rect.x + 34, self.rect.y + 100, width, height)
        self.tiles = [
            LessonTile(
                title,
                first.move(0, (height + _GAP) * row),
                pitch,
                emblem,
                begins[row],
                name in client.settings.lessons,
                size,
            )
            for row, (name, (title, pitch, emblem)) in enumerate(offers.items())
        ]
        if waiting := [each for each in self.tiles if not each.is_finished]:
            waiting[0].is_next = True
        back = around((first.x + 110, self.rect.bottom - 50), 220, 44)
        self.controls = Controls(
            *self.tiles,
            Button("Back", back, client.stack.pop, shortcut=Command.BACK),
            Button(
                "Teaching game",
                back.move_to(w=340).move_to(right=first.right),
                lambda: open_table(client, Climb(client.storage, saga.KIND).practise()),
                caption=lambda: "Play a game with the coach",
            ),
        )

    def spots(self) -> list[Spot]:
        """The next lesson first."""
        due = [each.spot for each in self.tiles if each.is_next]
        return sorted(super().spots(), key=lambda spot: spot not in due)
