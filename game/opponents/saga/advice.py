"""What a search thinks of a position, for hints and for the review of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.saga.actions import Action, End


@dataclass(frozen=True)
class Advice:
    line: tuple[Action, ...]  # the next action, and how the turn would go on
    chances: tuple[float, ...]  # each seat's, of winning after it
    is_certain: bool = False  # the search saw to the end of the game


def worth_telling(line: Sequence[Action]) -> tuple[Action, ...]:
    """Ending the turn goes without saying, unless it is the whole of the advice."""
    return (line[0], *(each for each in line[1:] if not isinstance(each, End)))
