"""The course of each road, and of a walk along them."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.rng import Rng
from game.scenes.spellsaga.map.country.ring import Ring, Split, ring, stillest
from game.spellsaga.cards.deck import Deck
from game.spellsaga.rules import circle
from game.spellsaga.rules.state import Circle
from game.ui.motion.tween import clamp, mix
from game.ui.theme import Point

_PACE = 4  # between a road's points
_BEND = 150  # the length of one of its windings


class Course:
    """A line that can be followed at an even pace."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points
        self._walked = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(points))]
        self.length = self._walked[-1]

    def at(self, share: float) -> Point:
        distance = clamp(share) * self.length
        index = bisect_right(self._walked, distance)
        if index == len(self._points):
            return self._points[-1]
        (x0, y0), (x1, y1) = self._points[index - 1 : index + 1]
        before, after = self._walked[index - 1 : index + 1]
        part = (distance - before) / (after - before)
        return mix(x0, x1, part), mix(y0, y1, part)


class Road(NamedTuple):
    start: str
    end: str
    points: tuple[Point, ...]
    is_lane: bool  # between rooms, and so narrower


class Country(NamedTuple):
    ring: Ring
    roads: tuple[Road, ...]
    gaps: dict[str, Point]  # on the road clockwise after the slot that each place leads

    def between(self, start: str, end: str) -> list[Point]:
        """By the fewest roads. Empty if none leads there."""
        found: dict[str, list[Point]] = {start: []}
        frontier = [start]
        for place in frontier:
            for one, other, points, _ in self.roads:
                if (
                    place in (one, other)
                    and (onward := other if place == one else one) not in found
                ):
                    found[onward] = [*found[place], *points[:: 1 if place == one else -1]]
                    frontier.append(onward)
        return found.get(end, [])


def altered(
    before: Country, deck: Deck, slots: Circle, bounds: tuple[float, float, float, float]
) -> Country:
    """With its places as near as may be to where they were, and a new one in its gap."""
    goals = {place: site.foot for place, site in before.ring.sites.items()}
    for last, slot in pairwise((slots[-1], *slots)):
        if last[0] in before.gaps:
            goals.setdefault(slot[0], before.gaps[last[0]])
    return country(deck, slots, bounds, stillest(deck, slots, FRect(bounds), goals))


@lru_cache(maxsize=16)
def country(
    deck: Deck, slots: Circle, bounds: tuple[float, float, float, float], split: Split | None = None
) -> Country:
    laid = ring(deck, slots, bounds, split)
    chains = [circle.chain(deck, slot) for slot in slots]
    links = [_link(laid, n, FRect(bounds)) for n in range(len(slots))]
    roads = [
        _lane(laid, *pair, FRect(bounds).centerx) for chain in chains for pair in pairwise(chain)
    ]
    entered = [n for n, chain in enumerate(chains) if chain]
    for here, there in pairwise([*entered, entered[0] + len(slots)] if entered[1:] else []):
        start, end = chains[here][0], chains[there % len(slots)][0]
        knots: list[Point] = []
        for n in range(here, there + 1):  # a group that lacks its entrance is passed by
            knots += [*laid.ways[n % len(slots)], *links[n % len(slots)]]
        first, last = laid.sites[start].foot, laid.sites[end].foot
        knots = knots[knots.index(first) :]
        knots = knots[: knots.index(last) + 1]
        roads.append(Road(start, end, _winding(knots, f"{start} {end}", 7 * laid.scale), False))
    loop = [at for road in roads if not road.is_lane for at in road.points]
    gaps = {
        slot[0]: min(loop or link, key=partial(math.dist, Course(link).at(0.5)))
        for slot, link in zip(slots, links, strict=True)
    }
    return Country(laid, tuple(roads), gaps)


def _link(laid: Ring, slot: int, area: FRect) -> list[Point]:
    """The bends on the way to the next slot. It bows outward, and goes round rooms at an end."""
    here, there = laid.ways[slot], laid.ways[(slot + 1) % len(laid.ways)]
    start, end = Vector2(here[-1]), Vector2(there[0])
    bends = [(start + end) / 2 + (end - start).rotate(-90) * 0.08]
    if way := laid.ends.get(slot):
        outermost = max(start.x * way, end.x * way)
        if len(here) == len(there) == 1:
            bends[0].x = way * min(outermost + 70 * laid.scale, bends[0].x * way + 130 * laid.scale)
        else:
            x = way * (outermost + 36 * laid.scale)
            bends = [Vector2(x, mix(start.y, end.y, share)) for share in (0.1, 0.9)]
    left, bottom = area.left - 6, area.bottom - 14
    return [(clamp(x, left, area.right), clamp(y, area.top, bottom)) for x, y in bends]


def _lane(laid: Ring, start: str, end: str, middle: float) -> Road:
    """One that runs north swings aside, toward the middle, or the landmark would hide it."""
    one, other = Vector2(laid.sites[start].foot), Vector2(laid.sites[end].foot)
    swing = math.copysign(88 * laid.scale, middle - one.x)
    aside = Vector2(swing, 0) if one.x == other.x else Vector2(0, -10 * laid.scale)
    bends = (one.lerp(other, share) + aside for share in (0.25, 0.8))
    knots = [(x, y) for x, y in (one, *bends, other)]
    return Road(start, end, _winding(knots, start, 2), True)


def _winding(knots: list[Point], name: str, sway: float) -> tuple[Point, ...]:
    for _ in range(3):  # Chaikin's corner cutting
        cuts = (
            (mix(a[0], b[0], share), mix(a[1], b[1], share))
            for a, b in pairwise(knots)
            for share in (0.25, 0.75)
        )
        knots = [knots[0], *cuts, knots[-1]]
    course, phase = Course(knots), Rng(0, name).uniform(0, math.tau)
    steps, points = max(2, round(course.length / _PACE)), []
    for step in range(steps + 1):
        x, y = course.at(share := step / steps)
        turn = phase + math.tau * share * course.length / _BEND
        reach = sway * math.sin(math.pi * share)
        points.append((x + reach * math.cos(turn * 0.8), y + reach * math.sin(turn)))
    return tuple(points)
