"""Work that is done a little at each frame, so that no frame waits for all of it."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]  # it yields wherever it may be paused


class Job(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self._result: list[T] = []

    @property
    def is_done(self) -> bool:
        return bool(self._result)

    def advance(self, seconds: float, least: int = 1) -> None:
        """For about so long, but by at least so many steps."""
        end = perf_counter() + seconds
        while not self.is_done and (least > 0 or perf_counter() < end):
            least -= 1
            try:
                next(self._work)
            except StopIteration as ended:
                self._result.append(ended.value)

    def result(self) -> T:
        """Does at once whatever is left."""
        self.advance(float("inf"))
        return self._result[0]
