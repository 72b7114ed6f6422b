"""What is stored of the puzzles. Each change can be made twice without effect."""

from datetime import date
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.puzzles import PuzzleId, PuzzleRating
from game.core.days import Day, streak
from game.core.errors import GameError, ImpossibleStateError, cause
from game.match.match import Seat
from game.saga import invariants
from game.saga.actions import parse_action
from game.saga.legality import legal_actions
from game.saga.state import State
from saves.errors import DamagedSaveError

MOST_KEPT = 60


class Attempt(Struct, frozen=True):
    """The first try at a puzzle."""

    puzzle: PuzzleId
    rating: PuzzleRating  # the puzzle's at the time, so that a later set changes no history
    solved: bool


class Mistake(Struct, frozen=True):
    """A position of the player's own game, to try again."""

    state: State
    seats: tuple[str, ...]  # their names
    action: str  # what was played

    def seating(self) -> list[Seat]:
        """A plain method stands for every other seat, as no character plays here."""
        mover = self.state.turn
        return [Seat(name, None if at == mover else "mcts") for at, name in enumerate(self.seats)]


class Progress(Struct, frozen=True):
    attempts: tuple[Attempt, ...] = ()  # the oldest first, as are the rest
    solved: tuple[PuzzleId, ...] = ()  # at any try
    days: tuple[Day, ...] = ()  # those whose own puzzle was solved, as ordinals
    mistakes: tuple[Mistake, ...] = ()

    def has_tried(self, puzzle: str) -> bool:
        return any(each.puzzle == puzzle for each in self.attempts)

    def trying(self, attempt: Attempt) -> Self:
        if self.has_tried(attempt.puzzle):
            return self
        return replace(self, attempts=(*self.attempts, attempt))

    def solving(self, puzzle: str, day: date | None) -> Self:
        days = (*self.days, day.toordinal()) if day else self.days
        solved = (*self.solved, puzzle)
        return replace(self, solved=tuple(dict.fromkeys(solved)), days=tuple(dict.fromkeys(days)))

    def keeping(self, mistake: Mistake) -> Self:
        if mistake in self.mistakes or self.is_full:
            return self
        return replace(self, mistakes=(*self.mistakes, mistake))

    def forgetting(self, mistake: Mistake) -> Self:
        return replace(self, mistakes=tuple(each for each in self.mistakes if each != mistake))

    @property
    def is_full(self) -> bool:
        return len(self.mistakes) >= MOST_KEPT

    def has_solved_on(self, day: date) -> bool:
        return day.toordinal() in self.days

    def streak(self, today: date) -> int:
        return streak(set(self.days), today.toordinal())


def decode(data: object, name: str) -> Progress:
    try:
        progress = msgspec.convert(data, Progress)
        for mistake in progress.mistakes:
            _check(mistake)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
    except GameError as error:
        raise DamagedSaveError(f"{name} is damaged: it keeps an impossible position.") from error
    return progress


def _check(mistake: Mistake) -> None:
    invariants.check(mistake.state)
    msgspec.convert(msgspec.to_builtins(mistake.seating()), list[Seat])
    if len(mistake.seats) != mistake.state.players:
        raise ImpossibleStateError("a kept position lacks a player")
    if parse_action(mistake.action) not in legal_actions(mistake.state):
        raise ImpossibleStateError("a kept mistake is not a legal move")
