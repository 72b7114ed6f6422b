"""Small, short-lived flourishes. Each runs on one tween and is then forgotten."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.core.rng import Rng
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.motion.tween import Tween, mix, overshoot, settle, smooth
from game.ui.theme import Point, Style


class Effect(ABC):
    tween: Tween
    is_flourish = False  # it tells nothing, so reduced motion leaves it out

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def finish(self) -> None:  # noqa: B027
        """The effect has run its course."""


class Effects:
    def __init__(self) -> None:
        self._running: list[Effect] = []

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def add(self, effect: Effect) -> None:
        self._running.append(effect)

    def drop(self, kind: type[Effect] = Effect) -> None:
        self._running = [effect for effect in self._running if not isinstance(effect, kind)]

    def update(self, seconds: float) -> None:
        for effect in self._running:
            effect.tween.update(seconds)
            if effect.tween.done:
                effect.finish()
        self._running = [effect for effect in self._running if not effect.tween.done]

    def draw(self, canvas: Canvas) -> None:
        for effect in self._running:
            if effect.tween.started and not (effect.is_flourish and canvas.is_calm):
                effect.draw(canvas)


class Sparks(Effect):
    """A burst that flies outward, sinks and fades."""

    is_flourish = True

    def __init__(self, at: Point, colour: str, rng: Rng, count: int, reach: float) -> None:
        self.tween = Tween(0.9, settle)
        self._at, self._colour = at, colour
        self._sparks = [
            (rng.uniform(0, math.tau), rng.uniform(0.25, 1) * reach, rng.choice((12, 18, 26)))
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        age = self.tween.progress
        for angle, reach, size in self._sparks:
            x = self._at[0] + math.cos(angle) * reach * self.tween.value
            y = self._at[1] + math.sin(angle) * reach * self.tween.value + 40 * age * age
            canvas.picture("ui/spark", around((x, y), size), self._colour, 1 - age * age)


class Flash(Effect):
    is_flourish = True

    def __init__(self, rect: FRect, colour: str) -> None:
        self.tween = Tween(0.5, settle)
        self._rect, self._colour = rect, colour

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("ui/glow", self._rect, self._colour, 1 - self.tween.value)


class RisingText(Effect):
    def __init__(self, words: str, style: Style, at: Point, seconds: float = 1.3) -> None:
        self.tween = Tween(seconds, settle)
        self._words, self._style, self._at = words, style, at

    def draw(self, canvas: Canvas) -> None:
        at = self._at[0], self._at[1] - 26 * self.tween.value
        canvas.text(self._words, self._style, at, Align.CENTRE, alpha=self.tween.visibility(0.2))


class Toss(Effect):
    """A picture thrown in an arc."""

    is_flourish = True

    def __init__(
        self,
        name: str,
        start: FRect,
        end: FRect,
        delay: float,
        on_landing: Callable[[], None] | None = None,
    ) -> None:
        self.tween = Tween(0.55, smooth, delay)
        self._name, self._start, self._end, self._on_landing = name, start, end, on_landing

    def draw(self, canvas: Canvas) -> None:
        share, start, end = self.tween.value, self._start, self._end
        x = mix(start.centerx, end.centerx, share)
        y = mix(start.centery, end.centery, share) - 45 * math.sin(math.pi * share)
        canvas.picture(self._name, around((x, y), round(mix(start.w, end.w, share))))

    def finish(self) -> None:
        if self._on_landing:
            self._on_landing()


class Proclamation(Effect):
    """Words on a ribbon."""

    def __init__(self, words: str, at: Point, seconds: float) -> None:
        self.tween = Tween(seconds)
        self._words, self._at = words, at

    def draw(self, canvas: Canvas) -> None:
        alpha = self.tween.visibility(0.22)
        x, y = self._at[0], self._at[1] + 22 * (1 - overshoot(alpha))
        style = theme.TITLE.sized(24).coloured(theme.CREAM)
        width = max(460, text.width(self._words, style) * 1.45)
        canvas.picture("ui/ribbon", around((x, y + 3), width, 84), alpha=alpha)
        canvas.text(self._words, style, (x, y), Align.CENTRE, alpha=alpha)
