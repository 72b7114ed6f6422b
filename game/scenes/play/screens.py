"""All that the menus may ask about how a game is shown, so that none of them has to name one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.match.kind import AnyKind
from game.match.lesson import Lesson
from game.match.record import AnyMatch
from game.profile.statistics import Tally
from game.scenes.client import Client
from game.ui.drawing.canvas import Canvas


class Screens(ABC):
    """Each game has one, and `game.scenes.menu.opening` lists them."""

    kind: AnyKind
    pitch: str
    byline: str  # its designers, for the credits
    emblem: str
    vignette: str  # for its lesson
    contest: str  # what a row of its statistics stands for

    @abstractmethod
    def ways_in(self, client: Client) -> dict[str, Callable[[], None]]:
        """Its buttons in the main menu, by caption."""

    @abstractmethod
    def open(self, client: Client, match: AnyMatch) -> None:
        """Plays a match on, or replays it if it is over."""

    @abstractmethod
    def teach(self, client: Client, lesson: Lesson) -> None: ...

    def way_to_learn(self, client: Client) -> tuple[str, Callable[[], None]]:
        """The caption and the act of its last button in the main menu."""
        return "Lesson", lambda: self.teach(client, self.kind.first_lesson())

    @abstractmethod
    def draw_thumbnail(self, canvas: Canvas, view: Any, rect: FRect) -> None:  # noqa: ANN401
        """Of the public view, so that it gives no secret away."""

    @abstractmethod
    def rows(self, played: list[Tally]) -> list[Tally]:
        """Of its statistics, in order."""
