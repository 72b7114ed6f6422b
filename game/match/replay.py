"""Watching a finished match: running, stepping, or jumping to any move."""

from typing import Generic

from game.core.engine import Action, Event, Knowledge, State
from game.match.match import Match, Move


class Replay(Generic[State, Action, Event, Knowledge]):
    def __init__(self, finished: Match[State, Action, Event, Knowledge]) -> None:
        self.finished, self.match = finished, finished.rewound()
        self.length = len(finished.moves)
        self.is_running = True
        self._is_stepping = False

    @property
    def position(self) -> int:
        """How many moves have been made."""
        return len(self.match.moves)

    @property
    def is_due(self) -> bool:
        """Whether the next move is to be shown, once the screen is ready for it."""
        return (self.is_running or self._is_stepping) and self.match.can_redo

    def advance(self) -> Move[State, Action, Event]:
        self._is_stepping = False
        return self.match.redo()

    def step(self) -> None:
        self.is_running, self._is_stepping = False, self.match.can_redo

    def seek(self, position: int) -> None:
        """And stops there."""
        match, was_assisted = self.match, self.match.assisted
        self.is_running = self._is_stepping = False
        while self.position > max(0, position):
            match.undo()
        while self.position < min(self.length, position):
            match.redo()
        match.assisted = was_assisted  # looking back at a game does not change how it was played
