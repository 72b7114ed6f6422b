"""Keeps the memory managers of Python and of the C library from costing frames or megabytes."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE = 2 << 20  # bytes


@contextmanager
def importing() -> Iterator[None]:
    """Modules make no garbage to speak of, and looking for some would take a fifth of the time."""
    _tame_the_heap()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def tamed() -> Iterator[None]:
    _tame_the_heap()
    gc.freeze()  # a full collection would walk every module's objects, and take two frames
    try:
        yield
    finally:
        gc.unfreeze()


def _tame_the_heap() -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        # Left alone, glibc soon takes pictures from its heap, and then keeps 100 MB of holes.
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_ARENA_MAX, 1)  # or each reading thread keeps holes of its own
