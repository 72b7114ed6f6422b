"""How much a search may do, and the meter that holds it to that."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_LONGEST_MS = 10**12  # thirty years; a far larger integer would not fit a float
_MOST_NODES = 10**15  # likewise
_NODES_BETWEEN_CANCEL_CHECKS = 32  # asking may cost a system call
_SEARCH_SHARE = 0.98  # the rest of the time goes on freeing what the search built


@dataclass(frozen=True)
class Limit:
    """A search stops at whichever cap it meets first. `None` is no cap."""

    ms: int | None = None
    nodes: int | None = None


def never() -> bool:
    return False


class Budget:
    """A limit being spent. Its time runs from when it is made; with no `ms` it reads no clock."""

    def __init__(
        self,
        limit: Limit,
        cancelled: Callable[[], bool] = never,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.nodes = 0
        self._most = math.inf if limit.nodes is None else limit.nodes
        self._cancelled = cancelled
        self._clock = clock
        self._deadline: float | None = None
        if limit.ms is not None:
            self._deadline = clock() + min(limit.ms, _LONGEST_MS) / 1000 * _SEARCH_SHARE

    def spend(self) -> bool:
        """Pays for one more node, or says that the search must stop."""
        if self.nodes >= self._most or self._is_late():
            return False
        if self.nodes % _NODES_BETWEEN_CANCEL_CHECKS == 0 and self._cancelled():
            return False
        self.nodes += 1
        return True

    def grant(self, nodes: int) -> int:
        """Pays for up to this many at once, and says how many. 0 stops the search."""
        if self._is_late() or self._cancelled():
            return 0
        granted = int(min(nodes, self._most - self.nodes))
        self.nodes += granted
        return granted

    @property
    def is_spent(self) -> bool:
        return self.nodes >= self._most or self._is_late() or self._cancelled()

    @contextmanager
    def portion(self, share: float) -> Iterator[None]:
        """Within it, only this share of what is left may be spent."""
        most, deadline = self._most, self._deadline
        if most != math.inf:
            self._most = self.nodes + math.ceil(min(most - self.nodes, _MOST_NODES) * share)
        if deadline is not None:
            self._deadline = deadline - max(0.0, deadline - self._clock()) * (1 - share)
        try:
            yield
        finally:
            self._most, self._deadline = most, deadline

    def cap(self, nodes: int) -> None:
        self._most = min(self._most, nodes)

    def refund(self, nodes: int) -> None:
        """Takes back what was granted and not used."""
        self.nodes -= nodes

    def _is_late(self) -> bool:
        return self._deadline is not None and self._clock() >= self._deadline
