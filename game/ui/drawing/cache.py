"""Surfaces that are kept for as long as there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def find(self, key: Hashable) -> Surface | None:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        if surface is None:
            surface = self._kept[key] = make()
            self._room -= surface.width * surface.height
            while self._room < 0:
                _, oldest = self._kept.popitem(last=False)
                self._room += oldest.width * oldest.height
        return surface
