"""Who made the games, and the licence notices of the software and fonts that they run on."""

from functools import partial
from math import ceil

from pygame import FRect

from game.content.licences import notices
from game.content.licences.notice import Notice
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.menu.opening import SCREENS
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command, Input, Press, Scroll
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.document import Document

_EDITION = (
    "Two Sagas is an unofficial fan edition, with no tie to either game’s designers or publishers. "
    "Its code, cards, text, art and sound are our own."
)
_THANKS = "It runs on the software and fonts below. Choose one to read its licence."
_NO_TEXT = "It was installed here without its licence notice."
_WIDTH, _TALLEST = 1216, 684
_AROUND_THE_LIST = 350
_COLUMNS, _ROW = 6, 38
_LINES_A_NOTCH = 4


def _done(client: Client, dialog: FRect) -> Button:
    place = around((dialog.centerx, dialog.bottom - 46), 240, 44)
    return Button("Done", place, client.stack.pop, shortcut=Command.BACK)


class Credits(Dialog):
    def __init__(self, client: Client) -> None:
        rows = ceil(len(notices()) / _COLUMNS)
        height = min(_TALLEST, _AROUND_THE_LIST + _ROW * rows)
        super().__init__(client, "Credits", _WIDTH, height)
        self._inner = self.rect.inflate(-64, 0)
        across, down = (self._inner.w + 6) / _COLUMNS, (height - _AROUND_THE_LIST) / rows

        def button(index: int, notice: Notice) -> Button:
            row, column = divmod(index, _COLUMNS)
            corner = self._inner.x + across * column, self._inner.y + 270 + down * row
            return Button(
                notice.name, FRect(corner, (across - 6, down - 5)), partial(self._read, notice)
            )

        self.controls = Controls(
            *(button(*each) for each in enumerate(notices())), _done(client, self.rect)
        )

    def _read(self, notice: Notice) -> None:
        self.client.stack.push(Licence(self.client, notice))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        inner = self._inner
        step = (inner.w + 12) / len(SCREENS)
        for column, screens in enumerate(SCREENS.values()):
            plate = FRect(inner.x + step * column, inner.y + 96, step - 12, 88)
            canvas.box(plate, theme.WELL, "#3a3148", radius=10)
            canvas.picture(screens.emblem, around((plate.x + 46, plate.centery), 56))
            canvas.text(screens.kind.title, theme.HEADING.sized(24), (plate.x + 88, plate.y + 30))
            canvas.text(screens.byline, theme.BODY, (plate.x + 88, plate.y + 60))
        canvas.text(_EDITION, theme.BODY, (inner.centerx, inner.y + 210), Align.CENTRE)
        muted = theme.BODY.coloured(theme.MUTED)
        canvas.text(_THANKS, muted, (inner.centerx, inner.y + 246), Align.CENTRE)


class Licence(Dialog):
    def __init__(self, client: Client, notice: Notice) -> None:
        super().__init__(client, notice.name, 940, _TALLEST)
        self._version = notice.version
        pane = FRect(self.rect.x + 32, self.rect.y + 94, self.rect.w - 64, self.rect.h - 178)
        paragraphs = notice.paragraphs() or [[_NO_TEXT]]
        self.document = Document("Licence", pane, paragraphs, theme.BODY.times(client.text_size))
        self.controls = Controls(self.document, _done(client, self.rect))
        self.controls.give_keys(self.document)

    def handle(self, given: Input) -> None:
        if isinstance(given, Press):
            self.document.let_go()
        if isinstance(given, Scroll):
            self.document.scroll(-_LINES_A_NOTCH * given.up)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pane, y = self.document.rect, self.rect.bottom - 46
        if self._version:
            canvas.text(f"Version {self._version}", theme.NOTE, (pane.x + 24, y))
        if self.document.scrolls:
            hint = "Up and down scroll; left and right turn a page"
            canvas.text(hint, theme.NOTE, (pane.right - 8, y), Align.RIGHT)
