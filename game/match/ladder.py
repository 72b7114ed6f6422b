"""A game's ranked computer players, as a rating needs to know them."""

from abc import ABC, abstractmethod
from typing import Any

from game.match.match import Match


class Ladder(ABC):
    """Ranks count from 1."""

    @property
    @abstractmethod
    def highest(self) -> int:
        """The last rank that this install plays at its true strength."""

    @property
    @abstractmethod
    def step(self) -> float:
        """How often a rank beats the one below."""

    @abstractmethod
    def first_seat(self, rank: int) -> float:
        """How often the first seat wins an even game at this rank."""

    @abstractmethod
    def rank(self, level: str) -> int | None: ...

    @abstractmethod
    def level(self, rank: int) -> str: ...

    @abstractmethod
    def name(self, rank: int) -> str:
        """Of the character who holds it."""

    @abstractmethod
    def duel(self, rank: int, *, moves_first: bool) -> Match[Any, Any, Any, Any]:
        """A fresh deal for one human and this rank."""
