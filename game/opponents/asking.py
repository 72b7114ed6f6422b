"""What asking a bot has in common in both games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ai.limit import Limit
from game.core.engine import Action, Knowledge
from game.core.errors import GameError, quoted

HINT = "hint"  # asked for as a level is
STAND_IN_MS = 10  # a stand-in thinks in the caller's process, within a frame

Level = TypeVar("Level")
Cancelled = Callable[[], bool]


@dataclass(frozen=True)
class Answer(Generic[Action]):
    action: Action
    nodes: int


@dataclass(frozen=True)
class Question(Generic[Knowledge, Action]):
    bots: "Bots[Knowledge, Action]"
    position: int  # so that a late answer can be told
    view: Knowledge
    level: str
    seed: int
    played: tuple[Action, ...] = ()  # the actions to weigh, in a review or a teaching game


class Bots(ABC, Generic[Knowledge, Action]):
    """A game's computer players. It holds no state, so it travels to their process cheaply."""

    levels: Collection[str]

    @abstractmethod
    def think(self, view: Knowledge, level: str, limit: Limit, seed: int) -> Answer[Action]:
        """With an empty limit, the level's own budget holds."""

    @abstractmethod
    def choices(self, view: Knowledge) -> Sequence[Action]:
        """The legal actions. Raises `GameError` if there is nothing to think about."""

    @abstractmethod
    def seconds(self, level: str) -> float:
        """How long the level means to think. Raises `GameError` if there is no such level."""

    def gives_action(self, level: str) -> bool:
        """Whether the level's answer is just an action, so that a forced one needs no search."""
        return True

    def trouble(self) -> str | None:
        """A sentence for the player, if a fault of the install weakens them."""
        return None

    @abstractmethod
    def ponder(self, question: Question[Knowledge, Action], cancelled: Cancelled) -> object:
        """In the opponents' process."""

    @abstractmethod
    def stand_in(self, question: Question[Knowledge, Action]) -> object:
        """A quick answer, for when that process gives none."""

    @abstractmethod
    def line(self, hint: Any) -> tuple[Action, ...]:  # noqa: ANN401
        """The actions that an answer to `HINT` advises."""


def level_among(levels: Mapping[str, Level], name: str) -> Level:
    if name not in levels:
        raise GameError(f"{quoted(name)} is not a level; choose from {', '.join(levels)}.")
    return levels[name]
