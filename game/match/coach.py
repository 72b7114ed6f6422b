"""All that a session may ask about a teaching game, so that it need not name the game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic

from game.core.engine import Action, Event, Knowledge, State
from game.match.match import Match


@dataclass(frozen=True)
class Turn(Generic[Action, Knowledge]):
    done: int  # the match's actions before it
    view: Knowledge  # its player's, as it began
    played: tuple[Action, ...]


@dataclass(frozen=True)
class Blunder(Generic[Action, Knowledge]):
    turn: Turn[Action, Knowledge]
    reply: tuple[Action, ...]  # the play expected after it; none if it ended the game
    better: tuple[Action, ...]  # a whole turn, in its place
    words: str  # what it allows, and what the better turn would do
    answer: Any  # the search's, which serves as a hint for `turn.view`


class Coach(ABC, Generic[State, Action, Event, Knowledge]):
    level: str  # what the bots are asked, about a turn

    @abstractmethod
    def finished_turn(
        self, match: Match[State, Action, Event, Knowledge]
    ) -> Turn[Action, Knowledge] | None:
        """The turn that the last action completed, if there is anything in it to weigh."""

    @abstractmethod
    def blunder(
        self,
        match: Match[State, Action, Event, Knowledge],
        turn: Turn[Action, Knowledge],
        answer: Any,  # noqa: ANN401
    ) -> Blunder[Action, Knowledge] | None: ...
