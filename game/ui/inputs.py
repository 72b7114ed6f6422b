"""What the player did, whatever the device. Points are in stage units."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import pygame

from game.ui.theme import Point


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Press:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Scroll:
    up: int


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    """A file, dragged onto the window."""

    path: Path


class Command(Enum):
    CONFIRM = auto()
    PROCEED = auto()
    BACK = auto()
    DROP = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ERASE = auto()
    UNDO = auto()
    REDO = auto()
    HELP = auto()
    FULLSCREEN = auto()


Input = Hover | Press | Release | Scroll | Typed | Dropped | Command

NOWHERE = (-1e6, -1e6)

_KEYS = {
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.PROCEED,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_DOWN: Command.NEXT,
    pygame.K_RIGHT: Command.NEXT,
    pygame.K_UP: Command.PREVIOUS,
    pygame.K_LEFT: Command.PREVIOUS,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULLSCREEN,
}


def translate(event: pygame.Event, to_stage: Callable[[Point], Point]) -> Input | None:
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
        case pygame.KEYDOWN:
            return _command(event.key, event.mod)
    return None


def _command(key: int, modifiers: int) -> Command | None:
    shift = modifiers & pygame.KMOD_SHIFT
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        undo = Command.REDO if shift else Command.UNDO
        return {pygame.K_z: undo, pygame.K_y: Command.REDO}.get(key)
    if modifiers & pygame.KMOD_ALT:
        return Command.FULLSCREEN if key == pygame.K_RETURN else None
    return Command.PREVIOUS if shift and key == pygame.K_TAB else _KEYS.get(key)
