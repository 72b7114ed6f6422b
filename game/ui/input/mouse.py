"""Puts back the press that SDL drops.

If the left button comes up where the window cannot see it, as when that was minimised in mid-drag,
SDL believes that it is still down, and does not report it going down again.
"""

import pygame

from game.ui.input.inputs import LEAVING
from game.ui.theme import Point

_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Mouse:
    def __init__(self) -> None:
        self._was_left = False  # the window was, with the button down
        self._is_stuck = False  # and the button has come up unseen

    def lost_press(self, event: pygame.Event) -> Point | None:
        """Where the button went down unreported, just before this event."""
        if event.type in LEAVING:
            self._was_left = pygame.mouse.get_pressed()[0]
        if not self._was_left:
            return None
        at: Point | None = None
        if event.type in _CLICKS and event.button == pygame.BUTTON_LEFT:
            at = event.pos if self._is_stuck and event.type == pygame.MOUSEBUTTONUP else None
        elif self._is_stuck and event.type == pygame.MOUSEMOTION and _is_really_down():
            at = event.pos[0] - event.rel[0], event.pos[1] - event.rel[1]
        else:
            self._is_stuck |= pygame.mouse.get_pressed()[0] and not _is_really_down()
            return None
        self._was_left = self._is_stuck = False
        return at


def _is_really_down() -> bool:
    return pygame.mouse.get_pressed(desktop=True)[0]
