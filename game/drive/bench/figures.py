"""What the benchmarks share."""

import time
from collections.abc import Callable

Figures = dict[str, float]


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000
