"""What the player did, whatever the device. Points are in stage units."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

import pygame

from game.ui.theme import Point


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Focus(Hover):
    """The keys or the gamepad point at something."""

    is_led: bool = False  # the scene chose it, not the player


@dataclass(frozen=True)
class Press:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Scroll:
    up: int

    @property
    def pages(self) -> int:
        """One on, one back, or none for a sideways scroll."""
        return (self.up < 0) - (self.up > 0)


@dataclass(frozen=True)
class Typed:
    """Text for a field. With no field in focus, the character of a key that has no command."""

    text: str


@dataclass(frozen=True)
class Dropped:
    """A file, dragged onto the window."""

    path: Path


class Command(StrEnum):
    """The values are stored in the settings, with the keys that the player has bound."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    PROCEED = auto()
    BACK = auto()
    DROP = auto()
    ERASE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    TRACKER = auto()
    JOURNAL = auto()
    EARLIER = auto()
    LATER = auto()
    HELP = auto()
    FULLSCREEN = auto()


Input = Hover | Press | Release | Scroll | Typed | Dropped | Command

NOWHERE = (-1e6, -1e6)
HEADINGS = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}
STEPS = {*HEADINGS, Command.NEXT, Command.PREVIOUS}  # these move the focus
# After these, the window is not told when a key or a button comes up.
LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


def ends_drag(event: pygame.Event) -> bool:
    """Whether the left button, if it seems to be down, cannot be trusted to come up."""
    if event.type == pygame.MOUSEMOTION:
        return hasattr(event, "buttons") and not event.buttons[0]
    return event.type in LEAVING


def translate(event: pygame.Event, to_stage: Callable[[Point], Point]) -> Input | None:
    """Of the mouse, typed text and dropped files."""
    match event.type:
        case pygame.MOUSEMOTION:
            return Hover(to_stage(event.pos))
        case pygame.WINDOWLEAVE:
            return Hover(NOWHERE)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Press(to_stage(event.pos))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Release(to_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return Command.DROP
        case pygame.MOUSEWHEEL:
            return Scroll(event.y)
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.DROPFILE:
            return Dropped(Path(event.file))
    return None
