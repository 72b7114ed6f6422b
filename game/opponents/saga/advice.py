"""What a search thinks of a position, for hints, the teaching game and the review."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ai.limit import Budget
from game.core.rng import Rng
from game.saga.actions import Action, End
from game.saga.state import State

Actions = tuple[Action, ...]


class Option(NamedTuple):
    """One of the mover's actions, as a search sees it."""

    line: Actions  # the action, and what follows as far as the search has really looked
    chances: tuple[float, ...]
    prior: float  # how good it looked before any search
    visits: int  # the simulations behind `chances`; with none, they are a rough guess
    is_solved: bool


class Search(Protocol):
    def __call__(
        self, worlds: Sequence[State], among: Collection[Action], budget: Budget, rng: Rng, /
    ) -> list[Option]:
        """An option for each of these legal actions, the best first. Lines are of `worlds[0]`."""


@dataclass(frozen=True)
class Line:
    """Expected play, in whole turns with each `end`. It is legal whatever lies face down."""

    turn: Actions  # the rest of the mover's turn
    sequel: Actions  # the turns after it
    chances: tuple[float, ...]  # each seat's, of winning
    is_certain: bool = False  # the search saw to the end of the game
    is_doubtful: bool = False  # a rival's likelier move was left out, as it rests on a secret

    @property
    def actions(self) -> Actions:
        return self.turn + self.sequel

    def begins(self, actions: Actions) -> bool:
        return self.actions[: len(actions)] == actions


@dataclass(frozen=True)
class Advice:
    best: Line
    other: Line | None = None  # the natural alternative, or what was played if that is worse

    def line_of(self, played: Actions) -> Line:
        """In the answer to a question about these actions."""
        return self.other if self.other and not self.best.begins(played) else self.best


def worth_telling(turn: Sequence[Action]) -> Actions:
    """Ending the turn goes without saying, unless it is the whole of the advice."""
    return (turn[0], *(each for each in turn[1:] if not isinstance(each, End)))
