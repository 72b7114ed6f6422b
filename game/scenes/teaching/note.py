"""Stops the game to explain a part of it, which stays lit while the rest dims."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.scenes.client import Client
from game.scenes.teaching.slip import Slip
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.input.inputs import Command, Input
from game.ui.motion.tween import Tween
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls

_GUARD_SECONDS = 0.4  # a click that was meant to hurry the game must not dismiss it unread
_DIMMED = "#78728a"


class Answer(NamedTuple):
    name: str
    act: Callable[[], None] | None = None  # besides closing the note


class Note(Scene):
    is_overlay = True

    def __init__(
        self,
        client: Client,
        slip: Slip,
        lit: Sequence[FRect],
        onward: Answer,
        away: Answer,
        *,
        spared: FRect | None = None,
    ) -> None:
        self._client, self.slip = client, slip
        self.lit = [each.inflate(10, 10) for each in lit]
        self._guard = Tween(_GUARD_SECONDS)
        slip.lay([spared, *lit] if spared else lit)
        self.controls = Controls(self._button(onward, 130, True), self._button(away, 150, False))
        client.audio.play(Sound.PAGE)

    def _button(self, answer: Answer, width: float, is_main: bool) -> Button:
        def press() -> None:
            if self.is_ready:
                self._client.stack.pop()
                if answer.act:
                    answer.act()

        return Button(answer.name, self.slip.button(width, is_main=is_main), press, primary=is_main)

    @property
    def is_ready(self) -> bool:
        return self._guard.done

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.is_ready else Pace.AMBIENT

    def update(self, seconds: float) -> None:
        self._guard.update(seconds)

    def handle(self, given: Input) -> None:
        if given in (Command.CONFIRM, Command.PROCEED, Command.BACK):
            self.controls.widgets[0].activate()
        else:
            self.controls.handle(given)

    def veiled(self, canvas: Canvas) -> Surface:
        shade = Surface(canvas.size).convert()
        shade.fill(_DIMMED)
        for rect in self.lit:
            area = canvas.to_pixels(rect.topleft), (canvas.pixels(rect.w), canvas.pixels(rect.h))
            pygame.draw.rect(shade, "white", area, border_radius=canvas.pixels(10))
        shade.blit(canvas.surface, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return shade

    def draw(self, canvas: Canvas) -> None:
        for rect in self.lit:
            canvas.box(rect, None, theme.HINT, radius=10, line=3)
        self.slip.draw(canvas)
        self.controls.draw(canvas)
