"""Plays one of the coach's lines on the table, and returns."""

from collections import deque
from collections.abc import Sequence

from game.match.match import Seat
from game.opponents.saga.coach.guess import preview
from game.profile.settings import TEMPO
from game.saga.actions import Action
from game.saga.events import Event, TurnBegan
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.saga.coach.exhibit import Exhibit
from game.scenes.saga.coach.strip import Counsel, Saying, button_place, strong
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.input.inputs import Command, Input, Press
from game.ui.scene import Pace
from game.ui.widgets.controls import Button, Controls

_FIRST_LOOK, _BETWEEN, _LAST_LOOK = 0.7, 0.2, 2.5  # seconds


class Demonstration(Exhibit):
    """`about` is what the coach has said of the line. It stays while the line is played."""

    def __init__(
        self,
        client: Client,
        seats: Sequence[Seat],
        view: View,
        past: Sequence[Event],
        line: Sequence[Action],
        about: Saying,
        *,
        ink: str = theme.HINT,
        home: int | None = None,
    ) -> None:
        super().__init__(client, seats, view, view.turn if home is None else home, past)
        self.animator.is_deliberate = True
        self._about, self._ink = about, ink
        self._moves = deque(preview(view, line))
        # The last `end` would only begin a turn that the line does not go into.
        if len(self._moves) > 1 and isinstance(self._moves[-1][0].event, TurnBegan):
            self._moves.pop()
        self._turns = 1 + self._turns_left
        self._wait = _FIRST_LOOK
        self.controls = Controls(
            Button("Faster", button_place(0), self._hurry, shortcut=Command.PROCEED),
            Button("Back", button_place(1), client.stack.pop, shortcut=Command.BACK),
        )

    @property
    def _turns_left(self) -> int:
        return sum(isinstance(steps[0].event, TurnBegan) for steps in self._moves)

    @property
    def is_played_out(self) -> bool:
        return not (self._moves or self.animator.playing)

    @property
    def counsel(self) -> Counsel:
        now = self.animator.narration or "This is only what the coach expects."
        turn = f"{self._turns - self._turns_left} of {self._turns}"
        return Counsel("Suppose", self._ink, (strong(now, self._ink), self._about), turn, "turns")

    @property
    def pace(self) -> Pace:
        return Pace.BUSY if self.animator.moving else Pace.AMBIENT

    def _hurry(self) -> None:
        was_played_out = self.is_played_out
        self.animator.hurry()
        self._wait = _LAST_LOOK if self.is_played_out and not was_played_out else 0

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and (
            isinstance(given, Press) or given is Command.CONFIRM
        ):
            self._hurry()

    def update(self, seconds: float) -> None:
        tempo = TEMPO[self._client.settings.speed]
        super().update(seconds * tempo)
        if self.animator.playing:
            return
        self._wait -= seconds * tempo if self._moves else seconds
        if self._wait > 0:
            return
        if self._moves:
            self.animator.play(self._moves.popleft())
            self._wait = _BETWEEN if self._moves else _LAST_LOOK
        else:
            self._client.stack.pop()

    def draw(self, canvas: Canvas) -> None:
        """Framed, so that it is not taken for the game."""
        super().draw(canvas)
        stage, line = theme.STAGE, 4
        for edge in (stage.move_to(h=line), stage.move_to(w=line)):
            for side in (edge, edge.move_to(bottomright=stage.bottomright)):
                canvas.box(side, self._ink, radius=0)
