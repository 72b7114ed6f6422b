"""Strokes along a course of "x y size, ...": tapering outlines, fur, cords and dotted lines."""

import math
from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, line, mix
from game.dev.art.kit.shapes import Point, data, polar, rounded, through
from game.dev.art.kit.svg import path

Knot = tuple[float, float, float]  # x, y and half width


def knots(course: str) -> list[Knot]:
    """Reads "x y size, x y size, ..."."""
    rows = (map(float, knot.split()) for knot in course.split(","))
    return [(x, y, size) for x, y, size in rows]


def along(course: str, step: float) -> list[Knot]:
    """Knots about `step` apart on a Catmull-Rom curve through the course."""
    given = knots(course)
    padded = [given[0], *given, given[-1]]
    result = []
    for index in range(len(given) - 1):
        span = padded[index : index + 4]
        count = max(2, round(math.dist(span[1][:2], span[2][:2]) / step))
        for t in (part / count for part in range(count)):
            x, y, size = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*span, strict=True)
            )
            result.append((x, y, max(0, size)))
    return [*result, given[-1]]


def tube(*courses: str) -> str:
    """The outlines of strokes that swell and taper through their knots."""
    return "".join(_stroke(along(course, 5)) for course in courses)


def _stroke(spine: list[Knot]) -> str:
    left, right, headings = [], [], []
    for index, (x, y, half) in enumerate(spine):
        before, after = spine[max(0, index - 1)], spine[min(len(spine) - 1, index + 1)]
        heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        headings.append(heading)
        left.append(polar(x, y, half, heading - 90))
        right.append(polar(x, y, half, heading + 90))
    turns = (-54, -18, 18, 54)
    tip = [polar(*spine[-1], headings[-1] + turn) for turn in turns if spine[-1][2] > 1]
    butt = [polar(*spine[0], headings[0] + 180 + turn) for turn in turns if spine[0][2] > 1]
    return through([*left, *tip, *right[::-1], *butt]) + "Z"


def locks(course: str, heading: float, width: float = 4, curl: float = 24) -> str:
    """Fur, straw, weed or tatters, growing from a course whose sizes are their lengths."""
    rng = Rng(0, course)
    result = ""
    for x, y, size in along(course, width * 1.5):
        turn, length = heading + rng.uniform(-13, 13), size * rng.uniform(0.65, 1.2)
        bend = polar(x, y, length * 0.55, turn - curl)
        points = (
            polar(x, y, width, turn - 90),
            polar(*bend, width * 0.8, turn - 90),
            polar(x, y, length, turn),
            polar(*bend, width * 0.5, turn + 90),
            polar(x, y, width, turn + 90),
        )
        a, b, c, d, e = (data(round(px, 1), round(py, 1)) for px, py in points)
        result += f"M{a}Q{b} {c}Q{d} {e}Z"
    return result


def folds(*courses: str, colour: str = INK, opacity: float = 0.42) -> str:
    """Creases in cloth or hide."""
    return path(tube(*courses), colour, opacity=opacity)


def _eased(points: list[Point], ease: float) -> str:
    def towards(start: Point, end: Point) -> str:
        return data(*(round(a + (b - a) * ease, 1) for a, b in zip(start, end, strict=True)))

    corners = (
        data("L", towards(here, before), "Q", towards(here, here), towards(here, after))
        for before, here, after in zip(points, points[1:], points[2:], strict=False)
    )
    return data(*points[0], *corners, "L", *points[-1])


def taper(course: str, ease: float = 0.5) -> str:
    """The outline of a stroke through "x y radius, ...". Less `ease` makes sharper bends."""
    nodes = [[float(value) for value in node.split()] for node in course.split(",")]
    left, right = [], []
    for index, (x, y, r) in enumerate(nodes):
        before, after = nodes[max(index - 1, 0)], nodes[min(index + 1, len(nodes) - 1)]
        heading = math.atan2(after[1] - before[1], after[0] - before[0])
        dx, dy = r * math.sin(heading), -r * math.cos(heading)
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    cap = "A.1 .1 0 0 1"  # too small a radius, so that it grows to a half circle
    return data("M", _eased(left, ease), cap, _eased(right[::-1], ease), cap, *left[0], "Z")


def headings(course: Sequence[Point]) -> list[float]:
    """The direction of travel at each point, in degrees."""
    turns = [math.degrees(math.atan2(y2 - y, x2 - x)) for (x, y), (x2, y2) in pairwise(course)]
    return [*turns, turns[-1]]


def tapered(bends: Sequence[Point], start: float, end: float = 0.4) -> str:
    """The outline of a tine or a twig, from one half width to another."""
    course = rounded(bends)
    left, right = [], []
    for index, (point, turn) in enumerate(zip(course, headings(course), strict=True)):
        half = start + (end - start) * index / (len(course) - 1)
        left.append(polar(*point, half, turn - 90))
        right.append(polar(*point, half, turn + 90))
    return through(left + right[::-1]) + "Z"


def bough(knots: Sequence[Knot], rounds: int = 2) -> str:
    """The outline of a bough or a root."""
    sides: tuple[list[Point], list[Point]] = [], []
    for at, (x, y, half) in enumerate(knots):
        before, after = knots[max(at - 1, 0)], knots[min(at + 1, len(knots) - 1)]
        heading = degrees(atan2(after[1] - before[1], after[0] - before[0]))
        sides[0].append(polar(x, y, half, heading - 90))
        sides[1].append(polar(x, y, half, heading + 90))
    return through(rounded(sides[0], rounds) + rounded(sides[1], rounds)[::-1]) + "Z"


def dashed(d: str, colour: str, width: float, dash: float, gap: float = 1) -> str:
    """Arch stones, cogs or paddles along a line."""
    return path(d, stroke=colour, stroke_width=width, stroke_dasharray=data(dash, gap))


def dots(points: Sequence[Point], colour: str, size: float, opacity: float = 1) -> str:
    return line("".join(f"M{round(x)} {round(y)}h.1" for x, y in points), colour, size, opacity)


def spine(course: str) -> str:
    """The bare curve through a course."""
    return through([(x, y) for x, y, _ in along(course, 6)])


def twine(d: str, colour: str, width: float) -> str:
    twist = path(d, stroke=mix(colour, INK, 0.5), stroke_width=width, stroke_dasharray="1.2 3")
    return line(d, INK, width + 1.5) + line(d, colour, width) + twist


def hawser(course: str, colour: str = "#d2ab68") -> str:
    """Twine along a course, as thick as its first knot."""
    nodes = along(course, 4)
    return twine(through([(x, y) for x, y, _ in nodes]), colour, nodes[0][2] * 2)
