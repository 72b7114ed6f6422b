"""What the player sees instead of a crash."""

from pygame import FRect

from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.widgets.controls import Button, Controls

_COMFORT = "Your game is saved as of its last move, and Continue takes you back to it."


class Mishap(Dialog):
    def __init__(self, client: Client, sentence: str) -> None:
        self.sentence = sentence
        body = sum(text.height(each, theme.BODY, 560) + 10 for each in (sentence, _COMFORT))
        super().__init__(client, "That should not have happened", 640, body + 184)
        done = around((self.rect.centerx, self.rect.bottom - 48), 240, 44)
        self.controls = Controls(Button("Main menu", done, client.stack.pop, primary=True))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        column = FRect(self.rect.x + 40, self.rect.y + 94, self.rect.w - 80, 0)
        for paragraph in (self.sentence, _COMFORT):
            column.y = canvas.paragraph(paragraph, theme.BODY, column, Align.CENTRE) + 10
