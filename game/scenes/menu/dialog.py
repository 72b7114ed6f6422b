"""Overlays: a framed panel with a title and some buttons."""

from collections.abc import Callable

from pygame import FRect

from game.scenes.client import Client
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.tooltip import Illustration


class Dialog(Scene):
    """Esc closes it."""

    is_overlay = True

    def __init__(self, client: Client, title: str, width: float, height: float) -> None:
        self.client = client
        self.title = title
        self.rect = around(theme.STAGE.center, width, height)
        self.controls = Controls()

    def handle(self, given: Input) -> None:
        if self.controls.handle(given):
            return
        if given is Command.BACK:
            self.client.stack.pop()
        elif given is Command.CONFIRM:
            self.client.stack.steer()

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        self.controls.draw(canvas)

    def draw_frame(self, canvas: Canvas) -> None:
        x, top = self.rect.midtop
        canvas.halo(self.rect.move(0, 6), "#000000e0", 24)
        canvas.skin(PANEL, self.rect)
        canvas.text(self.title, theme.TITLE.sized(30), (x, top + 42), Align.CENTRE)
        canvas.picture("ui/flourish", around((x, top + 72), 300, 18))


class Confirm(Dialog):
    """Asks before something that the player might regret."""

    def __init__(
        self,
        client: Client,
        title: str,
        question: str,
        answer: str,
        on_yes: Callable[[], None],
        exhibit: Illustration | None = None,
    ) -> None:
        self._question, self._exhibit, self._on_yes = question, exhibit, on_yes
        self._style = theme.BODY.times(client.text_size)
        body = text.height(question, self._style, 470) + (exhibit.height + 14 if exhibit else 0)
        super().__init__(client, title, 550, body + 190)
        x, y = self.rect.centerx, self.rect.bottom - 48
        self.controls = Controls(
            Button(
                "Go back", around((x - 120, y), 220, 44), client.stack.pop, shortcut=Command.BACK
            ),
            Button(answer, around((x + 120, y), 220, 44), self._agree, primary=True),
        )

    def spots(self) -> list[Spot]:
        """The safe answer first."""
        return super().spots()[::-1]

    def _agree(self) -> None:
        self.client.stack.pop()
        self._on_yes()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        column = FRect(self.rect.x + 40, self.rect.y + 94, self.rect.w - 80, 0)
        bottom = canvas.paragraph(self._question, self._style, column, Align.CENTRE)
        if exhibit := self._exhibit:
            left = self.rect.centerx - exhibit.width / 2
            exhibit.draw(canvas, FRect(left, bottom + 14, exhibit.width, exhibit.height))
