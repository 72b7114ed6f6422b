"""A pair of hands: posts input events to a real client, and turns its frames."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import pygame

from game.core.errors import GameError
from game.profile.settings import Telling
from game.profile.storage import Storage
from game.scenes.client import Client
from game.scenes.menu.main_menu import MainMenu
from game.ui.scene import Pace, Scene
from game.ui.theme import Point
from game.ui.window import Window

S = TypeVar("S", bound=Scene)

_PATIENCE = 60  # seconds; generous, since it only tells a hang from a slow machine


class CheckError(GameError):
    """The game did not do what it should."""


def expect(holds: object, what: str) -> None:
    if not holds:
        raise CheckError(f"A check failed: {what}.")


class Driver:
    def __init__(self, client: Client, frame_seconds: float = 0.05) -> None:
        self.client = client
        self.frame_seconds = frame_seconds
        self.posted = 0

    def scene(self, kind: type[S]) -> S:
        top = self.client.stack.top
        expect(isinstance(top, kind), f"{kind.__name__} should show, not {type(top).__name__}")
        assert isinstance(top, kind)
        return top

    def shows(self, kind: type[Scene]) -> bool:
        return isinstance(self.client.stack.top, kind)

    def frame(self) -> None:
        """Like a player, it lets a screen finish loading before it does anything more."""
        client, deadline = self.client, time.monotonic() + _PATIENCE
        client.frame(pygame.event.get(), self.frame_seconds)
        while client.stack and client.stack.top.is_loading:
            expect(time.monotonic() < deadline, "the screen never finished loading")
            time.sleep(0.005)
            client.frame([], 0)

    def wait(self, seconds: float) -> None:
        """Lets this much of the game's time pass, as fast as it can be drawn."""
        for _ in range(round(seconds / self.frame_seconds)):
            self.frame()

    def until(self, holds: Callable[[], object], what: str) -> None:
        """Turns only the frames that the real loop would, so a scene that dozes off is caught."""
        deadline = time.monotonic() + _PATIENCE
        while not holds():
            expect(time.monotonic() < deadline, f"{what} never came")
            if self.client.pace is not Pace.BUSY:
                time.sleep(0.03)  # leaves the core to an opponent who is thinking
            if self.client.wants_frame():
                self.frame()

    def hover(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._pointer(at))
        self.frame()

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.drag(at, at, button)

    def drag(self, start: Point, end: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._pointer(start))
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pointer(start), button=button)
        self.post(pygame.MOUSEMOTION, pos=self._pointer(end))
        self.post(pygame.MOUSEBUTTONUP, pos=self._pointer(end), button=button)
        self.frame()

    def press(self, name: str) -> None:
        """Clicks the top scene's widget of this name."""
        self.click(self.client.stack.top.controls[name].rect.center)

    def key(self, key: int, modifiers: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=modifiers)
        self.post(pygame.KEYUP, key=key, mod=modifiers)
        self.frame()

    def write(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()

    def post(self, kind: int, **fields: object) -> None:
        self.posted += 1
        pygame.event.post(pygame.Event(kind, fields))

    def photograph(self, path: Path) -> None:
        with path.open("wb") as file:
            pygame.image.save(self.client.window.canvas.surface, file, "shot.png")

    def _pointer(self, at: Point) -> Point:
        window = self.client.window
        x, y = window.canvas.to_pixels(at)
        return x / window.density, y / window.density


@contextmanager
def at_the_menu(home: Path, size: tuple[int, int], *, is_heard: bool = True) -> Iterator[Driver]:
    """Starts the game on any display, for a player who wants no notes, scenes or music."""
    window, storage = Window(size, unseen=True), Storage(home)
    storage.change_settings(explains=False, music=0, telling=Telling.JOURNAL)
    with Client(window, storage) as client:
        pygame.event.clear()
        client.stack.push(MainMenu(client))
        driver = Driver(client)
        driver.frame()
        if is_heard:
            client.start_sound()
        yield driver
