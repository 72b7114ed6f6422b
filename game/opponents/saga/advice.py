"""What a search thinks of a position, for hints and for the review of a game."""

from dataclasses import dataclass

from game.saga.actions import Action


@dataclass(frozen=True)
class Advice:
    line: tuple[Action, ...]  # the next action, and how the turn would go on
    chances: tuple[float, ...]  # each seat's, of winning after it
    is_certain: bool = False  # the search saw to the end of the game
