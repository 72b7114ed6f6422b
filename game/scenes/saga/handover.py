"""Covers the table while the screen passes to a player who has a secret."""

from collections.abc import Callable

from game.saga.pieces import House
from game.scenes.client import Client
from game.scenes.saga import faces
from game.ui import backdrop, theme
from game.ui.canvas import Align, Canvas, around
from game.ui.inputs import Command, Input
from game.ui.scene import Scene
from game.ui.widgets import Button, Controls


class Handover(Scene):
    def __init__(
        self, client: Client, name: str, house: House, on_ready: Callable[[], None]
    ) -> None:
        self._client, self._name, self._house, self._on_ready = client, name, house, on_ready
        self.controls = Controls(
            Button("Show my knights", around((640, 500), 320, 52), self._ready, primary=True),
            Button("Main menu", around((640, 562), 180, 38), client.stack.home),
        )

    def _ready(self) -> None:
        self._on_ready()
        self._client.stack.pop()

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and given is Command.CONFIRM:
            self._ready()

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_dim_panorama(canvas)
        canvas.picture("ui/glow", around((640, 420), 1270, 520), "#0d0a14e0")
        canvas.picture("ui/glow", around((640, 230), 460), "#f0c96a70")
        faces.draw_crest(canvas, self._house, (640, 230), 150)
        canvas.text(f"Pass the screen to {self._name}", theme.TITLE, (640, 370), Align.CENTRE)
        note = (
            "A face-down knight is a secret. Everyone else should look away until this turn ends."
        )
        canvas.text(note, theme.BODY.sized(18), (640, 420), Align.CENTRE)
        self.controls.draw(canvas)
