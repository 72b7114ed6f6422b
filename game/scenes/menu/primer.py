"""A game's rules on one page, in four illustrated columns."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.canvas import Align, Canvas, around
from game.ui.theme import Point
from game.ui.widgets import Button, Controls


class Chapter:
    def __init__(
        self, title: str, illustrate: Callable[[Canvas, Point], None], *paragraphs: str
    ) -> None:
        self.title, self.illustrate, self.paragraphs = title, illustrate, paragraphs


class Primer(Dialog):
    def __init__(self, client: Client, title: str, chapters: Sequence[Chapter], keys: str) -> None:
        super().__init__(client, title, 1200, 650)
        self._chapters, self._keys = chapters, keys
        done = around((self.rect.centerx, self.rect.bottom - 46), 240, 46)
        self.controls = Controls(Button("Done", done, client.stack.pop, primary=True))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for index, chapter in enumerate(self._chapters):
            page = FRect(self.rect.x + 30 + index * 288, self.rect.y + 96, 276, 432)
            canvas.box(page, theme.WELL, "#3a3148", radius=10)
            chapter.illustrate(canvas, (page.centerx, page.y + 92))
            canvas.text(chapter.title, theme.HEADING, (page.centerx, page.y + 196), Align.CENTRE)
            column = FRect(page.x + 18, page.y + 218, page.w - 36, 0)
            for paragraph in chapter.paragraphs:
                column.y = canvas.paragraph(paragraph, theme.BODY, column) + 8
        at = self.rect.centerx, self.rect.bottom - 96
        canvas.text(self._keys, theme.NOTE, at, Align.CENTRE)
