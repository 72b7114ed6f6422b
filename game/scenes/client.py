"""The running program: its window, scenes, files and opponents, and the loop that turns them."""

import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import Self

import pygame

from game.core.engine import Action, Event, Knowledge, State
from game.match.games import kind_of
from game.match.lesson import Lesson
from game.match.match import Match
from game.opponents.process.worker import Thinker
from game.profile.session import Session
from game.profile.settings import MAGNIFICATION, Settings, Speed
from game.profile.storage import Storage
from game.ui import memory
from game.ui.input.devices import Devices
from game.ui.input.inputs import STEPS, Command, Input, Press, Scroll, ends_drag, translate
from game.ui.input.keys import Keymap
from game.ui.input.mouse import Mouse
from game.ui.motion.effects import Effects
from game.ui.scene import Pace, Stack
from game.ui.sound.audio import Audio
from game.ui.sound.sounds import Sound
from game.ui.theme import STAGE, Point
from game.ui.widgets import keycaps
from game.ui.widgets.toast import Toast
from game.ui.window import Window

_LONGEST_FRAME = 0.05  # after a stall, animations resume instead of jumping
_NAP_MS = 250
_PAINTING = 0.005  # seconds into a frame, after which a picture that can wait does
_LAST_WRITES = 0.3  # seconds that quitting waits before it shows what it is waiting for
_NOTICES = STAGE.centerx, 48
_SCROLLS: dict[Input, Input] = {Command.EARLIER: Scroll(1), Command.LATER: Scroll(-1)}


