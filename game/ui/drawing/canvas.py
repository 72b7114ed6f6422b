"""Drawing in stage units on a surface of any size.

The 1280x720 stage is scaled to fit and centred, and backdrops fill what is left. Pictures and text
are made at their final pixel size, once.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from enum import Enum
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.ui.drawing import pictures, text
from game.ui.drawing.allowance import Allowance
from game.ui.drawing.cache import SurfaceCache
from game.ui.theme import STAGE, Point, Style

_SPARE_CACHE_PIXELS = 3_500_000
_CACHED_SCREENS = 4
_SPARE_POSED_PIXELS = 1_000_000
_POSED_SCREENS = 3
_SLICE_ZOOM = 3  # baked pixels for each unit of a `Skin`

_Blit = tuple[Surface, tuple[int, int]]


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Skin(NamedTuple):
    """A nine-slice picture, and the size of its corners."""

    name: str
    corner: int


PANEL = Skin("ui/panel", 24)
PLAQUE = Skin("ui/plaque", 10)
TILE = Skin("ui/tile", 7)
PARCHMENT = Skin("ui/parchment", 24)


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class _OutOfTimeError(Exception):
    pass


class Canvas:
    text_size = 1.0  # how much larger the player wants what is there to be read
    is_calm = False  # the player wants no motion that is only for show

    def __init__(self, surface: Surface, zoom: float = 1) -> None:
        self.surface, self.zoom = surface, zoom
        self.size = width, height = surface.size
        self.stage = stage = self.within(STAGE)
        self.scale = min(width / stage.w, height / stage.h)
        self._origin = (width - stage.w * self.scale) / 2, (height - stage.h * self.scale) / 2
        self._lens: Canvas | None = None
        screen = width * height * (zoom == 1)
        self._cache = SurfaceCache(_SPARE_CACHE_PIXELS + _CACHED_SCREENS * screen)
        # Figures' turned parts come and go so fast that they would push everything else out.
        self.poses = SurfaceCache(_SPARE_POSED_PIXELS + _POSED_SCREENS * screen)
        self._recordings: dict[str, tuple[object, list[_Blit]]] = {}
        self._recording: list[_Blit] | None = None
        self._layer: tuple[Hashable, Surface] | None = None
        self.allowance = Allowance()
        self._may_stop = False
        self._slots: dict[Hashable, Hashable] = {}  # the key of what each showed last

    @property
    def lens(self) -> "Canvas":
        """The same surface as a smaller stage, on which everything comes out at the text size."""
        if self.text_size == 1:
            return self
        if self._lens is None or self._lens.zoom != self.text_size:
            self._lens = Canvas(self.surface, self.text_size)
        self._lens.surface = self.surface
        return self._lens

    def within(self, rect: FRect) -> FRect:
        """A part of the whole stage, in this canvas's units."""
        return FRect([side / self.zoom for side in rect])

    def to_pixels(self, point: Point) -> tuple[int, int]:
        x, y = self._origin
        return round(x + point[0] * self.scale), round(y + point[1] * self.scale)

    def to_stage(self, pixel: Point) -> Point:
        x, y = self._origin
        return (pixel[0] - x) / self.scale, (pixel[1] - y) / self.scale

    @contextmanager
    def lowered(self, depth: float, aside: float = 0) -> Iterator[None]:
        """Meanwhile everything is drawn so much further down and right, as if a camera turned."""
        x, y = self._origin
        self._origin = x + round(aside * self.scale), y + round(depth * self.scale)
        try:
            yield
        finally:
            self._origin = x, y

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _area(self, rect: FRect) -> Rect:
        return Rect(self.to_pixels(rect.topleft), (self.pixels(rect.w), self.pixels(rect.h)))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if not self._may_stop or self.has(key):
            return self._cache.get(key, make)
        if not self.allowance.grants():
            raise _OutOfTimeError
        self._may_stop = False  # a picture that is begun is finished, with all its parts
        try:
            return self._cache.get(key, make)
        finally:
            self._may_stop = True

    def piecemeal(self, paint: Callable[[], None]) -> bool:
        """Draws up to the first picture that there is no time to make. Says if that was all."""
        could_stop, self._may_stop = self._may_stop, True
        try:
            with suppress(_OutOfTimeError):
                paint()
                return True
            return False
        finally:
            self._may_stop = could_stop

    def has(self, key: Hashable) -> bool:
        return key in self._cache

    def keeping(self) -> AbstractContextManager[None]:
        """What is drawn meanwhile stays cached until the next time, whatever comes between."""
        return self._cache.keeping()

    def layer(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Runs `paint`, which covers the window, only if `key` differs from the last call's."""
        if self._layer and self._layer[0] == key:
            self.surface.blit(self._layer[1], (0, 0))
        else:
            paint()
            kept = self._layer[1] if self._layer else Surface(self.size, 0, self.surface)
            kept.blit(self.surface, (0, 0))
            self._layer = key, kept

    def composite(self, key: Hashable, rect: FRect, paint: Callable[[], None]) -> None:
        """Keeps what `paint` draws inside `rect` as one picture, to be shown wherever it moves."""
        area = self._area(rect)

        def make() -> Surface:
            made, window, (x, y) = pictures.blank(area.size), self.surface, self._origin
            self.surface, self._origin = made, (x - area.x, y - area.y)
            recording, self._recording = self._recording, None
            try:
                paint()
            finally:
                self.surface, self._origin, self._recording = window, (x, y), recording
            return made

        self._blit(self.cached((key, area.size), make), area, 1)

    def replacing(
        self, slot: Hashable, key: Hashable, rect: FRect, paint: Callable[[], None]
    ) -> None:
        """A composite. Until there is time to paint it, the last one of its `slot` stands in."""
        area = self._area(rect)
        if self.has((key, area.size)) or self.allowance.grants():
            self._slots[slot] = key, area.size
            self.composite(key, rect, paint)
        elif last := self._cache.find(self._slots.get(slot)):
            self._blit(pygame.transform.scale(last, area.size), area, 1)

    def repeat(self, name: str, key: object, paint: Callable[[], None]) -> None:
        """Shows what the last `paint` of this name drew, if `key` is equal. None of it may fade.

        For many small things, which cost more to place than to draw.
        """
        if name in self._recordings and self._recordings[name][0] == key:
            self.surface.fblits(self._recordings[name][1])
            return
        blits: list[_Blit] = []
        self._recording = blits
        try:
            paint()
        finally:
            self._recording = None
        self._recordings[name] = key, blits

    def _blit(self, surface: Surface, at: Rect | tuple[int, int], alpha: float) -> None:
        if self._recording is not None:
            self._recording.append((surface, (at[0], at[1])))
        if alpha >= 1:
            self.surface.blit(surface, at)
        elif alpha > 0:
            surface.set_alpha(round(255 * alpha))
            self.surface.blit(surface, at)
            surface.set_alpha(255)

    def stamp(self, surface: Surface, centre: Point, alpha: float = 1) -> None:
        """Draws a surface that is already in pixels."""
        self._blit(surface, surface.get_rect(center=self.to_pixels(centre)), alpha)

    def picture(self, name: str, rect: FRect, tint: str | None = None, alpha: float = 1) -> None:
        area = self._area(rect)
        surface = self.cached(
            (name, area.size, tint), lambda: pictures.scaled(name, area.size, tint)
        )
        self._blit(surface, area, alpha)

    def skin(self, skin: Skin, rect: FRect, tint: str | None = None, alpha: float = 1) -> None:
        area = self._area(rect)

        def make() -> Surface:
            source, corner = pictures.original(skin.name), skin.corner
            made = pictures.stretched(source, corner * _SLICE_ZOOM, area.size, self.pixels(corner))
            if tint:
                made.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return made

        self._blit(self.cached((skin, area.size, tint), make), area, alpha)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        rim: str | None = None,
        *,
        radius: float = 6,
        line: float = 1,
        alpha: float = 1,
    ) -> None:
        area = self._area(rect)
        shape = area.size, self.pixels(radius), fill, rim, line * self.scale
        self._blit(self.cached(shape, lambda: pictures.rounded(*shape)), area, alpha)

    def halo(self, rect: FRect, colour: str, reach: float = 10, alpha: float = 1) -> None:
        area = self._area(rect.inflate(2 * reach, 2 * reach))
        shape = area.size, self.pixels(reach), colour
        self._blit(self.cached(shape, lambda: pictures.halo(*shape)), area, alpha)

    def shadow(self, rect: FRect, colour: str, reach: float) -> None:
        """The rim of a halo, for a large panel that hides the rest."""
        area, spread = self._area(rect.inflate(2 * reach, 2 * reach)), self.pixels(reach)
        rim = min(2 * spread + 2, area.w // 2, area.h // 2)
        wide, tall = (area.w, 2 * rim + 1), (2 * rim + 1, area.h)
        across, down = (
            self.cached((size, spread, colour), partial(pictures.halo, size, spread, colour))
            for size in (wide, tall)
        )
        side = area.h - 2 * rim
        for strip, part, at in (
            (across, (0, 0, area.w, rim), area.topleft),
            (across, (0, rim + 1, area.w, rim), (area.x, area.bottom - rim)),
            (down, (0, rim, rim, side), (area.x, area.y + rim)),
            (down, (rim + 1, rim, rim, side), (area.right - rim, area.y + rim)),
        ):
            self._blit(strip.subsurface(part), at, 1)

    def text(
        self,
        words: str,
        style: Style,
        at: Point,
        align: Align = Align.LEFT,
        *,
        room: float | None = None,
        alpha: float = 1,
    ) -> FRect:
        """One line, with `at` level with its middle. Returns the box of its letters."""
        if room is not None:
            words = text.shortened(words, style, room)
        line = self.cached((words, style), lambda: text.render(words, style, self.scale))
        x, y = self.to_pixels(at)
        self._blit(line, (x - round(line.width * align.value), y - line.height // 2), alpha)
        width = line.width / self.scale
        return FRect(
            at[0] - width * align.value, at[1] - style.size * 0.45, width, style.size * 0.9
        )

    def paragraph(
        self, words: str, style: Style, rect: FRect, align: Align = Align.LEFT, alpha: float = 1
    ) -> float:
        """Wrapped text from the top of `rect` down. Returns where it ends."""
        x, y = rect.x + rect.w * align.value, rect.y
        for line in text.wrap(words, style, rect.w):
            self.text(line, style, (x, y + style.leading / 2), align, alpha=alpha)
            y += style.leading
        return y
