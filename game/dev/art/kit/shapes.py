"""Path data for natural outlines."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.svg import num

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom
_ARITY = {"h": 1, "v": 1, "m": 2, "l": 2, "t": 2, "q": 4, "s": 4, "c": 6, "a": 7}
CARD = (0, 0, 240, 180)


def data(*steps: str | float) -> str:
    """Path data from commands and computed numbers: `data("M", x, y, "h", w)`."""
    return " ".join(step if isinstance(step, str) else num(step) for step in steps)


def polyline(text: str) -> list[Point]:
    """Reads "x y, x y, ..."."""
    return [(float(x), float(y)) for x, y in map(str.split, text.split(","))]


def through(points: Sequence[Point]) -> str:
    return "M" + "L".join(data(round(x, 1), round(y, 1)) for x, y in points)


def bounds(d: str, margin: float) -> Box:
    """A box round the path, its control points and its arcs."""
    xs: list[float] = []
    ys: list[float] = []
    x = y = 0.0
    for letter, arguments in re.findall("([A-Ya-y])([^A-Za-z]+)", d):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", arguments)]
        kind = letter.lower()
        for start in range(0, len(numbers), _ARITY[kind]):
            step = numbers[start : start + _ARITY[kind]]
            from_x, from_y = (x, y) if letter.islower() else (0, 0)
            if kind == "h":
                step = [step[0], y - from_y]
            elif kind == "v":
                step = [x - from_x, step[0]]
            elif kind == "a":
                bulge = max(*step[:2], abs(from_x + step[5] - x), abs(from_y + step[6] - y))
                xs += x - bulge, x + bulge
                ys += y - bulge, y + bulge
                step = step[5:]
            xs += (from_x + value for value in step[::2])
            ys += (from_y + value for value in step[1::2])
            x, y = xs[-1], ys[-1]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def polar(x: float, y: float, r: float, degrees: float) -> Point:
    return x + r * math.cos(math.radians(degrees)), y + r * math.sin(math.radians(degrees))


def scatter(rng: Rng, box: Box, count: int) -> list[Point]:
    """Random points, the highest (and so the farthest) first."""
    left, top, right, bottom = box
    points = [(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(count)]
    return sorted(points, key=lambda point: point[1])


def roughened(rng: Rng, points: Sequence[Point], roughness: float, rounds: int = 3) -> list[Point]:
    """Midpoint displacement: the same line, as rock would make it."""
    result = list(points)
    for _ in range(rounds):
        finer = result[:1]
        for (x, y), (x2, y2) in pairwise(result):
            along, aside = rng.uniform(0.35, 0.65), rng.uniform(-roughness, roughness)
            dx, dy = x2 - x, y2 - y
            finer += [(x + dx * along - dy * aside, y + dy * along + dx * aside), (x2, y2)]
        result = finer
    return result


def rounded(points: Sequence[Point], rounds: int = 3) -> list[Point]:
    """Corner cutting: the same line, as turf or water would make it."""
    result = list(points)
    for _ in range(rounds):
        cut = [
            (x + (x2 - x) * share, y + (y2 - y) * share)
            for (x, y), (x2, y2) in pairwise(result)
            for share in (0.25, 0.75)
        ]
        result = [result[0], *cut, result[-1]]
    return result


def height_at(skyline: Sequence[Point], x: float) -> float:
    for (x1, y1), (x2, y2) in pairwise(skyline):
        if x1 <= x < x2:
            return y1 + (y2 - y1) * (x - x1) / (x2 - x1)
    return skyline[0 if x < skyline[0][0] else -1][1]


def below(skyline: Sequence[Point], bottom: float) -> str:
    return through([*skyline, (skyline[-1][0], bottom), (skyline[0][0], bottom)]) + "Z"


def winding(course: Sequence[tuple[float, float, float]]) -> str:
    """A road or a river through points given as x, y and half width."""
    left = rounded([(x - half, y) for x, y, half in course])
    right = rounded([(x + half, y) for x, y, half in course])
    return through(left + right[::-1]) + "Z"


def oval(x: float, y: float, rx: float, ry: float) -> str:
    rx = round(rx, 2)
    half = data("a", rx, ry, "0 0 1")
    return data("M", x - rx, y, half, 2 * rx, 0, half, -2 * rx, "0Z")


def sliver(x: float, y: float, w: float, h: float) -> str:
    """A level lens with pointed ends, centred on x."""
    return data("M", x - w / 2, y, "q", w / 2, -h * 1.4, w, "0q", -w / 2, h * 0.6, -w, "0Z")


def arch(x: float, base: float, w: float, h: float) -> str:
    """A pointed opening, centred on x."""
    spring, top = base - h + w * 0.75, base - h
    left, right, shoulder = x - w / 2, x + w / 2, top + w * 0.2
    return data("M", left, base, "V", spring, "Q", left, shoulder, x, top) + data(
        "Q", right, shoulder, right, spring, "V", base, "Z"
    )


def sparkle(x: float, y: float, r: float, waist: float = 0.12) -> str:
    """A four-pointed star."""
    arms = (
        data("Q", *polar(x, y, r * waist, turn - 45), *polar(x, y, r, turn))
        for turn in (90, 180, 270, 360)
    )
    return data("M", x + r, y, *arms, "Z")
