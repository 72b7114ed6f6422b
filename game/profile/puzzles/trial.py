"""A position that the player tries, is judged on, and may try again."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from game.match.match import Move
from game.match.saga import SagaMatch
from game.opponents.asking import Question
from game.opponents.process.worker import Thinker
from game.opponents.saga.proof.turns import Turn, is_same_turn
from game.profile.session import Session
from game.profile.storage import Storage
from game.saga.actions import Action
from game.saga.events import Event
from game.saga.state import State
from game.saga.view import View

SagaMove = Move[State, Action, Event]
# A question for the opponents' process, and what to do with its answer.
Inquiry = tuple[Question[View, Action], Callable[[Any], None]]


class Outcome(Enum):
    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class Trial(Session[State, Action, Event, View], ABC):
    is_practice = True

    def __init__(self, storage: Storage, thinker: Thinker, match: SagaMatch) -> None:
        super().__init__(storage, thinker, match)
        self.start, self.seat = match.state, match.state.turn
        self.outcome = Outcome.OPEN
        self._opening = len(match.log)  # the actions before the position
        self._reply: deque[Action] = deque()  # what the rival has still to do
        self._marked: Turn = ()  # what the player is being shown
        self._take: Callable[[Any], None] | None = None
        thinker.start()

    @abstractmethod
    def _inquiry(self) -> Inquiry | None:
        """What must be found out now, if anything."""

    @property
    @abstractmethod
    def is_stopped(self) -> bool:
        """Whether nothing more can be played or judged."""

    @property
    def moves(self) -> list[SagaMove]:
        """Of this try."""
        return self.match.moves[self._opening :]

    @property
    def last_reply(self) -> list[SagaMove]:
        """What the rival has done since the player last acted."""
        moves = self.moves
        own = [at for at, move in enumerate(moves) if move.before.turn == self.seat]
        return moves[own[-1] + 1 :] if own else []

    def act(self, action: Action) -> SagaMove:
        if self.match.mover == self.seat:
            self._marked = self._marked[1:] if self._marked[:1] == (action,) else ()
        return super().act(action)

    def poll(self) -> None:
        if self._take and (answer := self._thinker.answer(self.match.revision)):
            take, self._take = self._take, None
            take(answer)
        if not (self._take or self._reply) and (inquiry := self._inquiry()):
            question, self._take = inquiry
            self._thinker.ask(question)

    def carry_on(self) -> SagaMove | None:
        if self._reply:
            return self.act(self._reply.popleft())
        if self.match.mover != self.seat or self.is_stopped:
            return None
        action = self._formality(self.match.revision)
        return self.act(action) if action else None

    def rest(self) -> None:
        super().rest()
        self._take = None

    @property
    def advised(self) -> Action | None:
        return self._marked[0] if self._marked else None

    def can_undo(self) -> bool:
        """Only within a turn, which is judged once it is whole."""
        state, moves = self.match.state, self.match.moves
        if len(moves) == self._opening or state.mover != self.seat or self.is_stopped:
            return False
        return is_same_turn(moves[-1].before, state)

    def can_redo(self) -> bool:
        return False

    def undo(self) -> bool:
        if is_possible := self.can_undo():
            self._rewind(len(self.match.log) - 1)
        return is_possible

    def try_again(self) -> None:
        self._rewind(self._opening)
        self.outcome = Outcome.OPEN

    def _rewind(self, length: int) -> None:
        while len(self.match.log) > length:
            self.match.undo()
        self._reply.clear()
        self._marked = ()
        self._changed()
