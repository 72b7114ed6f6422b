"""The focus of the keys and the gamepad. It hops between spots, and stands in for the pointer."""

from collections.abc import Hashable, Sequence
from math import dist
from typing import NamedTuple

from pygame import FRect

from game.ui.input.inputs import HEADINGS, Command

_ASIDE = 3  # a spot that lies this much to one side counts as that many times farther off


class Spot(NamedTuple):
    name: Hashable
    rect: FRect
    shortcut: Command | None = None  # that does the same as a click on it
    ring: FRect | None = None  # where it shows while it has the focus, if not in its `rect`
    slides: bool = False  # left and right change it, so they do not leave it
    is_inert: bool = False  # resting on it explains it, and choosing it does nothing


def towards(start: Spot, command: Command, spots: Sequence[Spot]) -> Spot | None:
    """The spot that one step leads to."""
    if command not in HEADINGS:
        step = 1 if command is Command.NEXT else -1
        return spots[(spots.index(start) + step) % len(spots)]
    x, y = HEADINGS[command]
    if x and start.slides:
        return None
    here = start.rect

    def cost(there: FRect) -> float | None:
        ahead = x * (there.centerx - here.centerx) + y * (there.centery - here.centery)
        beside = abs(y * (there.centerx - here.centerx) + x * (there.centery - here.centery))
        lengths, breadths = (here.w + there.w, here.h + there.h)[:: 1 if x else -1]
        gap, offset = ahead - lengths / 2, max(0, beside - breadths / 2)
        if ahead < 1 or (gap < -1 and not there.colliderect(here)):
            return None
        return max(0, gap) + 0.2 * ahead + _ASIDE * offset + 0.3 * beside

    costs = ((cost(spot.rect), index) for index, spot in enumerate(spots))
    best = min(((price, index) for price, index in costs if price is not None), default=None)
    return spots[best[1]] if best else None


class Cursor:
    """One scene's. `spot` is `None` while there is nothing to choose."""

    def __init__(self) -> None:
        self.spot: Spot | None = None
        self._last: Spot | None = None
        self._decision: Hashable = None
        self._before: tuple[Hashable, Spot | None] | None = None  # to go back to, on a cancel

    def follow(self, spots: Sequence[Spot], decision: Hashable) -> None:
        if not spots:
            self.spot = self._before = None
            return
        if decision != self._decision:
            resumed = self._before[1] if self._before and self._before[0] == decision else None
            self._before = self._decision, self.spot
            self._decision, self._last = decision, resumed
        self.spot = self._last = _likest(self._last, spots) if self._last else spots[0]

    def step(self, command: Command, spots: Sequence[Spot]) -> Spot | None:
        found = self.spot and towards(self.spot, command, spots)
        if found:
            self.spot = self._last = found
        return found


def _likest(old: Spot, spots: Sequence[Spot]) -> Spot:
    return min(
        spots, key=lambda new: (new.name != old.name, dist(new.rect.center, old.rect.center))
    )
