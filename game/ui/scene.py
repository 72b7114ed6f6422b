"""Scenes, and the stack that decides which one is live."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable
from enum import IntEnum

from pygame import Surface

from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.input.cursor import Cursor, Spot
from game.ui.input.inputs import (
    NOWHERE,
    STEPS,
    Command,
    Dropped,
    Focus,
    Hover,
    Input,
    Press,
    Release,
)
from game.ui.motion.tween import Tween, smooth
from game.ui.sound.sounds import Tune
from game.ui.theme import DOZE_SECONDS, FADE_SECONDS, Point
from game.ui.widgets.controls import Controls


class Pace(IntEnum):
    """Frames a second that a scene needs."""

    STILL = 0
    AMBIENT = 30
    BUSY = 60


class Scene(ABC):
    is_overlay = False  # drawn over a frosted picture of the scene below
    has_way_on = False  # Space does one thing wherever the focus is, as ending a turn
    tune: Tune | None = None  # without one, that of the scene below plays on
    topic: str | None = None  # the chapter of the rules about it; likewise
    controls: Controls

    def spots(self) -> list[Spot]:
        """All that the focus can rest on now. It starts on the first."""
        return self.controls.spots()

    def aim(self, spot: Spot) -> Point:
        """Where a click would reach it."""
        return spot.rect.center

    def veiled(self, canvas: Canvas) -> Surface:
        """An overlay's background, made from the scene below, which has just been drawn."""
        return pictures.frosted(canvas.surface, "#787284")

    @property
    def decision(self) -> Hashable:
        """When this changes, the focus starts again."""
        return None

    @property
    def pace(self) -> Pace:
        return Pace.STILL

    @property
    def is_loading(self) -> bool:
        """Whether it is still waiting for something that is being read."""
        return False

    def refresh(self) -> None:  # noqa: B027
        """Something that is stored has changed, or can be read at last."""

    def resume(self) -> None:  # noqa: B027
        """The scene has come to the top of the stack, for the first time or again."""

    def pause(self) -> None:  # noqa: B027
        """The scene has been covered, or removed."""

    def let_go(self) -> None:
        """A press will have no release: what it holds goes back, and nothing is clicked."""
        self.controls.let_go()

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    def handle(self, given: Input) -> None:
        self.controls.handle(given)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Stack:
    """Only the top scene gets time and input. Every change cross-fades from the last frame."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._cursors: dict[Scene, Cursor] = {}
        self.is_steered = False  # by the keys or a gamepad, and not by the mouse
        self.is_calm = False
        self._pointer = NOWHERE
        self._is_pressed = False
        self._unattended = 0.0
        self._changed = False
        self._drawn = False
        self._fade: tuple[Surface, Tween] | None = None
        self._frost: Surface | None = None

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return tuple(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def tune(self) -> Tune | None:
        return next((scene.tune for scene in reversed(self._scenes) if scene.tune), None)

    @property
    def topic(self) -> str | None:
        return next((scene.topic for scene in reversed(self._scenes) if scene.topic), None)

    @property
    def focus(self) -> Spot | None:
        return self._cursors[self.top].spot if self.is_steered and self._scenes else None

    @property
    def in_transition(self) -> bool:
        return self._changed or self._fade is not None

    @property
    def pace(self) -> Pace:
        return Pace.BUSY if self.in_transition else self.top.pace

    @property
    def scenery_pace(self) -> Pace:
        """For motion that is only for show, which stops when nobody seems to be there."""
        return Pace.STILL if self.is_calm or self._unattended >= DOZE_SECONDS else Pace.AMBIENT

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1])

    def home(self, *above: Scene) -> None:
        """Keeps only the bottom scene, and puts these on it."""
        self._become([*self._scenes[:1], *above])

    def clear(self) -> None:
        self._become([])

    def handle(self, given: Input) -> None:
        self._unattended = 0
        if not self._scenes:
            return
        if isinstance(given, Press):
            self.let_go()  # if the last press is still held, its release was lost
        if isinstance(given, Press | Release):
            self._is_pressed = isinstance(given, Press)
        if isinstance(given, Hover | Press | Release):
            self._pointer = given.at
            if self.is_steered and given.at == NOWHERE:
                return
            self.is_steered = False
        if isinstance(given, Dropped) or given is Command.HELP:
            self._scenes[0].handle(given)  # it knows the way to a file's game, and to the rules
        elif not (isinstance(given, Command) and self._steer(given)):
            self.top.handle(given)

    def let_go(self) -> None:
        """Ends the mouse's press, if there is one, without a click or a drop."""
        if self._is_pressed:
            self._is_pressed = False
            if self._scenes:
                self.top.let_go()

    def steer(self) -> None:
        """Shows the focus, until the mouse moves."""
        if not self.is_steered:
            self.let_go()  # or the focus would drag what the mouse holds
            self.is_steered = True
            self._follow(anew=True)

    def _steer(self, command: Command) -> bool:
        """Moves the focus, or clicks what it is on. Returns whether the command was for that."""
        scene, holder = self.top, self.top.controls.holder
        cursor = self._cursors[scene]
        if command in STEPS:
            if holder and holder.edit(command):
                return True
            if self.is_steered:
                self._follow()
                if spot := cursor.step(command, scene.spots()):
                    scene.handle(Focus(scene.aim(spot)))
            self.steer()
            return True
        clicks = command is Command.CONFIRM or (command is Command.PROCEED and not scene.has_way_on)
        if not (clicks and self.is_steered) or holder:
            return False
        shown = cursor.spot
        self._follow()
        if cursor.spot and cursor.spot == shown:  # else the player has not seen where it is
            at = scene.aim(cursor.spot)
            for given in (Press(at), Release(at)):
                if self._scenes and self.top is scene:
                    scene.handle(given)
        return cursor.spot is not None

    def _follow(self, *, anew: bool = False) -> None:
        """Keeps the focus on something that is there."""
        if not (self.is_steered and self._scenes):
            return
        scene, cursor = self.top, self._cursors[self.top]
        before = cursor.spot
        cursor.follow(scene.spots(), scene.decision)
        if anew or cursor.spot != before:
            scene.handle(Focus(scene.aim(cursor.spot) if cursor.spot else NOWHERE, is_led=True))

    def update(self, seconds: float) -> None:
        self._unattended += seconds
        if self._fade:
            self._fade[1].update(seconds)
        if self._scenes:
            self.top.update(seconds)
        self._follow()

    def draw(self, canvas: Canvas) -> None:
        if self._changed and self._drawn:
            self._fade = canvas.surface.copy(), Tween(FADE_SECONDS, smooth)
        self._changed, self._drawn = False, True
        if self.top.is_overlay:
            self._draw_frost(canvas)
        self.top.draw(canvas)
        if self._fade:
            picture, tween = self._fade
            if tween.done or picture.size != canvas.size:
                self._fade = None
            else:
                picture.set_alpha(round(255 * (1 - tween.value)))
                canvas.surface.blit(picture, (0, 0))

    def _draw_frost(self, canvas: Canvas) -> None:
        if self._frost is None or self._frost.size != canvas.size:
            with canvas.allowance.of(math.inf):  # it is drawn only this once
                next(each for each in reversed(self._scenes) if not each.is_overlay).draw(canvas)
            self._frost = self.top.veiled(canvas)
        canvas.surface.blit(self._frost, (0, 0))

    def _become(self, scenes: list[Scene]) -> None:
        self.let_go()
        if self._scenes:
            self.top.pause()
        self._scenes, self._changed, self._frost = scenes, True, None
        self._cursors = {scene: self._cursors.get(scene) or Cursor() for scene in scenes}
        if scenes:
            self.top.resume()
            if self.is_steered:
                self._follow(anew=True)
            else:
                self.top.handle(Hover(self._pointer))
