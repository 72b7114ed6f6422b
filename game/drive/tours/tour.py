"""A part of the self-test: checks that drive the real scenes, and photograph them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from game.drive.driver import Driver
from game.ui.theme import STAGE

CORNER = STAGE.right - 2, STAGE.bottom - 2  # where the pointer is on nothing


class Tour(ABC):
    """It starts and ends at the menu."""

    def __init__(self, driver: Driver, shots: Path | None) -> None:
        self._driver, self._shots = driver, shots

    @abstractmethod
    def checks(self) -> Sequence[Callable[[], None]]:
        """In order. The docstring of each says what it shows."""

    def _shoot(self, name: str, after: float = 0.6) -> None:
        self._driver.wait(after)
        if self._shots:
            self._driver.photograph(self._shots / f"{name}.png")
