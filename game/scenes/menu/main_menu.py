"""The first screen."""

import math

from game import __version__
from game.core.rng import Rng
from game.match.saga import SagaMatch
from game.scenes.client import Client
from game.scenes.menu.options import Options
from game.scenes.saga.how_to_play import HowToPlay
from game.scenes.saga.setup import SetupScene
from game.scenes.saga.table.scene import open_table
from game.ui import backdrop, theme
from game.ui.canvas import Align, Canvas, around
from game.ui.inputs import NOWHERE, Hover, Input
from game.ui.scene import Pace, Scene
from game.ui.tween import Tween, clamp, mix, settle
from game.ui.widgets import Button, Controls

_AXIS = 290
_FIREFLIES = 26
_CREDIT = "An unofficial fan edition. Saga is a game by Wolfgang Kramer and Horst-Rainer Rösner"


class MainMenu(Scene):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._setup = SetupScene(client)  # kept, so that it remembers the last choices
        self._unfinished: SagaMatch | None = None
        self._seconds = 0.0
        self._entrance = Tween(1.2, settle)
        self._lean = self._leaning_to = 0.0
        self.controls = Controls()

    @property
    def pace(self) -> Pace:
        return Pace.AMBIENT

    def resume(self) -> None:
        client = self._client
        self._unfinished, notice = client.storage.unfinished()
        if notice:
            client.say(notice)
        entries = {
            "Continue": self._continue,
            "New game": lambda: client.stack.push(self._setup),
            "How to play": lambda: client.stack.push(HowToPlay(client)),
            "Settings": lambda: client.stack.push(Options(client)),
            "Quit": client.stack.clear,
        }
        if not self._unfinished:
            del entries["Continue"]
        self.controls = Controls(
            *(
                Button(name, around((_AXIS, 356 + 60 * row), 300, 50), act, primary=not row)
                for row, (name, act) in enumerate(entries.items())
            )
        )

    def _continue(self) -> None:
        if self._unfinished:
            open_table(self._client, self._unfinished)

    def handle(self, given: Input) -> None:
        if isinstance(given, Hover) and given.at != NOWHERE:
            self._leaning_to = clamp(given.at[0] / theme.STAGE.centerx - 1, -1, 1)
        self.controls.handle(given)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._entrance.update(seconds)
        self._lean = mix(self._lean, self._leaning_to, 1 - math.exp(-3 * seconds))

    def draw(self, canvas: Canvas) -> None:
        backdrop.draw_panorama(canvas, self._seconds, self._lean)
        self._draw_fireflies(canvas)
        alpha = self._entrance.value
        y = 166 - 24 * (1 - alpha)
        canvas.picture("ui/glow", around((_AXIS, 190), 720, 380), "#10061ab0")
        canvas.picture("saga/swords", around((_AXIS, y - 86), 72), alpha=alpha)
        canvas.text("Two Sagas", theme.DISPLAY, (_AXIS, y), Align.CENTRE, alpha=alpha)
        canvas.picture("ui/flourish", around((_AXIS, 222), 400, 24), alpha=alpha)
        motto = theme.Style(theme.Face.ITALIC, 20, shadow=True)
        canvas.text("Raise your knights. Take the six lands.", motto, (_AXIS, 254), Align.CENTRE)
        if match := self._unfinished:
            names = ", ".join(seat.name for seat in match.seats)
            summary = f"Round {match.view(None).round}: {names}"
            style = theme.SMALL.shadowed()
            canvas.text(summary, style, (_AXIS, 316), Align.CENTRE, room=520)
        self.controls.draw(canvas)
        canvas.text(_CREDIT, theme.NOTE, (16, 702))
        canvas.text(f"Version {__version__}", theme.NOTE, (1264, 702), Align.RIGHT)

    def _draw_fireflies(self, canvas: Canvas) -> None:
        rng = Rng(0, "fireflies")  # the same every frame, so each keeps its own path
        for _ in range(_FIREFLIES):
            life = (self._seconds / rng.uniform(7, 14) + rng.random()) % 1
            x = rng.uniform(0, 1280) + 22 * math.sin(self._seconds * rng.uniform(0.4, 1.1))
            y = rng.uniform(520, 740) - 190 * life
            spark = around((x, y), rng.choice((10, 14, 20)))
            canvas.picture("ui/spark", spark, "#ffd98a", math.sin(math.pi * life) ** 2)
