"""All that shared code may ask about a game, so that none of it has to name one."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from ai.limit import Limit
from game.core.engine import Action, Engine, Event, Knowledge, State
from game.match.coach import Coach
from game.match.ladder import Ladder
from game.match.lesson import Lesson
from game.match.match import Match
from game.opponents.asking import Bots
from game.spellsaga.cards.deck import Deck


class Summary(NamedTuple):
    """Of a finished game, for the statistics."""

    deck: str  # empty in a game that has none
    level: str  # the difficulty; or the strongest computer, and empty if there was none
    won: bool  # by any human
    length: int  # in the game's `unit`
    tied: bool = False  # the win is shared


class GameKind(ABC, Generic[State, Action, Event, Knowledge]):
    """Each game has one, and `game.match.games` lists them."""

    name: str  # in commands, requests and files
    title: str
    unit: str  # of a game's length
    autosave: str  # its file's name
    has_campaign = False
    ladder: Ladder | None = None  # with one, its games can be rated, and resigned
    coach: Coach[State, Action, Event, Knowledge] | None = None  # with one, it has teaching games
    bots: Bots[Knowledge, Action]
    request: type[Struct]  # the fields of the protocol's `new`

    @abstractmethod
    def new(self, request: Any) -> Match[State, Action, Event, Knowledge]: ...  # noqa: ANN401

    @abstractmethod
    def first_lesson(self) -> Lesson: ...

    @abstractmethod
    def engine(self, deck: Deck | None) -> Engine[State, Action, Event, Knowledge]:
        """For a save that holds these cards. Raises `ImpossibleStateError`."""

    def deck(self, match: Match[State, Action, Event, Knowledge]) -> Deck | None:
        """The cards that a save must hold."""
        return None

    @abstractmethod
    def formality(self, view: Knowledge) -> Action | None:
        """The mover's action, if they have nothing to decide or see. It is taken for them."""

    def unasked(self, match: Match[State, Action, Event, Knowledge], state: State) -> Action | None:
        """A formality at this position of the match, where the way to it may count too."""
        return self.formality(match.engine.observe(state, match.engine.mover(state)))

    def is_decision(self, match: Match[State, Action, Event, Knowledge], state: State) -> bool:
        """Whether undo should stop here."""
        return match.engine.mover(state) in match.humans and not self.unasked(match, state)

    @abstractmethod
    def position(self, view: Knowledge) -> dict[str, Any]:
        """What the engine protocol, and the arena, tell a program about the game."""

    @abstractmethod
    def advice(self, view: Knowledge, limit: Limit, seed: int) -> dict[str, Any]:
        """The hint, as the engine protocol gives it. With an empty limit, its own budget holds."""

    @abstractmethod
    def progress(self, match: Match[State, Action, Event, Knowledge]) -> str:
        """How far it has come, in a line for the list of saves."""

    @abstractmethod
    def summary(self, match: Match[State, Action, Event, Knowledge]) -> Summary: ...


AnyKind = GameKind[Any, Any, Any, Any]
