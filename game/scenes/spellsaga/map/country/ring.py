"""Where the places lie.

The ring is a far side, walked eastward, and a near side, walked westward. Each slot has its own
stretch of its side, as wide as its rooms need, so no two can meet however they are ordered.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from pygame import FRect

from game.core.rng import Rng
from game.scenes.spellsaga.map.country.rooms import FloorPlan, floor_plan
from game.spellsaga.cards.deck import Deck
from game.spellsaga.rules.state import Circle
from game.ui.drawing import text
from game.ui.motion.tween import clamp
from game.ui.theme import SMALL, Point

NAME_HEIGHT = 18
_WIDTH, _ABOVE, _BELOW = 160, 116, 14  # of a landmark at scale 1, about its foot
_LARGEST, _SMALLEST = 1.05, 0.1
_VERGE = 22  # between neighbours, for a road to pass
_MIDDLE = 0.2  # rows that part the two sides
_LEAST_FOR_NAMES = 72, 48
_ROOMY = 170, 80
_SHRINKAGE = 0.88  # of the scale, which keeping the ring still may cost
_STEADINESS = 0.1  # of the scale, which turning the ring by one slot must gain
_SIGNS = 44  # kept under the near side, where there is room to spare


class Site(NamedTuple):
    foot: Point  # the middle of its plot
    scale: float

    @property
    def rect(self) -> FRect:
        (x, y), scale = self
        width, above = round(_WIDTH * scale), round(_ABOVE * scale)
        return FRect(x - width // 2, y - above, width, above + round(_BELOW * scale))


class Ring(NamedTuple):
    sites: dict[str, Site]
    ways: tuple[tuple[Point, ...], ...]  # of the road through each slot, clockwise
    ends: dict[int, int]  # the slots after which the road turns back: 1 in the east, −1 in the west
    scale: float
    cell: Point  # the room that each place has
    lettering: float = 1  # how much its names and signs are enlarged

    def lettered(self, text_size: float) -> "Ring":
        """As large as the player likes, if every place has room for that."""
        is_roomy = all(a >= b * text_size for a, b in zip(self.cell, _ROOMY, strict=True))
        return self._replace(lettering=text_size) if is_roomy else self

    @property
    def shows_names(self) -> bool:
        return all(side >= least for side, least in zip(self.cell, _LEAST_FOR_NAMES, strict=True))


class Split(NamedTuple):
    first: int  # the slot that the far side starts with
    far: int  # how many slots it has


class _Stretch(NamedTuple):
    plan: FloorPlan
    west: float  # in shares of the ring's width
    east: float


class _Sides(NamedTuple):
    far: list[_Stretch]
    near: list[_Stretch]
    first: int  # the slot that the far side starts with

    @property
    def columns(self) -> int:
        return max(sum(each.plan.columns for each in side) for side in (self.far, self.near))

    def facing(self) -> Iterator[tuple[int, int]]:
        """Each far stretch, with each near one that lies south of it."""
        for (i, far), (j, near) in product(enumerate(self.far), enumerate(self.near)):
            if min(far.east, near.east) - max(far.west, near.west) > 1e-6:
                yield i, j

    def cell(self, area: FRect) -> Point:
        pairs = (self.far[i].plan.rows + self.near[j].plan.rows for i, j in self.facing())
        rows = max(pairs, default=self.far[0].plan.rows)
        return area.w / self.columns, area.h / (rows + _MIDDLE)


def _side(plans: list[FloorPlan]) -> list[_Stretch]:
    edges = [0, *accumulate(plan.columns for plan in plans)]
    return [
        _Stretch(p, edges[n] / edges[-1], edges[n + 1] / edges[-1]) for n, p in enumerate(plans)
    ]


def _scale(cell: Point) -> float:
    """The wider the cell, the more of it is left for the road to be seen."""
    across = min((cell[0] - _VERGE) / _WIDTH, (cell[0] + 2 * _VERGE) / (1.9 * _WIDTH))
    down = (cell[1] - NAME_HEIGHT) / (_ABOVE + _BELOW)
    return clamp(min(across, down), _SMALLEST, _LARGEST)


def _sides(plans: list[FloorPlan], split: Split) -> _Sides:
    turned = plans[split.first :] + plans[: split.first]
    return _Sides(_side(turned[: split.far]), _side(turned[split.far :][::-1]), split.first)


def _splits(plans: list[FloorPlan], firsts: Iterable[int]) -> Iterator[tuple[Split, bool]]:
    """Those with sides of about one width, and whether each is the most even."""
    for first in firsts:
        widths = list(accumulate(plan.columns for plan in plans[first:] + plans[:first]))
        half = next(n for n, width in enumerate(widths, 1) if 2 * width >= widths[-1])
        for count in (half, half - 1, half + 1):
            if 0 < count < max(2, len(plans)):
                yield Split(first, count), count == half


def _widest(deck: Deck, circle: Circle) -> float:
    return 6 + max(text.width(deck[place].name, SMALL) for slot in circle for place in slot)


def _best_sides(plans: list[FloorPlan], area: FRect, widest: float) -> _Sides:
    """Those with room for the `widest` name and the largest landmarks.

    The ring is not turned for a small gain.
    """
    found = []
    for split, is_even in _splits(plans, (0, 1, -1, 2, -2)[: len(plans)]):
        sides, handicap = _sides(plans, split), _STEADINESS * (abs(split.first) + (not is_even) / 2)
        cell = sides.cell(area)
        found.append(((cell[0] >= widest, _scale(cell) * (1 - handicap)), sides))
    return max(found, key=lambda each: each[0])[1]


def stillest(deck: Deck, circle: Circle, area: FRect, goals: Mapping[str, Point]) -> Split:
    """Of the splits that are nearly as roomy as the best, that with places nearest their goals."""
    plans, widest = [floor_plan(deck, slot) for slot in circle], _widest(deck, circle)
    best = _best_sides(plans, area, widest)
    across, least = min(widest, best.cell(area)[0]), _SHRINKAGE * _scale(best.cell(area))

    def upheaval(split: Split) -> float:
        sides = _sides(plans, split)
        cell = sides.cell(area)
        if cell[0] < across or _scale(cell) < least:
            return math.inf
        return sum(
            math.dist((area.x + area.w * (west + east) / 2, area.y + area.h * depth), goals[place])
            for side, depth in ((sides.far, 0.3), (sides.near, 0.85))
            for plan, west, east in side
            for place in plan.cells
            if place in goals
        )

    splits = (split for split, _ in _splits(plans, range(len(plans))))
    return min((Split(best.first, len(best.far)), *splits), key=upheaval)


@lru_cache(maxsize=16)
def ring(
    deck: Deck,
    circle: Circle,
    bounds: tuple[float, float, float, float],
    split: Split | None = None,
) -> Ring:
    area, plans = FRect(bounds), [floor_plan(deck, slot) for slot in circle]
    sides = _sides(plans, split) if split else _best_sides(plans, area, _widest(deck, circle))
    cell = sides.cell(area)
    scale = _scale(cell)
    height = (_ABOVE + _BELOW) * scale + NAME_HEIGHT
    pitch = min(cell[0], _WIDTH * scale + 56), min(cell[1], height + 22)
    top, bottom = area.top + _ABOVE * scale, area.bottom - NAME_HEIGHT - _BELOW * scale
    far, near = _latitudes(sides, top, bottom, pitch[1])
    sites, ways = {}, []
    placed = [*zip(sides.far, far, strict=True), *[*zip(sides.near, near, strict=True)][::-1]]
    for index, ((plan, west, east), y) in enumerate(placed):
        slack = area.w * (east - west) - plan.columns * pitch[0]
        x = area.x + area.w * (west + east) / 2 - pitch[0] * (plan.west + plan.east) / 2
        x += min(slack / 2, 16) * Rng(0, next(iter(plan.cells))).uniform(-1, 1)
        for place, (across, down) in plan.cells.items():
            sites[place] = Site((round(x + across * pitch[0]), round(y + down * pitch[1])), scale)
        way = _way_through(plan, (round(x), round(y)), pitch, _BELOW * scale + NAME_HEIGHT + 6)
        ways.append(way if index < len(far) else way[::-1])
    ends = {(sides.first + count - 1) % len(ways): way for count, way in ((0, -1), (len(far), 1))}
    return Ring(sites, (*ways[-sides.first :], *ways[: -sides.first]), ends, scale, cell)


def _latitudes(
    sides: _Sides, top: float, bottom: float, pitch: float
) -> tuple[list[float], list[float]]:
    """Of the entrances: on an oval, and then parted as far as their rooms need."""
    floor = bottom - clamp(bottom - top - 1.2 * pitch, 0, _SIGNS * (sides.columns < 7))
    middle, radius = (top + floor) / 2, (floor - top) / 2

    def limits(plan: FloorPlan) -> Point:
        return top - plan.north * pitch, bottom - plan.south * pitch

    def on_oval(stretch: _Stretch, way: int) -> float:
        rise = math.sqrt(1 - (stretch.west + stretch.east - 1) ** 2)
        rise -= 0.12 * Rng(1, next(iter(stretch.plan.cells))).random()
        return clamp(middle + way * radius * rise, *limits(stretch.plan))

    far, near = [on_oval(s, -1) for s in sides.far], [on_oval(s, 1) for s in sides.near]
    for i, j in sides.facing():
        upper, lower = sides.far[i].plan, sides.near[j].plan
        lack = far[i] + (upper.south - lower.north + 1 + _MIDDLE) * pitch - near[j]
        if lack > 0:
            up, down = far[i] - limits(upper)[0], limits(lower)[1] - near[j]
            lift = min(up, max(lack / 2, lack - down))
            far[i], near[j] = far[i] - lift, near[j] + min(down, lack - lift)
    return far, near


def _way_through(plan: FloorPlan, entrance: Point, pitch: Point, dip: float) -> tuple[Point, ...]:
    """Eastward. The road keeps clear of the rooms, and passes in front of any that is level."""
    x, y = entrance

    def outward(reach: int, way: int) -> list[Point]:
        is_level = any(down == 0 and across * way > 0 for across, down in plan.cells.values())
        edge = x + (reach + way * 0.44) * pitch[0]
        if is_level:
            return [(x + way * 0.5 * pitch[0], y + dip), (edge, y + dip)]
        return [(edge, y + 4)] if len(plan.cells) > 1 else []

    return (*outward(plan.west, -1)[::-1], entrance, *outward(plan.east, 1))
