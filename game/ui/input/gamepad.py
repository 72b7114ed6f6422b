"""Gamepads, which may come and go at any time. All of them steer the one focus."""

from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.input.inputs import Command

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.PROCEED,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Command.HELP,
}
NAMES = {
    Command.CONFIRM: "A",
    Command.BACK: "B",
    Command.PROCEED: "X",
    Command.HINT: "Y",
    Command.PREVIOUS: "LB",
    Command.NEXT: "RB",
    Command.UNDO: "LT",
    Command.REDO: "RT",
    Command.HELP: "View",
}
_AXES = {  # what each gives when pushed back, and forth
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Command.EARLIER, Command.LATER),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Command.UNDO),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Command.REDO),
}
_PUSHED, _RETURNED = 20_000, 12_000  # of 32,767; far apart, so that a trembling stick is one push


class Stroke(NamedTuple):
    """A button or a stick has gone down, or with no command has come back."""

    source: tuple[int, ...]
    command: Command | None


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: dict[tuple[int, ...], Command | None] = {}

    def start(self) -> None:
        """SDL then announces each one that is plugged in."""
        with suppress(pygame.error):
            controller.init()

    def close(self) -> None:
        self._open.clear()
        controller.quit()

    def read(self, event: pygame.Event) -> Stroke | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._reopen()
            case pygame.CONTROLLERBUTTONDOWN:
                return Stroke((event.instance_id, event.button), BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                return Stroke((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._lean((event.instance_id, -1, event.axis), event.value)
        return None

    def _lean(self, source: tuple[int, ...], value: int) -> Stroke | None:
        if _RETURNED <= abs(value) < _PUSHED:
            return None
        command = _AXES[source[-1]][value > 0] if abs(value) >= _PUSHED else None
        before, self._pushed[source] = self._pushed.get(source), command
        return None if command is before else Stroke(source, command)

    def _reopen(self) -> None:
        """From SDL's own list, since an event may be repeated or name a pad that has gone."""
        self._pushed.clear()
        self._open = [pad for pad in self._open if pad.attached()]
        for index in range(controller.get_count() if controller.get_init() else 0):
            with suppress(pygame.error):
                if (pad := controller.Controller(index)) not in self._open:
                    self._open.append(pad)
