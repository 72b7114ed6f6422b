"""A frame's time for making pictures. Those that can wait are left to the next frames."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_CATCHING_UP = 0.4  # of what the frame has taken so far, so that a slow one gets more done


class Allowance:
    """It has no end, except inside `of`."""

    def __init__(self) -> None:
        self.is_behind = False  # something has been put off, so another frame must follow
        self._began, self._ends = 0.0, math.inf
        self._is_owed = False

    @contextmanager
    def of(self, seconds: float) -> Iterator[None]:
        ends, self._began = self._ends, perf_counter()
        self._ends, self._is_owed, self.is_behind = self._began + seconds, self.is_behind, False
        try:
            yield
        finally:
            self._ends, self._is_owed = ends, False

    def grants(self) -> bool:
        """Whether one more picture may be made. After a refusal, the next frame grants some."""
        now = perf_counter()
        if self._is_owed:
            self._is_owed = False
            self._ends = max(self._ends, now + (now - self._began) * _CATCHING_UP)
            return True
        self.is_behind |= now >= self._ends
        return now < self._ends
