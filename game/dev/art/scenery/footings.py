"""What grows or lies nearest the camera. Each clump is tallest in its middle."""

import math
from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, line, painted
from game.dev.art.kit.shapes import data, roughened
from game.dev.art.kit.svg import Drawing, circle, ellipse, path, placed, polygon, rect
from game.dev.art.scenery.greys import grey, leaf, spike

_WIDTH, _HEIGHT = 440, 280
_FOOT = 268


def _stand(rng: Rng, count: int, spread: float = 150) -> Iterator[tuple[float, float, float]]:
    """Where each is rooted, its height and its brightness. The back ones catch the light."""
    for index in range(count):
        aside, nearness = rng.uniform(-1, 1), index / count
        tall = 250 * (1 - 0.6 * aside**2) * rng.uniform(0.7, 1) * (1 - 0.5 * nearness)
        yield _WIDTH / 2 + aside * spread, tall, 0.85 - 0.62 * nearness


def _lean(rng: Rng, x: float) -> float:
    return (x - _WIDTH / 2) * 0.22 + rng.uniform(-30, 30)


def _stalk(x: float, tall: float, lean: float, half: float, light: float) -> str:
    bend, foot = _FOOT - tall * 0.65, _FOOT + 4
    rise = data("M", x - half, foot, "Q", x - half, bend, x + lean, _FOOT - tall)
    d = rise + data("Q", x + half, bend, x + half, foot, "Z")
    return path(d, fade(grey(light), grey(light * 0.45), grey(0.14)))


def _grass(rng: Rng, share: float = 1, count: int = 130) -> str:
    return "".join(
        _stalk(x, tall * share, _lean(rng, x), rng.uniform(3, 6), light)
        for x, tall, light in _stand(rng, count, 165)
    )


def _heather(rng: Rng) -> str:
    parts: list[str] = []
    for x, tall, light in _stand(rng, 64):
        lean = _lean(rng, x)
        parts.append(_stalk(x, tall, lean, 2.5, light * 0.6))
        for bell in range(18):
            share = 1 - bell * 0.026
            at = x + lean * share**2 + (-1) ** bell * (1 + bell * 0.4), _FOOT - tall * share
            parts.append(circle(*at, 2.4 + bell * 0.14, grey(light * rng.uniform(0.75, 1.2))))
    return "".join(parts) + _grass(rng, 0.4, 70)


def _reeds(rng: Rng) -> str:
    parts: list[str] = []
    for x, tall, light in _stand(rng, 16, 130):
        lean = _lean(rng, x) * 0.6
        head = rect(-6, 0, 12, 44, grey(light * 0.5), rx=6) + line("M-3 6V34", grey(light), 2)
        parts += (
            _stalk(x, tall, lean, 3, light),
            placed(x + lean, _FOOT - tall, head, turn=lean / 3),
        )
    return _grass(rng, 0.9, 50) + "".join(parts) + _grass(rng, 0.5, 50)


def _corn(rng: Rng) -> str:
    parts: list[str] = []
    for x, tall, light in _stand(rng, 54):
        lean = _lean(rng, x) * 0.7
        ear = (
            leaf(0, row * 7, 16, -90 + side * 30, light + 0.12 * side)
            for row in range(6)
            for side in (-1, 1)
        )
        parts.append(_stalk(x, tall - 8, lean, 2.4, light))
        parts.append(placed(x + lean, _FOOT - tall + 8, *ear, turn=lean / 2.5))
    return "".join(parts) + _grass(rng, 0.45, 70)


