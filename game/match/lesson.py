"""A lesson in progress: a real match, and how far its script has come."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.content import teaching
from game.match.match import Match


class Lesson:
    """Finishing it ticks off the lesson that it names, if any."""

    def __init__(
        self, script: teaching.Script, match: Match[Any, Any, Any, Any], name: str | None
    ) -> None:
        self.script, self.match, self.name = script, match, name
        self.index = 0  # of the step
        self._done = 0  # of its actions
        self._replies = deque(self.script.replies)

    @property
    def step(self) -> teaching.Step | None:
        """`None` once it is over."""
        return self.script.step[self.index] if self.index < len(self.script.step) else None

    @property
    def is_last(self) -> bool:
        return self.index == len(self.script.step) - 1

    @property
    def awaited(self) -> tuple[str, ...]:
        """The actions that the player has still to take in this step."""
        return self.step.do[self._done :] if self.step else ()

    def allows(self, plan: Sequence[object]) -> bool:
        return tuple(map(str, plan)) == self.awaited[: len(plan)]

    def witness(self, action: object) -> None:
        """Of any action that the player's seat takes."""
        if self.allows([action]):
            self._done += 1
            if not self.awaited:
                self.turn_page()

    def turn_page(self) -> None:
        self.index, self._done = self.index + 1, 0

    def reply(self) -> str:
        return self._replies.popleft()
