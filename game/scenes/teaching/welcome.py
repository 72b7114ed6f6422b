"""Offers the lessons, the first time that the game starts."""

from functools import partial

from pygame import FRect

from game.content import teaching
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.menu.opening import SCREENS, open_lesson
from game.scenes.teaching.vignettes import VIGNETTES
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls

_INVITATION = "New to these games? Each has a lesson of a few minutes, played on the real table."


class Welcome(Dialog):
    def __init__(self, client: Client) -> None:
        super().__init__(client, "Welcome", 820, 596)
        client.change(welcomed=True)
        self._plates = {
            game: FRect(self.rect.x + 34 + 384 * column, self.rect.y + 130, 368, 372)
            for column, game in enumerate(SCREENS)
        }
        lessons = (
            Button(
                f"Learn {teaching.script(game).title}",
                around((plate.centerx, plate.bottom - 40), 300, 48),
                partial(open_lesson, client, game),
                primary=True,
            )
            for game, plate in self._plates.items()
        )
        later = around((self.rect.centerx, self.rect.bottom - 52), 240, 44)
        self.controls = Controls(
            *lessons, Button("Not now", later, client.stack.pop, shortcut=Command.BACK)
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_INVITATION, theme.BODY, (self.rect.centerx, self.rect.y + 104), Align.CENTRE)
        for game, plate in self._plates.items():
            canvas.box(plate, theme.WELL, "#3a3148", radius=10)
            VIGNETTES[SCREENS[game].vignette][0](canvas, (plate.centerx, plate.y + 116))
            column = FRect(plate.x + 24, plate.y + 230, plate.w - 48, 0)
            canvas.paragraph(teaching.script(game).pitch, theme.BODY, column, Align.CENTRE)
        self.controls.draw(canvas)
