"""Values that change over time, and scripts that wait for them."""

from collections import deque
from collections.abc import Callable, Iterator

import pytweening

Easing = Callable[[float], float]

linear: Easing = pytweening.linear
smooth: Easing = pytweening.easeInOutSine
settle: Easing = pytweening.easeOutCubic
overshoot: Easing = pytweening.easeOutBack
wind_up: Easing = pytweening.easeInBack

Script = Iterator[float]  # does things, and yields the seconds to wait between them


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


class Tween:
    """Runs from 0 to 1."""

    def __init__(self, seconds: float, easing: Easing = linear, delay: float = 0) -> None:
        self._seconds = seconds
        self._easing = easing
        self._elapsed = -delay

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def finish(self) -> None:
        self._elapsed = self._seconds

    @property
    def started(self) -> bool:
        return self._elapsed >= 0

    @property
    def done(self) -> bool:
        return self._elapsed >= self._seconds

    @property
    def progress(self) -> float:
        return 1.0 if self.done else clamp(self._elapsed / self._seconds)

    @property
    def value(self) -> float:
        return self._easing(self.progress)

    def visibility(self, edge: float) -> float:
        """Fades in over the first `edge` seconds and out over the last."""
        return clamp(min(self._elapsed, self._seconds - self._elapsed) / edge)


class Timeline:
    """Plays scripts one after another."""

    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        while self._scripts and self._wait <= 0:
            pause = next(self._scripts[0], None)
            if pause is None:
                self._scripts.popleft()
            else:
                self._wait += pause
        if not self._scripts:
            self._wait = 0

    def finish(self) -> None:
        """Runs all that is queued without the waits."""
        self.update(float("inf"))
