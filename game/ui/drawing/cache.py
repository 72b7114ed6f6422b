"""Surfaces that are kept for as long as there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import Surface


class SurfaceCache:
    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spared: dict[Hashable, Surface] = {}
        self._used: dict[Hashable, Surface] | None = None

    @contextmanager
    def keeping(self) -> Iterator[None]:
        """What is asked for meanwhile is spared, in place of what was the last time."""
        used: dict[Hashable, Surface] = {}
        self._used = used
        try:
            yield
        finally:
            self._spared, self._used = used, None

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept or key in self._spared

    def find(self, key: Hashable) -> Surface | None:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        if surface is None:
            surface = self._kept[key] = self._spared.get(key) or make()
            self._room -= surface.width * surface.height
            while self._room < 0:
                _, oldest = self._kept.popitem(last=False)
                self._room += oldest.width * oldest.height
        if self._used is not None:
            self._used[key] = surface
        return surface
