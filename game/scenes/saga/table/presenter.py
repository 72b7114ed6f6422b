"""Shows a session on the table: who may see what, and when the next move is due."""

from collections.abc import Callable

from game.match.match import Move
from game.profile.session import Session
from game.saga.actions import Action
from game.saga.events import Event
from game.saga.pieces import Power
from game.saga.state import State
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.saga.handover import Handover
from game.scenes.saga.table.animator import Animator
from game.scenes.saga.table.layout import BOARD
from game.scenes.saga.table.tracks import history
from game.ui.sound.sounds import Sound

SagaSession = Session[State, Action, Event, View]


class Presenter:
    def __init__(self, client: Client, session: SagaSession, on_end: Callable[[], None]) -> None:
        self._client, self.session, self._on_end = client, session, on_end
        self._match = match = session.match
        # With several humans, nobody's secrets show until that player is known to be looking.
        self.viewer = session.humans[0] if len(session.humans) == 1 else None
        self._ended: int | None = None
        home = match.mover if match.mover in session.humans else next(iter(match.humans), 0)
        if session.replay:
            self.viewer = home
        self.animator = Animator(match.seats, self.view, home or 0, client.audio)
        self.animator.fit(client.text_size, BOARD.bottom)
        self.animator.sprites.settle()
        self._retell()

    @property
    def view(self) -> View:
        return self._match.view(self.viewer)

    @property
    def awaits_viewer(self) -> bool:
        """Whether the next move is up to the player who is looking."""
        is_free = self.viewer in self.session.humans and not self.session.is_held
        return is_free and self._match.mover == self.viewer

    @property
    def has_work(self) -> bool:
        """Whether `update` has something to do that no input will prompt."""
        session = self.session
        if session.is_held:
            return True
        if self.awaits_viewer:
            return session.awaits_hint or not session.awaits_player
        if session.replay and not self._match.is_over:
            return session.replay.is_due
        return self._ended != self._match.revision

    def act(self, action: Action) -> None:
        self._show(self.session.act(action))

    def undo(self) -> None:
        if self.session.undo():
            self._jump()

    def take_back(self) -> None:
        """The whole turn that the coach has stopped."""
        self.session.take_back()
        self._jump()

    def redo(self) -> None:
        if self.session.redo():
            self._jump()

    def show_position(self) -> None:
        """Of a replay that has jumped. One that is scrubbed to its end stays on the table."""
        self.animator.jump(self.view, self.animator.layout.home)
        self._retell()
        self._ended = self._match.revision

    def update(self) -> None:
        session, match, mover = self.session, self._match, self._match.mover
        session.poll()
        if self.animator.playing or session.is_held:
            return
        if mover is None:
            if self._ended != match.revision and not (session.lesson and session.lesson.step):
                self._ended = match.revision
                self._on_end()
        elif mover in session.humans and mover != self.viewer:
            self._hand_over(mover)
        elif move := session.carry_on():
            self._show(move)

    def _show(self, move: Move[State, Action, Event]) -> None:
        self._veil()
        self.animator.play(self._match.seen(move, self.viewer))

    def _jump(self) -> None:
        self._veil()
        self.show_position()
        self._ended = None
        self._client.audio.play(Sound.UNDO)

    def _hand_over(self, seat: int) -> None:
        def take_seat() -> None:
            self.viewer = seat
            self.animator.jump(self.view, seat)

        name = self._match.seats[seat].name
        if self._is_private(seat):
            self._client.stack.push(Handover(self._client, name, self.view.houses[seat], take_seat))
        else:
            take_seat()
            self.animator.proclaim(f"{name}’s turn")

    def _is_private(self, seat: int) -> bool:
        """Whether the seat has a face-down knight, or could choose one."""
        view = self._match.view(None)
        return view.is_puzzled_by(seat) or view.is_ready(Power.HIDE, seat)

    def _veil(self) -> None:
        if len(self.session.humans) > 1 and self._match.mover != self.viewer:
            self.viewer = None

    def _retell(self) -> None:
        self.animator.retell(history(self._match))
