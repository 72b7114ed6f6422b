"""A game in progress: who sits where, what was done, and the way back and forth through it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Generic

import msgspec

from game.core.engine import Action, Engine, Event, Knowledge, State, Step
from game.core.errors import GameError

MAX_NAME = 16
_EASY_SEEDS = 1_000_000  # short enough to pass to a friend


def fresh_seed() -> int:
    return secrets.randbelow(_EASY_SEEDS)


class Seat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_NAME)]
    level: str | None = None  # `None` is a human

    @property
    def is_human(self) -> bool:
        return self.level is None


@dataclass(frozen=True)
class Move(Generic[State, Action, Event]):
    before: State
    action: Action
    steps: Sequence[Step[Event, State]]


class Match(Generic[State, Action, Event, Knowledge]):
    """Scenes and opponents use `view`, `seen` and `events`, which give away no secret."""

    def __init__(
        self,
        engine: Engine[State, Action, Event, Knowledge],
        deal: State,
        seats: Sequence[Seat],
        seed: int,
    ) -> None:
        self.engine = engine
        self.deal = deal
        self.seats = tuple(seats)
        self.seed = seed
        self.start = deal  # where the log begins
        self.state = deal
        self.log: list[str] = []
        self.assisted = False
        self.is_teaching = False  # the coach stops it after a blunder
        self.ticket: str | None = None  # a rated game has one, which all its copies share
        self.resigned: int | None = None  # the seat that gave up where the log ends
        self.history_lost = False
        self.revision = 0  # changes with every change of state, so a late answer can be spotted
        self._undone: list[Move[State, Action, Event]] = []

    @property
    def mover(self) -> int | None:
        is_given_up = self.resigned is not None and not self._undone
        return None if is_given_up else self.engine.mover(self.state)

    @property
    def is_over(self) -> bool:
        return self.mover is None

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_human]

    def view(self, seat: int | None) -> Knowledge:
        return self.engine.observe(self.state, seat)

    def seen(
        self, move: Move[State, Action, Event], seat: int | None
    ) -> list[Step[Event, Knowledge]]:
        """A move's steps as the seat may see them."""
        return [
            Step(self.engine.witness(step.event, seat), self.engine.observe(step.after, seat))
            for step in move.steps
        ]

    def events(self, seat: int | None) -> list[Event]:
        """All that has happened, as the seat may see it."""
        return [self.engine.witness(step.event, seat) for move in self.moves for step in move.steps]

    def apply(self, action: Action) -> Move[State, Action, Event]:
        move = Move(self.state, action, self.engine.apply(self.state, action))
        self.forget_future()
        return self._advance(move)

    def forget_future(self) -> None:
        """What was undone can no longer be redone, and no resignation lies ahead."""
        self._undone.clear()
        self.resigned = None

    def teach(self) -> None:
        """Makes it a teaching game, which is an assisted one. A session unrates it."""
        self.is_teaching = self.assisted = True

    def resign(self, seat: int) -> None:
        self.forget_future()
        self.resigned = seat
        self.revision += 1

    def restart(self) -> None:
        """Back to the deal, with no way forward again."""
        self.forget_future()
        self.moves.clear()
        self.start = self.state = self.deal
        self.log, self.history_lost = [], False
        self.revision += 1

    def undo(self) -> None:
        if not self.moves:
            raise GameError(
                "The moves before this save no longer fit the rules, so they cannot be undone."
                if self.history_lost
                else "There is nothing to undo."
            )
        move = self.moves.pop()
        self.log.pop()
        self._undone.append(move)
        self.assisted |= any(map(self.engine.tells_secret, move.steps))
        self.state = move.before
        self.revision += 1

    def redo(self) -> Move[State, Action, Event]:
        if not self._undone:
            raise GameError("There is nothing to redo.")
        return self._advance(self._undone.pop())

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def can_take_back(self, is_decision: Callable[[State], bool]) -> bool:
        return any(is_decision(move.before) for move in reversed(self.moves))

    def take_back(self, is_decision: Callable[[State], bool]) -> None:
        """Undoes the last thing that a human chose, and all that followed from it."""
        self.assisted |= self.is_over  # they have seen how it ends
        self.undo()
        while self.moves and not is_decision(self.state):
            self.undo()

    def put_back(self, is_decision: Callable[[State], bool]) -> None:
        """The reverse of `take_back`."""
        self.redo()
        while self.can_redo and not is_decision(self.state):
            self.redo()

    def revise(self, done: int, actions: Sequence[Action]) -> None:
        """Puts these in place of all but the first `done`. They must show the same secrets."""
        if replaced := self.moves[done:]:
            self.state = replaced[0].before
        del self.moves[done:], self.log[done:]
        self.forget_future()
        self.revision += 1
        for action in actions:
            self.apply(action)

    def rematch(self) -> "Match[State, Action, Event, Knowledge]":
        return self._dealt_again(self.seats)

    def return_match(self) -> "Match[State, Action, Event, Knowledge]":
        """The same deal. Two players change places, as the first seat is the better."""
        seats = self.seats[::-1] if len(self.seats) == 2 else self.seats
        return self._dealt_again(seats)

    def _dealt_again(self, seats: Sequence[Seat]) -> "Match[State, Action, Event, Knowledge]":
        again = Match(self.engine, self.deal, seats, self.seed)
        if self.is_teaching:
            again.teach()
        return again

    def rewound(self) -> "Match[State, Action, Event, Knowledge]":
        """A copy at the start of the log, with every move waiting to be redone."""
        copy = self.rematch()
        copy._undone = self.moves[::-1]
        copy.start = copy.state = self.start
        copy.assisted, copy.resigned = self.assisted, self.resigned
        return copy

    def up_to(self, done: int) -> "Match[State, Action, Event, Knowledge]":
        """A copy as it stood before the move of this index, with no way forward."""
        copy = self.rematch()
        copy.moves, copy.log = self.moves[:done], self.log[:done]
        copy.start, copy.state = self.start, self.moves[done].before
        copy.assisted, copy.history_lost = self.assisted, self.history_lost
        return copy

    @cached_property
    def moves(self) -> list[Move[State, Action, Event]]:
        """The log, replayed on first use. If it misses the state, history starts there instead."""
        moves, state = [], self.start
        try:
            for text in self.log:
                action = self.engine.parse_action(text)
                moves.append(Move(state, action, self.engine.apply(state, action)))
                state = moves[-1].steps[-1].after
        except GameError:
            pass
        if len(moves) == len(self.log) and state == self.state:
            return moves
        self.start, self.log, self.history_lost = self.state, [], True
        return []

    def _advance(self, move: Move[State, Action, Event]) -> Move[State, Action, Event]:
        self.moves.append(move)
        self.log.append(str(move.action))
        self.state = move.steps[-1].after
        self.revision += 1
        return move
