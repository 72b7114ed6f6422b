"""What a search needs to know of a game."""

from collections.abc import Hashable, Sequence
from typing import Protocol, TypeVar

State = TypeVar("State", bound=Hashable)
Move = TypeVar("Move")


class Game(Protocol[State, Move]):
    """A game for any number of seats, over immutable states.

    A seat may make several moves in a row, but not endlessly. Together they are its *turn*.
    """

    def mover(self, state: State) -> int | None:
        """The seat that must move, or `None` once the game is over."""

    def moves(self, state: State) -> Sequence[Move]:
        """The moves worth searching, likeliest first; at least one until the game is over."""

    def successor(self, state: State, move: Move) -> State: ...

    def values(self, state: State) -> Sequence[float]:
        """The state's worth to each seat, from 0 to 1; an estimate until the game is over."""
