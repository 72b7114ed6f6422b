"""The tracks that lead to the walls, and the stream that they cross."""

import math
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, glow, inside, line, mix
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shapes import data, oval, through
from game.dev.art.kit.strokes import Knot, along
from game.dev.art.kit.svg import group, path, placed, rect

_SQUASH = 0.5  # the ground is seen at a slant
_TRACKS = [
    along(course, 5)
    for course in (
        "-30 500 20, 110 522 22, 280 506 21, 420 490 20, 540 496 20, 690 520 22, 860 506 21,"
        "1040 474 19, 1300 486 20",
        "92 302 9, 84 324 8, 58 354 10, 104 396 12, 176 430 14, 196 470 16, 250 506 18",
        "269 302 9, 278 324 8, 300 352 9, 262 392 11, 196 420 12, 182 440 12",
        "446 302 9, 436 324 8, 404 350 9, 424 388 11, 456 424 13, 420 462 15, 360 496 17",
        "622 302 9, 630 324 8, 656 352 9, 664 388 11, 726 428 13, 742 470 15, 690 518 18",
        "799 302 9, 808 324 8, 828 352 9, 800 390 11, 750 420 12, 736 448 12",
        "976 302 9, 966 324 8, 944 350 9, 984 388 11, 1004 424 13, 960 464 15, 890 500 17",
    )
]
_STREAM = along(
    "556 300 8, 554 312 9, 536 326 10, 528 342 11, 548 360 13, 560 380 14, 544 402 15,"
    "522 424 16, 524 450 16, 546 478 16, 544 510 18, 500 548 22, 530 600 27,"
    "620 660 32, 600 730 36",
    4,
)
_POOLS = (606, 350, 20), (690, 330, 17), (624, 428, 30), (650, 444, 16), (598, 398, 12)
_WATER = fade("#34608c", "#487ca0", "#38688c", "#284c74", "#182848")


def is_clear(x: float, y: float) -> bool:
    """Whether anything may grow here."""
    return (round(x / 6), round(y / 3)) not in _TAKEN


def _cells(x: float, y: float, r: float) -> set[tuple[int, int]]:
    reach = round(r / 6)
    span = range(-reach, reach + 1)
    return {
        (round(x / 6) + i, round(y / 3) + j)
        for i in span
        for j in span
        if i * i + j * j <= reach**2 + 1
    }


_PONDS: list[Knot] = [(x, y, r * 0.8) for x, y, r in _POOLS]
_TAKEN = {
    cell for course in (*_TRACKS, _STREAM, _PONDS) for knot in course for cell in _cells(*knot)
}


def _side(course: list[Knot], out: float) -> list[tuple[float, float]]:
    """A line beside the course, `out` half widths from it."""
    points = []
    for (x, y, half), (x2, y2, _) in pairwise(course):
        turn = math.atan2((y2 - y) / _SQUASH, x2 - x)
        points.append((x + math.sin(turn) * half * out, y - math.cos(turn) * half * out * _SQUASH))
    return points


def _band(rng: Rng, course: list[Knot], wide: float, ragged: float) -> str:
    edge = _side(course, wide) + _side(course, -wide)[::-1]
    return (
        through(
            [
                (x + rng.uniform(-ragged, ragged), y + rng.uniform(-ragged, ragged) / 2)
                for x, y in edge
            ]
        )
        + "Z"
    )


def _steps(x: float) -> str:
    """Where a track meets the wall."""
    tread = fade("#f0dcc0", "#a8988c", "#504450")
    return group(*(rect(x - w / 2, y, w, 3.6, tread, rx=1) for w, y in ((32, 305), (25, 302))))


def tracks(rng: Rng) -> str:
    def bands(wide: float) -> str:
        return "".join(_band(rng, course, wide, 2.4) for course in _TRACKS)

    ruts = "".join(through(_side(course, out)) for course in _TRACKS for out in (-0.4, 0.4))
    grit = "".join(
        oval(x + rng.uniform(-half, half), y + rng.uniform(-half, half) * 0.4, r * 1.6, r)
        for course in _TRACKS
        for x, y, half in course
        for r in [half * rng.uniform(0.02, 0.07)]
    )
    worn = bands(1)
    broken = "34 5 12 8 52 11"
    return group(
        path(bands(1.4), "#8c7048", opacity=0.2),
        placed(0, -1, path(worn, "#241c1c", opacity=0.35)),
        path(worn, "#7c6448", opacity=0.85),
        path(bands(0.62), "#a88860", opacity=0.36),
        placed(0.6, 1, path(ruts, stroke="#e0c498", stroke_dasharray=broken, opacity=0.16)),
        path(ruts, stroke="#30201c", stroke_width=1.4, stroke_dasharray=broken, opacity=0.26),
        placed(0.7, 0.6, path(grit, "#201820", opacity=0.35)),
        path(grit, "#b8a488", opacity=0.5),
        *(_steps(course[0][0]) for course in _TRACKS[1:]),
    )


def banks() -> list[tuple[float, float]]:
    """Points along the water's edge."""
    shores = [(x + side * r, y + 2) for x, y, r in _POOLS for side in (-1, -0.6, 0.9, 1.1)]
    return [*_side(_STREAM, 1.2), *_side(_STREAM, -1.2), *shores]


def _bridge() -> str:
    """Planks laid level with the road."""
    planks = (
        path(
            data("M", x, -12 - lift, "h6l", x / 14, "22h-6.4Z"),
            mix("#8c6c48", "#584030", x % 4 / 4),
            stroke="#281c18",
            stroke_width=0.6,
        )
        for x in range(-31, 28, 7)
        for lift in [3 - x * x / 300]
    )
    beams = "M-33 -11Q0 -18 33 -11M-36 10Q0 3 36 10"
    return placed(
        548,
        497,
        glow(3, 13, 42, "#080c1c", 0.9, 0.24),
        *planks,
        line(beams, "#281c18", 3.6),
        placed(0, -0.6, line(beams, "#94744c", 1.8)),
        turn=5,
    )


def waters(rng: Rng) -> str:
    def outline(wide: float) -> str:
        pools = "".join(
            oval(x + r * dx, y + r * dy, r * wide * share, r * wide * share * 0.26)
            for x, y, r in _POOLS
            for dx, dy, share in ((0, 0, 0.85), (0.5, 0.14, 0.6), (-0.45, -0.12, 0.5))
        )
        return _band(rng, _STREAM, wide, 0.7) + pools

    surface = outline(1)
    return group(
        path(outline(1.45), "#788478", opacity=0.3),
        placed(0, -1.6, path(outline(1.1), "#18242c", opacity=0.75)),
        placed(0, 0.9, path(surface, "#a8c4cc", opacity=0.45)),
        path(surface, _WATER),
        inside(
            surface,
            glow(640, 390, 110, "#a0c8f0", 0.5, 0.9),
            glow(530, 420, 70, "#f0b898", 0.45, 0.6),
            ripples(rng, (480, 304, 710, 640), 520, 17, "#c8e0f0", 0.42),
            ripples(rng, (480, 304, 710, 640), 260, 22, "#1c3458", 0.35),
        ),
        _bridge(),
    )
