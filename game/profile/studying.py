"""A session on one position of a lesson in strategy."""

from game.match.attempt import Attempt
from game.match.match import Move
from game.opponents.process.worker import Thinker
from game.profile.session import Session
from game.profile.storage import Storage
from game.saga.actions import Action
from game.saga.events import Event
from game.saga.state import State
from game.saga.view import View


class Studying(Session[State, Action, Event, View]):
    """A variation is played for both seats, while the player watches."""

    def __init__(self, storage: Storage, thinker: Thinker, attempt: Attempt) -> None:
        super().__init__(storage, thinker, attempt.match, attempt)
        self.attempt = attempt

    @property
    def awaits_player(self) -> bool:
        return self.attempt.variation is None and super().awaits_player

    def carry_on(self) -> Move[State, Action, Event] | None:
        if self.attempt.variation is None:
            return super().carry_on()
        action = self.attempt.demonstrate()
        return self.act(action) if action else None

    def can_undo(self) -> bool:
        """Only within the turn that is being tried."""
        return self.attempt.is_searching and bool(self.match.log)
