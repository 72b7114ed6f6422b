"""What hangs into a battle's top left corner, and what stands at its sides."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.paint import across, fade, line, painted
from game.dev.art.kit.shapes import Point, data, polar, roughened, through
from game.dev.art.kit.strokes import tapered
from game.dev.art.kit.svg import Drawing, circle, path, placed, polygon, rect
from game.dev.art.scenery.greys import grey, leaf, spike

_WIDTH, _HEIGHT = 640, 320
_BARK = grey(0.18)


def _limb(
    rng: Rng, at: Point, heading: float, length: float, half: float, tips: list[Point]
) -> str:
    """It forks until it is thin, and adds the bends of its twigs to `tips`."""
    course, forks = [at], []
    for step in range(4):
        heading += rng.uniform(-16, 16)
        x, y = polar(*course[-1], length / 4, heading)
        course.append((min(x, _WIDTH - 50), min(y, _HEIGHT - 40 - x * 0.26 - rng.uniform(0, 45))))
        if half > 2.5:
            turn = heading + (-1) ** step * rng.uniform(24, 48)
            forks.append(
                _limb(rng, course[-1], turn, length * 0.38, half * (0.44 - step * 0.07), tips)
            )
    if half < 8:
        tips += course[2::2]
    return path(tapered(course, half, 0.8), _BARK) + "".join(forks)


def _limbs(rng: Rng, tips: list[Point]) -> str:
    starts = ((-10, 90), 2, 470, 18), ((-10, 150), 18, 240, 13), ((120, -10), 18, 380, 12)
    return "".join(_limb(rng, *start, tips) for start in starts)


def _branches(rng: Rng) -> str:
    return _limbs(rng, [])


def _boughs(rng: Rng) -> str:
    tips: list[Point] = []
    wood = _limbs(rng, tips)

    def foliage(low: float, high: float, count: int) -> str:
        return "".join(
            leaf(x, y, rng.uniform(22, 36), rng.uniform(-30, 190), rng.uniform(low, high))
            for x, y in tips
            for _ in range(count)
        )

    return foliage(0.55, 0.95, 3) + wood + placed(-4, -10, foliage(0.2, 0.45, 3))


def _pines(rng: Rng) -> str:
    parts: list[str] = []
    for top, length, light in ((70, 540, 0.7), (170, 300, 0.6), (110, 410, 0.42), (30, 480, 0.3)):
        for step in range(length // 7):
            share = step * 7 / length
            x, y = step * 7.0, top + 70 * math.sin(share * 2.1)
            for turn in (-20, 42, 74):
                size = (68 - 42 * share) * rng.uniform(0.6, 1) * (0.6 if turn < 0 else 1)
                shade = light * rng.uniform(0.6, 1.1)
                parts.append(leaf(x, y, size, turn + rng.uniform(-12, 12), shade, 0.14))
    return "".join(parts)


def _roof(rng: Rng) -> str:
    edge = roughened(rng, [(0, 190), (180, 125), (420, 90), (_WIDTH - 10, 0)], 0.1)
    return polygon([(0, 0), *edge], fade(grey(0.12), grey(0.24)))


def _stalactites(rng: Rng) -> str:
    parts: list[str] = []
    for index in range(38):
        x = rng.uniform(0, _WIDTH - 70)
        length = (315 - x * 0.25) * rng.uniform(0.6, 1)
        parts.append(spike(rng, x, 0, length, length * 0.15, 0.9 - index / 70))
    return "".join(parts)


def _roots(rng: Rng) -> str:
    parts: list[str] = []
    for index in range(44):
        x = rng.uniform(0, _WIDTH - 90)
        length = (315 - x * 0.25) * rng.uniform(0.55, 1)
        course = [(x + rng.uniform(-17, 17), length * step / 6) for step in range(7)]
        parts.append(path(tapered(course, rng.uniform(4, 12)), grey(0.7 - index / 85)))
    return "".join(parts) + _roof(rng)


def _chain(x: float, top: float, links: int) -> str:
    return "".join(
        rect(x - 4, top + link * 11, 8, 14, "none", rx=4, stroke=grey(0.3), stroke_width=2.4)
        for link in range(links)
    )


def _rafters(rng: Rng) -> str:
    def beam(x: float, y: float, length: float, turn: float) -> str:
        grain = (
            line(data("M", rng.uniform(0, length - 130), rng.uniform(5, 29), "h120"), _BARK, 1.4)
            for _ in range(14)
        )
        wood = rect(0, 0, length, 36, fade(grey(0.2), grey(0.32), grey(0.42)))
        edge = rect(0, 34, length, 2.5, grey(0.85))
        return placed(x, y, wood, *grain, edge, circle(length / 2, 18, 4, grey(0.7)), turn=turn)

    hook = line("M330 196v10q14 4 10 16t-20 0", grey(0.4), 4)
    return _chain(330, 110, 8) + hook + beam(-40, 290, 520, -42) + beam(-30, 170, 700, -19)


def _banners(rng: Rng) -> str:
    parts: list[str] = []
    for x, drop, light in ((380, 190, 0.7), (235, 255, 0.55)):
        hem = [(x + 76, drop), (x + 38, drop - 30), (x, drop + rng.uniform(-6, 6))]
        folds = across(*(grey(light * share) for share in (0.5, 1, 0.6, 0.9, 0.45)))
        trim = through([(x + 68, 0), (x + 68, drop - 18), (x + 38, drop - 42), (x + 8, drop - 18)])
        parts += polygon([(x, 0), (x + 76, 0), *hem], folds), line(trim + "V0", grey(1), 2)
        parts.append(placed(x + 38, drop - 72, rect(-8, -8, 16, 16, grey(1)), turn=45))
    rib = "M60 320Q130 70 620 -6"
    return "".join(parts) + path(rib + "H0V320Z", fade(grey(0.12), grey(0.24))) + _voussoirs(rib)


def _voussoirs(rib: str) -> str:
    stones = path(rib, stroke=grey(0.36), stroke_width=26, stroke_dasharray="44 3")
    return placed(0, -16, line(rib, grey(0.14), 30), stones)


def _bunting(rng: Rng) -> str:
    parts: list[str] = []
    for start, span, sag in ((150, 620, 115), (240, 400, 80)):
        cord = [
            (span * step / 14, start * (1 - step / 14) + sag * math.sin(math.pi * step / 14) - 4)
            for step in range(15)
        ]
        for (x, y), (x2, y2) in pairwise(cord[:-1]):
            tip = (x + x2) / 2 + rng.uniform(-2, 10), (y + y2) / 2 + 42
            light = rng.choice((0.4, 0.65, 1))
            parts.append(polygon([(x, y), (x2, y2), tip], fade(grey(light * 0.6), grey(light))))
        parts.append(line(through(cord), _BARK, 3))
    return "".join(parts)


def _pillar(rng: Rng) -> str:
    stone = across(grey(0.16), grey(0.22), grey(0.42), grey(0.75), grey(0.4))
    flutes = (line(f"M{x} 0V560", grey(0.14), 2.5, 0.6) for x in (36, 52, 68, 84))
    joints = (
        line(data("M22", y + rng.uniform(-8, 8), "q38 7 76 0"), grey(0.1), 2, 0.7)
        for y in range(60, 540, 90)
    )
    base = rect(14, 556, 92, 16, stone, rx=8), rect(8, 572, 104, 14, stone, rx=6)
    return "".join(
        (rect(22, 0, 76, 560, stone), *flutes, *joints, *base, rect(2, 586, 116, 34, stone))
    )


def _post(rng: Rng) -> str:
    wood = across(grey(0.16), grey(0.26), grey(0.42), grey(0.7))
    grain = (
        line(data("M", rng.uniform(38, 82), rng.uniform(0, 480), "q4 60 0 120"), grey(0.13), 1.6)
        for _ in range(26)
    )
    straps = (rect(30, y, 60, 16, grey(0.15)) + circle(74, y + 8, 3, grey(0.8)) for y in (330, 550))
    return "".join((rect(32, 0, 56, 604, wood), *grain, *straps, rect(18, 598, 84, 22, wood, rx=5)))


def drawings() -> Iterator[Drawing]:
    for painter in (_branches, _boughs, _pines, _stalactites, _roots, _rafters, _banners, _bunting):
        name = f"scenery/{painter.__name__[1:]}"
        yield Drawing(name, _WIDTH, _HEIGHT, painted(painter(Rng(0, name))), 1.5)
    for painter in (_pillar, _post):
        name = f"scenery/{painter.__name__[1:]}"
        yield Drawing(name, 120, 620, painted(painter(Rng(0, name))), 1.5)