def _ferns(rng: Rng) -> str:
    parts: list[str] = []
    for root, tall, light in _stand(rng, 20, 70):
        x, y = root, float(_FOOT)
        heading = -90 + (root - _WIDTH / 2) * 0.35
        curl = math.copysign(rng.uniform(2, 4.5), heading + 90)
        for step in range(20):
            size = tall * 0.2 * math.sin(math.pi * (0.2 + step / 25.5))
            shade = light * (0.35 + step / 26)
            parts += (leaf(x, y, size, heading + side * 68, shade, 0.2) for side in (-1, 1))
            dx, dy = (tall / 19 * wave(math.radians(heading)) for wave in (math.cos, math.sin))
            parts.append(line(data("M", x, y, "l", dx, dy), grey(shade * 0.8), 2))
            x, y, heading = x + dx, y + dy, heading + curl
    return "".join(parts) + _grass(rng, 0.35, 70)


def _rocks(rng: Rng) -> str:
    parts: list[str] = []
    for x, tall, light in _stand(rng, 11, 135):
        half, top = 24 + tall * 0.26, _FOOT - tall * 0.85
        peak = x + rng.uniform(-20, 20), top
        left = roughened(rng, [(x - half, _FOOT), (x - half * 0.7, top + tall * 0.2), peak], 0.1, 2)
        right = [(x + half * 0.65, top + tall * 0.16), (x + half, _FOOT)]
        ridge = [(x + half * 0.1, _FOOT), (x - half * 0.15, top + tall * 0.35), peak]
        parts.append(polygon(left + right, fade(grey(light * 0.55), grey(0.14))))
        parts.append(polygon(ridge + right, fade(grey(light), grey(light * 0.4), grey(0.15))))
    return "".join(parts)


def _stalagmites(rng: Rng) -> str:
    return "".join(
        spike(rng, x, _FOOT, -tall, 14 + tall * 0.11, light) for x, tall, light in _stand(rng, 20)
    )


def _crystals(rng: Rng) -> str:
    parts: list[str] = []
    for x, tall, light in _stand(rng, 18, 110):
        half, neck = 9 + tall * 0.07, -tall * 0.82
        faces = (
            polygon(
                [(0, 0), (side * half * 0.7, -6), (side * half, neck), (0, -tall)],
                fade(grey(light * shine), grey(0.16)),
            )
            for side, shine in ((-1, 0.65), (1, 1.25))
        )
        edge = line(data("M0", -tall, "L", half, neck), grey(light * 1.5), 1.6)
        parts.append(placed(x, _FOOT, *faces, edge, turn=_lean(rng, x) * 0.55))
    return "".join(parts)


def _barrel(x: float, tall: float, light: float) -> str:
    half, top = tall * 0.31, _FOOT - tall
    d = data("M", x - half, _FOOT, "q", -half * 0.5, -tall / 2, 0, -tall, "h", 2 * half)
    parts = [
        path(d + data("q", half * 0.5, tall / 2, "0", tall, "Z"), fade(grey(light), grey(0.1)))
    ]
    for stave in (-0.65, -0.22, 0.22, 0.65):
        seam = data("M", x + half * stave, top, "q", half * stave * 0.5, tall / 2, 0, tall)
        parts.append(line(seam, grey(0.12), 2))
    for share in (0.2, 0.74):
        hoop = data("M", x - half * 1.14, top + tall * share, "q", half * 1.14, 14, half * 2.28, 0)
        parts.append(line(hoop, grey(0.13), 9))
    lid = ellipse(x, top, half, half * 0.2, grey(light * 0.7), stroke=grey(light * 1.3))
    return "".join(parts) + lid


def _stores(rng: Rng) -> str:
    barrels = (215, 230, 0.62), (105, 160, 0.5), (325, 135, 0.45)
    return "".join(_barrel(*each) for each in barrels) + _grass(rng, 0.16, 60)


def drawings() -> Iterator[Drawing]:
    shadow = ellipse(_WIDTH / 2, _FOOT, 190, 11, grey(0.14))
    for painter in (
        _grass,
        _heather,
        _reeds,
        _corn,
        _ferns,
        _rocks,
        _stalagmites,
        _crystals,
        _stores,
    ):
        name = f"scenery/{painter.__name__[1:]}"
        yield Drawing(name, _WIDTH, _HEIGHT, painted(painter(Rng(0, name)), shadow), 1.5)
