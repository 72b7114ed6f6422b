"""Where the places lie: slots evenly round an ellipse, and rooms inside it by their compasses."""

import math
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.scenes.spellsaga.cards.faces import TILE
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Place
from game.spellsaga.cards.terms import Compass
from game.spellsaga.rules.state import Circle
from game.ui.drawing.canvas import around
from game.ui.motion.tween import clamp, mix
from game.ui.theme import Point

AREA = FRect(232, 78, 772, 494)
CENTRE = 618, 322
FOOTPRINT = Vector2(118, 96)  # a tile, with its tokens above and its name below
_STRIDE = Vector2(132, 104)  # from one room to the next
_SMALLEST, _LARGEST = Vector2(250, 165), Vector2(326, 198)
_SPARSE_SCALE = 1.45  # of the tiles, while the ring has room to spare
_FULL_SIZE_SLOTS = 13
_FULL_SIZE_ROOMS = 6
_SAMPLES = 720
_GRID = 10
_TURNS = {Compass.NORTH: 0, Compass.EAST: 90, Compass.SOUTH: 180, Compass.WEST: 270}


class Ring(NamedTuple):
    radii: tuple[float, float]
    tiles: dict[str, FRect]
    gaps: dict[str, Point]  # clockwise after the slot that each place leads
    scale: float

    @property
    def shows_names(self) -> bool:
        """Smaller tiles leave no room for them."""
        return self.scale >= 1


def on_ellipse(radii: Vector2 | Point, share: float) -> Point:
    """Clockwise from the bottom."""
    angle = math.tau * (share + 0.25)
    return CENTRE[0] + radii[0] * math.cos(angle), CENTRE[1] + radii[1] * math.sin(angle)


def along_road(start: Point, end: Point, share: float) -> Point | None:
    """So far from one place of the ring to another. `None` if either is a room inside it."""
    (r0, a0), (r1, a1) = (
        ((Vector2(at) - CENTRE).elementwise() / _LARGEST).as_polar() for at in (start, end)
    )
    if min(r0, r1) < 0.6:
        return None
    turn = (a1 - a0 + 180) % 360 - 180
    x, y = Vector2(mix(r0, r1, share), 0).rotate(a0 + turn * share).elementwise() * _LARGEST
    return CENTRE[0] + x, CENTRE[1] + y


def _spread(radii: Vector2, count: int) -> list[Point]:
    """Points that are equally far apart as boxes count distance, so that none overlap."""
    points = [on_ellipse(radii, n / _SAMPLES) for n in range(_SAMPLES + 1)]
    steps = (
        max(abs(a[0] - b[0]) / FOOTPRINT.x, abs(a[1] - b[1]) / FOOTPRINT.y)
        for a, b in pairwise(points)
    )
    walked = [0, *accumulate(steps)]
    return [points[bisect_left(walked, walked[-1] * n / count)] for n in range(count)]


@lru_cache(maxsize=16)
def ring(deck: Deck, circle: Circle) -> Ring:
    rooms = sum(len(slot) - 1 for slot in circle)
    growth = clamp((len(circle) - 3 + 2 * rooms) / 8)
    radii = Vector2(mix(_SMALLEST.x, _LARGEST.x, growth), mix(_SMALLEST.y, _LARGEST.y, growth))
    scale = min(
        mix(_SPARSE_SCALE, 1, growth),
        _FULL_SIZE_SLOTS / len(circle),
        math.sqrt(_FULL_SIZE_ROOMS / max(1, rooms)),
    )
    scale = max(scale, 0.2)
    points = _spread(radii, 2 * len(circle))
    centres = {slot[0]: Vector2(point) for slot, point in zip(circle, points[::2], strict=True)}
    for slot in sorted(circle, key=len, reverse=True):
        inward = CENTRE - centres[slot[0]]
        # A group is laid facing the middle of the table, so that its north lies inside the ring.
        north = Vector2(1, 0).rotate(90 * round(inward.as_polar()[1] / 90))
        for before, room in pairwise(slot):
            place = deck[before]
            heading = north.rotate(_TURNS[place.compass] if isinstance(place, Place) else 0)
            ideal = centres[before] + heading.elementwise() * _STRIDE * scale
            centres[room] = _nearest_room(ideal, centres, radii, FOOTPRINT * scale)
    tiles = {
        place: around((round(x), round(y)), round(TILE[0] * scale), round(TILE[1] * scale))
        for place, (x, y) in centres.items()
    }
    gaps = {slot[0]: point for slot, point in zip(circle, points[1::2], strict=True)}
    return Ring((radii.x, radii.y), tiles, gaps, scale)


def _nearest_room(
    ideal: Vector2, centres: dict[str, Vector2], radii: Vector2, size: Vector2
) -> Vector2:
    """The free spot inside the ring that is nearest to where the compass points."""
    taken = [around((each.x, each.y), size.x, size.y) for each in centres.values()]
    inner = radii - size * 0.7  # clear of the road
    spots = [
        Vector2(x, y)
        for x in range(int(AREA.left), int(AREA.right), _GRID)
        for y in range(int(AREA.top), int(AREA.bottom), _GRID)
        if ((Vector2(x, y) - CENTRE).elementwise() / inner).length() <= 1
    ]
    spots.sort(key=ideal.distance_squared_to)
    free = (s for s in spots if around((s.x, s.y), size.x, size.y).collidelist(taken) < 0)
    return next(free, spots[0])
