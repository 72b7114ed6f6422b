"""Stands in for a screen whose file cannot be read, so that it is never shown as an empty one."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.profile.shared_file import SharedFile
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls

_COLUMN = 560
_COMFORT = "The file is left as it is. The game keeps trying, and goes on as soon as it can."


class Unavailable(Dialog):
    def __init__(
        self, client: Client, file: SharedFile[Any], screen: Callable[[], Scene] | None
    ) -> None:
        self._file, self._screen = file, screen
        self._style = theme.BODY.times(client.text_size)
        self._paragraphs = file.trouble, _COMFORT
        body = sum(text.height(each, self._style, _COLUMN) + 10 for each in self._paragraphs)
        super().__init__(client, "Cannot be read just now", _COLUMN + 80, body + 184)
        place = around((self.rect.centerx, self.rect.bottom - 48), 240, 44)
        self.controls = Controls(
            Button("Back", place, client.stack.pop, shortcut=Command.BACK, primary=True)
        )

    def update(self, seconds: float) -> None:
        if self._file.is_known:
            self.client.stack.pop()
            if self._screen:
                self.client.stack.push(self._screen())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        column = FRect(self.rect.x + 40, self.rect.y + 94, _COLUMN, 0)
        for paragraph in self._paragraphs:
            column.y = canvas.paragraph(paragraph, self._style, column, Align.CENTRE) + 10


def once_read(client: Client, file: SharedFile[Any], screen: Callable[[], Scene]) -> Scene:
    if not file.is_known:
        file.reread()
    return screen() if file.is_known else Unavailable(client, file, screen)
