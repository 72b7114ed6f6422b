"""What the player is asked on quitting, if something has not reached the disk."""

import math

from pygame import FRect

from game.core.words import listed
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command
from game.ui.scene import Pace
from game.ui.widgets.controls import Button, Controls

UNATTENDED_SECONDS = 8
_COLUMN = 560
_MOST_NAMED = 6
_SLOW = "The disk is taking its time."
_TRYING = "The game keeps trying, and quits as soon as everything is saved."


class Quitting(Dialog):
    """With nobody there to answer, it waits only so long."""

    def __init__(self, client: Client) -> None:
        super().__init__(client, "Not everything is saved", 0, 0)
        self.is_attended = True
        self._waited = 0.0
        self._style = theme.BODY.times(client.text_size)
        self.controls = Controls(
            Button("Stay", FRect(), client.stack.pop, shortcut=Command.BACK, primary=True),
            Button("Quit anyway", FRect(), client.stack.clear),
        )
        self._arrange(client.storage.unsaved)

    @property
    def pace(self) -> Pace:
        return Pace.AMBIENT

    def resume(self) -> None:
        self.client.is_quitting = True

    def pause(self) -> None:
        self.client.is_quitting = False

    def update(self, seconds: float) -> None:
        is_watched = self.is_attended and not self.client.is_minimised
        self._waited = 0 if is_watched else self._waited + seconds
        if (unsaved := self.client.storage.unsaved) and self._waited < UNATTENDED_SECONDS:
            self._arrange(unsaved)
        else:
            self.client.stack.clear()

    def _arrange(self, unsaved: list[str]) -> None:
        if len(unsaved) > _MOST_NAMED:
            unsaved = [*unsaved[:_MOST_NAMED], "more"]
        left = math.ceil(UNATTENDED_SECONDS - self._waited)
        self.paragraphs = [
            f"Still to be saved: {listed(unsaved)}.",
            self.client.storage.trouble or _SLOW,
            f"The game keeps trying, and quits anyway in {left} s." if self._waited else _TRYING,
        ]
        body = sum(text.height(each, self._style, _COLUMN) + 10 for each in self.paragraphs)
        self.rect = around(theme.STAGE.center, _COLUMN + 80, body + 184)
        for button, side in zip(self.controls.widgets, (-120, 120), strict=True):
            button.rect = around((self.rect.centerx + side, self.rect.bottom - 48), 220, 44)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        column = FRect(self.rect.x + 40, self.rect.y + 94, _COLUMN, 0)
        styles = self._style, self._style.coloured(theme.MUTED), self._style
        for paragraph, style in zip(self.paragraphs, styles, strict=True):
            column.y = canvas.paragraph(paragraph, style, column, Align.CENTRE) + 10


def ask_to_quit(client: Client, is_attended: bool) -> None:
    if not isinstance(question := client.stack.top, Quitting):
        client.stack.push(question := Quitting(client))
    question.is_attended &= is_attended
    if client.is_minimised:
        client.window.restore()
