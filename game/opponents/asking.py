"""What asking a bot has in common in both games."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.core.engine import Action
from game.core.errors import GameError, quoted

Level = TypeVar("Level")


@dataclass(frozen=True)
class Answer(Generic[Action]):
    action: Action
    nodes: int


def level_among(levels: Mapping[str, Level], name: str) -> Level:
    if name not in levels:
        raise GameError(f"{quoted(name)} is not a level; choose from {', '.join(levels)}.")
    return levels[name]
