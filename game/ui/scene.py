"""Scenes, and the stack that decides which one is live."""

from abc import ABC, abstractmethod
from enum import IntEnum

from pygame import Surface

from game.ui import pictures
from game.ui.canvas import Canvas
from game.ui.inputs import NOWHERE, Dropped, Hover, Input, Press, Release
from game.ui.theme import DOZE_SECONDS, FADE_SECONDS
from game.ui.tween import Tween, smooth
from game.ui.widgets import Controls


class Pace(IntEnum):
    """Frames a second that a scene needs."""

    STILL = 0
    AMBIENT = 30
    BUSY = 60


class Scene(ABC):
    is_overlay = False  # drawn over a frosted picture of the scene below
    controls: Controls

    @property
    def pace(self) -> Pace:
        return Pace.STILL

    def resume(self) -> None:  # noqa: B027
        """The scene has come to the top of the stack, for the first time or again."""

    def pause(self) -> None:  # noqa: B027
        """The scene has been covered, or removed."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    @abstractmethod
    def handle(self, given: Input) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Stack:
    """Only the top scene gets time and input. Every change cross-fades from the last frame."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._pointer = NOWHERE
        self._unattended = 0.0
        self._changed = False
        self._drawn = False
        self._fade: tuple[Surface, Tween] | None = None
        self._frost: Surface | None = None

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def in_transition(self) -> bool:
        return self._changed or self._fade is not None

    @property
    def pace(self) -> Pace:
        return Pace.BUSY if self.in_transition else self.top.pace

    @property
    def scenery_pace(self) -> Pace:
        """For motion that is only for show, which stops when nobody seems to be there."""
        return Pace.AMBIENT if self._unattended < DOZE_SECONDS else Pace.STILL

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
        if isinstance(given, Hover | Press | Release):
            self._pointer = given.at
        if self._scenes:
            # The first scene knows how to open a file, whatever is showing.
            self._scenes[0 if isinstance(given, Dropped) else -1].handle(given)

    def update(self, seconds: float) -> None:
        self._unattended += seconds
        if self._fade:
            self._fade[1].update(seconds)
        if self._scenes:
            self.top.update(seconds)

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
            next(scene for scene in reversed(self._scenes) if not scene.is_overlay).draw(canvas)
            self._frost = pictures.frosted(canvas.surface, "#787284")
        canvas.surface.blit(self._frost, (0, 0))

    def _become(self, scenes: list[Scene]) -> None:
        if self._scenes:
            self.top.pause()
        self._scenes, self._changed, self._frost = scenes, True, None
        if scenes:
            self.top.resume()
            self.top.handle(Hover(self._pointer))
