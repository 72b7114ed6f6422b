"""Turns the events of the keys and gamepads into commands, and repeats those that are held."""

import time
from collections.abc import Callable, Hashable

import pygame

from game.ui.input import gamepad, keys
from game.ui.input.inputs import LEAVING, STEPS, Command, Typed

_REPEATED = {*STEPS, Command.ERASE, Command.EARLIER, Command.LATER}
_FIRST_REPEAT, _REPEAT = 0.38, 0.08
_PAD_SECONDS = 300  # a gamepad that was touched so lately is still in someone's hands
_LETTING_GO = (*LEAVING, pygame.CONTROLLERDEVICEREMOVED)


def _scancode(event: pygame.Event) -> int:
    return getattr(event, "scancode", pygame.KSCAN_UNKNOWN)  # a posted event may have none


class Devices:
    def __init__(self, keymap: keys.Keymap) -> None:
        self.keymap = keymap
        self.pads = gamepad.Gamepads()
        self.on_gamepad = False  # it was used last
        self.listener: Callable[[str], None] | None = None  # gets the next chord, for binding
        self._held: tuple[Hashable, Command] | None = None
        self._wait = 0.0
        self._pad_rests_at = 0.0

    @property
    def is_held(self) -> bool:
        return self._held is not None

    @property
    def is_pad_in_hand(self) -> bool:
        return self.on_gamepad and time.monotonic() < self._pad_rests_at

    def name(self, command: Command) -> str | None:
        """What to press for it, on the device in use."""
        if self.on_gamepad:
            return gamepad.NAMES.get(command)
        return self.keymap.name(command) if command in keys.USUAL else None

    def let_go(self) -> None:
        self._held = None

    def read(self, event: pygame.Event, *, is_typing: bool) -> Command | Typed | None:
        if event.type in _LETTING_GO:
            self.let_go()
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.on_gamepad = False
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            given = self._meaning(event, is_typing) if event.type == pygame.KEYDOWN else None
            if isinstance(given, Typed):
                return given
            # By its place, since the layout may change while it is held.
            return self._press(_scancode(event) or event.key, given)
        if stroke := self.pads.read(event):
            self.on_gamepad |= stroke.command is not None
            self._pad_rests_at = time.monotonic() + _PAD_SECONDS
            return self._press(*stroke)
        return None

    def repeat(self, seconds: float) -> Command | None:
        self._wait -= seconds
        if self._held is None or self._wait > 0:
            return None
        self._wait = _REPEAT
        return self._held[1]

    def _meaning(self, event: pygame.Event, is_typing: bool) -> Command | Typed | None:
        chord = self.keymap.chord(event.key, _scancode(event), event.mod)
        character = chord and keys.character(chord, _scancode(event))
        if chord is None or (is_typing and character):
            return None
        if listener := self.listener:
            self.listener = None
            listener(chord)
            return None
        return self.keymap.command(chord) or (Typed(character) if character else None)

    def _press(self, source: Hashable, command: Command | None) -> Command | None:
        if command in _REPEATED:
            self._held, self._wait = (source, command), _FIRST_REPEAT
        elif command or (self._held and self._held[0] == source):
            self._held = None
        return command
