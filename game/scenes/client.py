"""The running program: its window, scenes, files and opponents, and the loop that turns them."""

from collections.abc import Iterable
from contextlib import ExitStack
from typing import Self

import pygame
from msgspec.structs import replace

from game.match.record import AnyMatch
from game.match.settings import Speed
from game.match.storage import Storage
from game.opponents.worker import Thinker
from game.ui.audio import Audio
from game.ui.effects import Effects
from game.ui.inputs import Command, translate
from game.ui.scene import Pace, Stack
from game.ui.theme import STAGE, Point
from game.ui.toast import Toast
from game.ui.window import Window
from saves.errors import SaveError

_LONGEST_FRAME = 0.05  # after a stall, animations resume instead of jumping
_NAP_MS = 250
_NOTICES = STAGE.centerx, 48


class Client:
    def __init__(self, window: Window, storage: Storage) -> None:
        self.window = window
        self.storage = storage
        self.thinker = Thinker()
        self.audio = Audio(storage.settings.volume)
        self.stack = Stack()
        self.toast: Toast | None = None
        self._toasts = Effects()
        self._waiting: list[str] = []
        self._minimised = False
        window.set_fullscreen(storage.settings.fullscreen)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with ExitStack() as closing:
            for part in (self.window, self.audio, self.thinker, self.storage):
                closing.callback(part.close)

    def say(self, sentence: str, at: Point = _NOTICES) -> None:
        self.toast = Toast(sentence, at)
        self._toasts.drop()
        self._toasts.add(self.toast)

    def tell(self, sentence: str) -> None:
        """Says it once what is being said now is over, so that nothing is talked over."""
        if sentence not in self._waiting:
            self._waiting.append(sentence)

    def receive(self, match: AnyMatch, at: Point = _NOTICES) -> None:
        """Before a match is opened: no other unfinished game is lost to it."""
        try:
            if not match.is_over and self.storage.make_room_for(match):
                self.say("Your unfinished game is kept under Saved games.", at)
        except SaveError as error:
            self.say(str(error))
        if not match.moves and match.history_lost:
            self.say("This save's earlier moves no longer fit the rules, so undo starts from here.")

    def set_speed(self, speed: Speed) -> None:
        self.storage.change_settings(replace(self.storage.settings, speed=speed))

    def set_volume(self, volume: float) -> None:
        self.audio.volume = volume
        self.storage.change_settings(replace(self.storage.settings, volume=volume))

    def set_fullscreen(self, on: bool) -> None:
        self.window.set_fullscreen(on)
        self.storage.change_settings(replace(self.storage.settings, fullscreen=on))

    @property
    def pace(self) -> Pace:
        if self._minimised:
            return Pace.STILL
        return max(self.stack.pace, Pace.AMBIENT if self._toasts.busy else Pace.STILL)

    def wants_frame(self) -> bool:
        """Whether anything would change with no input."""
        self._report_news()
        return self.pace is not Pace.STILL

    def run(self) -> None:
        clock = pygame.Clock()
        while self.stack:
            events = []
            if not self.wants_frame():
                events.append(pygame.event.wait(_NAP_MS))
                if events[0].type == pygame.NOEVENT:
                    continue
            seconds = clock.tick(self.pace or Pace.BUSY) / 1000
            self.frame([*events, *pygame.event.get()], min(seconds, _LONGEST_FRAME))

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for event in events:
            self._dispatch(event)
        self.stack.update(seconds)
        self._toasts.update(seconds)
        if self.stack and not self._minimised:
            canvas = self.window.canvas
            self.stack.draw(canvas)
            self._toasts.draw(canvas)
            self.window.flip()

    def _report_news(self) -> None:
        if self._toasts.busy:
            return
        if notice := self.storage.take_notice() or (self._waiting and self._waiting.pop(0)):
            self.say(notice)

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.clear()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED):
            self._minimised = False
        elif (given := translate(event, self.window.to_stage)) is Command.FULLSCREEN:
            self.set_fullscreen(not self.storage.settings.fullscreen)
        elif given is not None:
            self.stack.handle(given)
