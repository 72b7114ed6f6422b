"""The controls of a replay: step back, run or pause, step on, and a slider over every move."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.match.replay import Replay
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command, Input, Press, Release, Scroll
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.slider import Slider

_TALLY = 130


class ReplayBar:
    """`on_jump` shows the replay's position at once. Scenes that take turns can share one bar."""

    def __init__(self, replay: Replay[Any, Any, Any, Any], on_jump: Callable[[], None]) -> None:
        self._replay, self.on_jump = replay, on_jump
        self.is_held = False  # the pointer may be dragging the slider
        self.last_used: Command | None = Command.PROCEED  # its shortcut; the slider has none
        self.rect = FRect()

    def widgets(self, rect: FRect) -> list[Widget]:
        self.rect, replay = rect, self._replay
        first = FRect(rect.x + 6, rect.y + 4, 44, rect.h - 8)

        def button(name: str, place: int, icon: str, act: Callable[[], None]) -> Button:
            shortcut = (Command.UNDO, Command.PROCEED, Command.REDO)[place]
            press = partial(self._use, shortcut, act)
            return Button(
                name, first.move(48 * place, 0), press, icon=f"ui/icons/{icon}", shortcut=shortcut
            )

        run, pause = button("Run", 1, "play", self._run), button("Pause", 1, "pause", self._pause)
        run.visible, pause.visible = lambda: not self._is_running, lambda: self._is_running
        track = FRect(first.x + 156, first.y, rect.w - 162 - _TALLY, first.h)
        length = max(1, replay.length)
        return [
            button("Step back", 0, "left", partial(self._step, -1)),
            run,
            pause,
            button("Step on", 2, "right", partial(self._step, 1)),
            _Timeline("Moves", track, lambda: replay.position / length, self._scrub, length),
        ]

    @property
    def _is_running(self) -> bool:
        return self._replay.is_running and self._replay.match.can_redo

    def leading(self, spots: list[Spot]) -> list[Spot]:
        """So that the focus stays where it was when one scene gives way to another."""
        return sorted(
            spots,
            key=lambda spot: (
                not (self.rect.contains(spot.rect) and spot.shortcut is self.last_used)
            ),
        )

    def notice(self, given: Input) -> None:
        if isinstance(given, Press | Release):
            self.is_held = isinstance(given, Press) and self.rect.collidepoint(given.at)
        elif isinstance(given, Scroll) and given.pages:
            self._step(given.pages)

    def _use(self, shortcut: Command, act: Callable[[], None]) -> None:
        self.last_used = shortcut
        act()

    def _seek(self, position: int) -> None:
        self._replay.seek(position)
        self.on_jump()

    def _scrub(self, share: float) -> None:
        self.last_used = None
        self._seek(round(share * self._replay.length))

    def _step(self, by: int) -> None:
        self._seek(self._replay.position + min(0, by))
        if by > 0:
            self._replay.step()

    def _run(self) -> None:
        if not self._replay.match.can_redo:
            self._seek(0)
        self._replay.is_running = True

    def _pause(self) -> None:
        self._replay.is_running = False

    def draw(self, canvas: Canvas) -> None:
        canvas.skin(PLAQUE, self.rect)
        words = f"Move {self._replay.position} of {self._replay.length}"
        at = self.rect.right - _TALLY / 2 - 4, self.rect.centery
        canvas.text(words, theme.SMALL, at, Align.CENTRE)


class _Timeline(Slider):
    def activate(self) -> None:
        """Unlike a volume, it has no off."""
