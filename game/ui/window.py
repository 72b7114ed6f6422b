"""The operating system's window, and the canvas that fits it."""

import os

import pygame

from game.core.errors import GameError
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.theme import STAGE, Point

TITLE = "Two Sagas"
MINIMUM = (800, 450)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class DisplayError(GameError):
    """There is no screen to play on."""


class Window:
    def __init__(self, size: tuple[int, int] | None = None, *, unseen: bool = False) -> None:
        """`unseen` allows a machine with no display, on which SDL would otherwise play blind."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Copying a finished frame is quicker than passing it through a software OpenGL.
        if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        try:
            pygame.display.init()
            chosen = unseen or os.environ.get("SDL_VIDEODRIVER")
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not chosen:
                raise DisplayError("There is no display to open a window on.")
            self._window = pygame.Window(
                TITLE, size or _fitting_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise DisplayError(f"The window could not be opened: {error}.") from error
        self._window.minimum_size = MINIMUM
        self._window.set_icon(pictures.load("icon"))
        self._canvas = Canvas(self._window.get_surface())
        self._fullscreen = False
        self._takes_text = False
        pygame.key.stop_text_input()  # SDL begins with it on, and with the screen saver off
        self.keep_awake(False)

    @property
    def canvas(self) -> Canvas:
        surface = self._window.get_surface()
        if surface.size != self._canvas.size:
            self._canvas = Canvas(surface)
        self._canvas.surface = surface
        return self._canvas

    @property
    def density(self) -> float:
        """Pixels for each unit of the pointer's position: 2 on a Retina display."""
        return self.canvas.size[0] / self._window.size[0]

    def to_stage(self, pointer: Point) -> Point:
        density = self.density
        return self.canvas.to_stage((pointer[0] * density, pointer[1] * density))

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, on: bool) -> None:
        if on and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not on:
            self._window.set_windowed()
        self._fullscreen = on

    def take_text(self, on: bool) -> None:
        """Meanwhile an input method may have the keys, and a tablet shows its keyboard."""
        if on != self._takes_text:
            self._takes_text = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def keep_awake(self, on: bool) -> None:
        """Holds off the screen saver."""
        pygame.display.set_allow_screensaver(not on)

    def restore(self) -> None:
        self._window.restore()

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitting_size() -> tuple[int, int]:
    """The stage, grown on a large desktop and shrunk on one that is too small for it."""
    width, height = pygame.display.get_desktop_sizes()[0]
    fit = min(width / STAGE.w, height / STAGE.h)
    scale = max(min(fit, 1), fit * 0.8)
    return round(STAGE.w * scale), round(STAGE.h * scale)