class Client:
    def __init__(self, window: Window, storage: Storage) -> None:
        self.window = window
        self.storage = storage
        self.thinker = Thinker()
        self.audio = Audio(storage.settings.volume)
        self.devices = Devices(Keymap(storage.settings.keys))
        self._mouse = Mouse()
        self.stack = Stack()
        self.toast: Toast | None = None
        self._toasts = Effects()
        self._waiting: list[tuple[str, Point]] = []
        self._told: set[str] = set()  # once is enough
        self._minimised = False
        self._last_event = pygame.NOEVENT
        self.ask_to_quit: Callable[[bool], None] | None = None  # takes whether anyone is looking
        self.is_quitting = False  # the question is open
        self._clock = pygame.Clock()
        self._obey()

    def __enter__(self) -> Self:
        self._closing = ExitStack()
        self._closing.enter_context(memory.tamed())
        for part in (self.window, self.devices.pads, self.audio, self.thinker, self.storage):
            self._closing.callback(part.close)
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def start_sound(self) -> None:
        """Once the first frame shows, since a sound device may be slow to answer."""
        self.audio.start()
        self.audio.accompany(0, self.stack.tune, self.settings.music)

    def say(self, sentence: str, at: Point = _NOTICES) -> None:
        self.toast = Toast(sentence, at)
        self._toasts.drop()
        self._toasts.add(self.toast)

    def tell(self, sentence: str, at: Point = _NOTICES) -> None:
        """Says it once what is being said now is over, so that nothing is talked over."""
        if (sentence, at) not in self._waiting:
            self._waiting.append((sentence, at))

    @property
    def is_speaking(self) -> bool:
        return self._toasts.busy

    def session(
        self,
        match: Match[State, Action, Event, Knowledge],
        at: Point = _NOTICES,
        lesson: Lesson | None = None,
    ) -> Session[State, Action, Event, Knowledge]:
        """Opens a match. `at` is where to say that another game has made way for it."""
        if not match.moves and match.history_lost:
            self.say("This save's earlier moves no longer fit the rules, so undo starts from here.")
        if (trouble := kind_of(match).bots.trouble()) and trouble not in self._told:
            self._told.add(trouble)
            self.tell(trouble, at)
        on_displaced = partial(self.tell, "Your unfinished game is kept under Saved games.", at)
        return Session(self.storage, self.thinker, match, lesson, on_displaced)

    def quit(self, *, is_attended: bool = True) -> None:
        """At once if everything is saved, and otherwise after saying what is not."""
        self.storage.flush(0 if self.is_quitting else _LAST_WRITES)
        if self.stack and self.ask_to_quit and self.storage.unsaved:
            self.ask_to_quit(is_attended and not self._minimised)
        else:
            self.stack.clear()

    @property
    def is_minimised(self) -> bool:
        return self._minimised

    @property
    def settings(self) -> Settings:
        return self.storage.settings

    @property
    def text_size(self) -> float:
        return MAGNIFICATION[self.settings.text_size]

    def change(self, **settings: object) -> None:
        self.storage.change_settings(**settings)
        self._obey()

    def set_speed(self, speed: Speed) -> None:
        self.change(speed=speed)

    def _obey(self) -> None:
        settings = self.settings
        self.window.set_fullscreen(settings.fullscreen)
        self.audio.volume = settings.volume
        self.stack.is_calm = settings.reduced_motion
        self.devices.keymap = Keymap(settings.keys)

    def key(self, command: Command) -> str:
        """What to press for it, for use in a sentence."""
        return self.devices.name(command) or self.devices.keymap.name(command)

    def with_keys(self, words: str) -> str:
        """Names what to press in place of each `{command}`."""
        return re.sub(r"\{(\w+)\}", lambda found: self.key(Command(found[1])), words)

    @property
    def pace(self) -> Pace:
        if self._minimised and not self.is_quitting:
            return Pace.STILL
        if self.window.canvas.allowance.is_behind:
            return Pace.BUSY
        music = self.audio.music
        ticks = self.is_speaking or self.devices.is_held or (music and music.is_changing)
        return max(self.stack.pace, Pace.AMBIENT if ticks else Pace.STILL)

    def wants_frame(self) -> bool:
        """Whether anything would change with no input."""
        self._report_news()
        return self._catch_up() or self.pace is not Pace.STILL

    def run(self) -> None:
        self._clock = pygame.Clock()
        while self.stack:
            self.tick()

    def tick(self) -> None:
        """One frame when it is due, or else a nap."""
        self.window.keep_awake(self.devices.is_pad_in_hand)  # the system overlooks gamepads
        events = []
        if not self.wants_frame():
            events.append(pygame.event.wait(_NAP_MS))
            if events[0].type == pygame.NOEVENT:
                return
        seconds = self._clock.tick(self.pace or Pace.BUSY) / 1000
        with self.on_time():
            self.frame([*events, *pygame.event.get()], min(seconds, _LONGEST_FRAME))

    def on_time(self) -> AbstractContextManager[None]:
        """For one frame, which leaves to the next ones what it has no time to paint."""
        return self.window.canvas.allowance.of(_PAINTING)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        self.advance(events, seconds)
        if self.stack and not self._minimised:
            self.draw()
            self.window.flip()

    def advance(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for event in events:
            self._dispatch(event)
        if repeated := self.devices.repeat(seconds):
            self._give(repeated)
        self.stack.update(seconds)
        self.window.take_text(bool(self.stack) and self.stack.top.controls.is_typing)
        self.audio.accompany(seconds, self.stack.tune, self.settings.music)
        self._toasts.update(seconds)

    def draw(self) -> None:
        canvas = self.window.canvas
        canvas.text_size, canvas.is_calm = self.text_size, self.settings.reduced_motion
        self.stack.draw(canvas)
        if focus := self.stack.focus:
            keycaps.draw_focus(canvas, focus, self.stack.top.spots(), self.devices)
        self._toasts.draw(canvas)

    def _report_news(self) -> None:
        if self.is_speaking or self.is_quitting:
            return
        if notice := self.storage.take_notice():
            self.say(notice)
        elif self._waiting:
            self.say(*self._waiting.pop(0))

    def _catch_up(self) -> bool:
        """With what has been read in the background. Says whether there was anything."""
        if is_stale := bool(self.stack) and self.storage.take_staleness():
            self._obey()
            self.stack.top.refresh()
        return is_stale

    def _dispatch(self, event: pygame.Event) -> None:
        self.audio.notice(event)
        if at := self._mouse.lost_press(event):
            self._give(Press(self.window.to_stage(at)))
        if ends_drag(event):
            self.stack.let_go()
        before, self._last_event = self._last_event, event.type
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            # A `QUIT` that does not follow the window's closing may be a signal.
            self.quit(is_attended=pygame.WINDOWCLOSE in (before, event.type))
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
            self.devices.let_go()
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED):
            self._minimised = False
        elif self.stack:
            meant = self.devices.read(event, is_typing=self.stack.top.controls.is_typing)
            if given := meant or translate(event, self.window.to_stage):
                self._give(given)

    def _give(self, given: Input) -> None:
        stack, before = self.stack, self.stack.focus
        if given is Command.FULLSCREEN:
            self.change(fullscreen=not self.settings.fullscreen)
        elif self.devices.on_gamepad and not stack.is_steered and isinstance(given, Command):
            stack.steer()
            if given is not Command.CONFIRM and given not in STEPS:
                self._give(given)
        else:
            stack.handle(_SCROLLS.get(given, given))
            if given in STEPS and stack.focus != before:
                self.audio.play(Sound.TICK)
