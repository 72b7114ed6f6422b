"""The contract between a game's rules and everything that plays, shows or saves it."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from game.core.rng import Rng

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
Knowledge = TypeVar("Knowledge")


class Step(msgspec.Struct, Generic[Event, State], frozen=True, gc=False):
    """One thing that happened, and how things stood just after it."""

    event: Event
    after: State


class Engine(Protocol[State, Action, Event, Knowledge]):
    """Deterministic rules over immutable states. A seat of `None` is an onlooker."""

    @property
    def name(self) -> str: ...

    def seats(self, state: State) -> int: ...

    def mover(self, state: State) -> int | None:
        """The seat that must act, or `None` once the game is over."""

    def legal_actions(self, state: State) -> Sequence[Action]: ...

    def apply(self, state: State, action: Action) -> Sequence[Step[Event, State]]:
        """At least one step, the last with the new state. Raises `IllegalActionError`."""

    def observe(self, state: State, seat: int | None) -> Knowledge:
        """All that the seat could deduce, and nothing else."""

    def sample(self, knowledge: Knowledge, rng: Rng) -> State:
        """A state that fits the knowledge."""

    def witness(self, event: Event, seat: int | None) -> Event:
        """The event as the seat may see it."""

    def tells_secret(self, step: Step[Event, State]) -> bool:
        """Whether undoing this step would leave a player knowing too much."""

    def parse_action(self, text: str) -> Action:
        """The reverse of `str(action)`. Raises `MalformedActionError`."""

    def describe(self, knowledge: Knowledge) -> dict[str, Any]:
        """The `view` of the JSON protocol."""

    def restore(self, snapshot: object) -> State:
        """A state from `msgspec.to_builtins` data. Raises `ImpossibleStateError`."""
