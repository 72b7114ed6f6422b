"""Covers the table while the screen passes to a player who has a secret."""

from collections.abc import Callable

from game.saga.pieces import House
from game.scenes.client import Client
from game.scenes.saga import faces
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.motion.tween import Tween
from game.ui.scene import Pace, Scene
from game.ui.widgets.controls import Button, Controls

_GUARD_SECONDS = 0.9


class Handover(Scene):
    def __init__(
        self, client: Client, name: str, house: House, on_ready: Callable[[], None]
    ) -> None:
        self._client, self._name, self._house, self._on_ready = client, name, house, on_ready
        # The last player may still be clicking to hurry their own move along.
        self._guard = Tween(_GUARD_SECONDS)
        self.controls = Controls(
            Button("Show my knights", around((640, 500), 320, 52), self._ready, primary=True),
            Button("Main menu", around((120, 40), 180, 38), client.stack.home),
        )
        for button in self.controls.widgets:
            button.enabled = lambda: self._guard.done

    def _ready(self) -> None:
        self._on_ready()
        self._client.stack.pop()

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self._guard.done else Pace.AMBIENT

    def update(self, seconds: float) -> None:
        self._guard.update(seconds)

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
