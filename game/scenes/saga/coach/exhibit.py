"""The table as the coach shows it: to be looked at, and not played on."""

from abc import abstractmethod
from collections.abc import Sequence

from game.match.match import Seat
from game.saga.actions import Action
from game.saga.events import Event
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.saga.coach.strip import Counsel, Strip, strip
from game.scenes.saga.table import hint
from game.scenes.saga.table.animator import Animator
from game.scenes.saga.table.drawing.painter import draw_table
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Pace, Scene

Marks = Sequence[tuple[Action, str]]  # each with its colour; later ones are drawn outermost


class Exhibit(Scene):
    topic = "saga-coach"

    def __init__(
        self, client: Client, seats: Sequence[Seat], view: View, home: int, past: Sequence[Event]
    ) -> None:
        self._client, self._seats = client, seats
        self.animator = Animator(seats, view, home, client.audio)
        self.animator.retell(past)

    @property
    @abstractmethod
    def counsel(self) -> Counsel: ...

    @property
    def marks(self) -> Marks:
        return ()

    @property
    def _strip(self) -> Strip:
        return strip(self.counsel, self._client.text_size)

    @property
    def pace(self) -> Pace:
        return Pace.BUSY if self.animator.moving else Pace.STILL

    def resume(self) -> None:
        self.animator.fit(self._client.text_size, self._strip.floor)
        self.animator.sprites.settle()

    def update(self, seconds: float) -> None:
        self.animator.is_calm = self._client.settings.reduced_motion
        self.animator.fit(self._client.text_size, self._strip.floor)
        self.animator.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        animator = self.animator
        draw_table(canvas, self._seats, animator, self._client.settings.marks_threats)
        animator.sprites.draw(canvas, raised=False, rims={}, new=animator.tracks.arrivals)
        hint.draw_outlines(canvas, animator.layout, self.marks)
        self._strip.draw(canvas)
        self._draw_panels(canvas)
        self.controls.draw(canvas)
        animator.effects.draw(canvas)
        animator.sprites.draw(canvas, raised=True, rims={})

    def _draw_panels(self, canvas: Canvas) -> None:
        """Whatever else lies under the buttons."""
