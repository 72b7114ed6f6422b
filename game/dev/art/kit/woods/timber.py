"""Trunks, boughs, roots and briars, each given as a course of "x y radius, ..."."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, line, mix
from game.dev.art.kit.shapes import Point, data, polar, rounded
from game.dev.art.kit.strokes import Knot, knots
from game.dev.art.kit.svg import group, path


def course(*nodes: Knot) -> str:
    return ",".join(data(*knot) for knot in nodes)


def _edge(nodes: Sequence[Knot], side: float) -> list[Point]:
    """The line that runs `side` radii to the right of the course."""
    points = []
    for at, (x, y, r) in enumerate(nodes):
        before, after = nodes[max(at - 1, 0)], nodes[min(at + 1, len(nodes) - 1)]
        heading = degrees(atan2(after[1] - before[1], after[0] - before[0]))
        # A limb's foot is rounded, as a cylinder's is when seen from above.
        x, y = polar(x, y, 0 if at else r * 0.3 * (side**2 - 1), heading)
        points.append(polar(x, y, r * side, heading + 90))
    return points


def _whole(point: Point) -> str:
    return f"{round(point[0])} {round(point[1])}"


def _curve(points: Sequence[Point]) -> str:
    if len(points) == 2:
        return " ".join(map(_whole, points))
    ends = [((x + x2) / 2, (y + y2) / 2) for (x, y), (x2, y2) in pairwise(points[1:-1])]
    bends = zip(points[1:-1], [*ends, points[-1]], strict=True)
    return _whole(points[0]) + "Q" + " ".join(f"{_whole(a)} {_whole(b)}" for a, b in bends)


def strip(text: str, left: float = -1, right: float = 1) -> str:
    """The outline of a limb, or of a band along it."""
    nodes = knots(text)
    one, other = _edge(nodes, left), _edge(nodes, right)
    foot = ""
    if nodes[0][2] > 8:
        (x, y), a, b = _edge(nodes, (left + right) / 2)[0], one[0], other[0]
        foot = f"Q{_whole((2 * x - (a[0] + b[0]) / 2, 2 * y - (a[1] + b[1]) / 2))} {_whole(a)}"
    return f"M{_curve(one)}L{_curve(other[::-1])}{foot}Z"


def _furrows(rng: Rng, text: str, left: float, right: float) -> str:
    nodes, cuts = knots(text), ""
    length = sum(dist(a[:2], b[:2]) for a, b in pairwise(nodes))
    girth = max(r for _, _, r in nodes)
    for _ in range(min(16, round(length * girth / 260))):
        fibre = rounded(_edge(nodes, rng.uniform(left, right)), 2)
        start = rng.below(len(fibre) - 4)
        a, (x, y), b = fibre[start : start + 5 : 2]
        gap = min(3.4, 1 + girth / 14)
        x, y = 2 * x - (a[0] + b[0]) / 2, 2 * y - (a[1] + b[1]) / 2
        cuts += f"M{_whole(a)}Q{_whole((x - gap, y - gap))} {_whole(b)} "
        cuts += f"{_whole((x + gap, y + gap))} {_whole(a)}"
    return cuts


def grown_limbs(rng: Rng, tones: Tones, *limbs: str, side: int = 1) -> str:
    """Limbs grown into one, lit on the right of their courses, or the left if `side` is -1."""

    parts = [line("".join(map(strip, limbs)), mix(tones.dark, INK, 0.5), 2.2)]
    for limb in limbs:
        parts.append(path(strip(limb), tones.mid))
        if max(r for _, _, r in knots(limb)) < 10:
            parts.append(path(strip(limb, -side, -0.2 * side), tones.dark))
            parts.append(path(strip(limb, 0.66 * side, side), tones.light))
            continue
        parts += [
            path(strip(limb, -side, -0.05 * side), mix(tones.mid, tones.dark, 0.45)),
            path(strip(limb, -side, -0.52 * side), tones.dark),
            path(strip(limb, 0.5 * side, side), mix(tones.mid, tones.light, 0.3)),
            path(strip(limb, 0.84 * side, side), tones.light),
            path(_furrows(rng, limb, -0.7, 0.75), mix(tones.dark, INK, 0.3), opacity=0.6),
        ]
    return group(*parts)


def giant(rng: Rng, x: float, base: float, r: float, tones: Tones, lean: float, side: int) -> str:
    """A tree too tall for the picture, on spreading roots."""

    def root(reach: float, drop: float) -> str:
        return course(
            (x + r * reach * 0.1, base - r * 2.1, r * 0.4),
            (x + r * reach * 0.28, base - r * 0.6, r * 0.5),
            (x + r * reach * 0.68, base + r * (drop - 0.22), r * 0.24),
            (x + r * reach * 1.15, base + r * drop, 0.6),
        )

    bole = course(
        (x, base - r * 0.1, r * 1.75),
        (x, base - r * 0.8, r * 1.02),
        *(
            (x + lean * up**2 + r * rng.uniform(-0.2, 0.2), (base - r * 2) * (1 - up), r * girth)
            for up, girth in ((0.35, 0.84), (0.7, 0.82), (1.15, 1.1))
        ),
    )
    clefts = "".join(
        data("M", x + r * at, base + r * 0.34, "q", r * 0.26, -r * 0.3, r * (0.24 - at / 4), -r)
        + data("q", r * (0.02 + at / 4), r * 0.7, r * (0.36 + at / 4), r, "Z")
        for at in (-0.95, 0.35)
    )
    return grown_limbs(rng, tones, root(2.7 * side, 0.05), bole, side=side) + path(
        clefts, tones.dark
    )


def briar(rng: Rng, text: str, tones: Tones, thorn: str, spacing: int = 2) -> str:
    nodes = knots(text)
    spine = rounded([(x, y) for x, y, _ in nodes], 2)
    radii = [r for r, _ in rounded([(r, 0) for _, _, r in nodes], 2)]
    thorns = ""
    for at in range(1, len(spine) - 1, spacing):
        (x, y), (x2, y2), r = spine[at], spine[at + 1], radii[at]
        heading = degrees(atan2(y2 - y, x2 - x))
        tip = polar(x, y, r * 2.5 + 3, heading + (105 if at // spacing % 2 else -105))
        feet = [_whole(polar(x, y, r * 1.1 + 1, heading + turn)) for turn in (0, 180)]
        thorns += f"M{feet[0]} {_whole(tip)} {feet[1]}Z"
    return path(thorns, thorn, stroke=tones.dark, stroke_width=0.6) + grown_limbs(rng, tones, text)
