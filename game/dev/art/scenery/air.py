"""Mist, light, and what the wind carries."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, glow, line, painted, sheer, soft
from game.dev.art.kit.shapes import data, polar, roughened, sparkle, through
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, path, placed, polygon

_WHITE = "#ffffff"


def _mist(rng: Rng) -> str:
    def puff() -> str:
        aside = rng.uniform(-1, 1)
        y = 66 + rng.uniform(-24, 18) * (1 - aside**2)
        return glow(320 + aside * 210, y, rng.uniform(50, 108), _WHITE, 0.5, rng.uniform(0.14, 0.4))

    return "".join(puff() for _ in range(34))


def _shaft() -> str:
    beam = fade(*(sheer(_WHITE, share) for share in (0, 0.9, 0.8, 0.55, 0.3, 0)))
    rays = (
        polygon([(x, 0), (x + w, 0), (x * 1.5 + w * 2, 400), (x * 1.5, 400)], beam, opacity=share)
        for x, w, share in ((16, 40, 0.5), (22, 9, 0.7), (42, 5, 0.6))
    )
    return group(*rays, filter=soft(3))


def _lightning(rng: Rng) -> str:
    trunk = roughened(rng, [(90, 0), (70, 140), (95, 290)], 0.22, 4)
    forks = (
        roughened(rng, [trunk[at], tip], 0.22) for at, tip in ((7, (20, 170)), (15, (145, 230)))
    )
    d = through(trunk)
    twigs = "".join(line(through(fork), _WHITE, 1.2) for fork in forks)
    return group(line(d, _WHITE, 9, 0.6), filter=soft(6)) + line(d, _WHITE, 2.6) + twigs


def _specks() -> dict[str, str]:
    """Each within 20 of the origin."""
    down = "".join(data("M0 2L", *polar(0, 2, 17, turn)) for turn in range(-170, 0, 16))
    return {
        "mote": glow(0, 0, 20, _WHITE, 0.8) + circle(0, 0, 3.6, _WHITE),
        "flake": glow(0, 0, 20, _WHITE) + circle(0, 0, 8, _WHITE, opacity=0.85),
        "leaf": path("M-15 0Q-4 -14 19 -2Q2 13 -15 0Z", fade(_WHITE, "#909090"))
        + line("M-19 1Q0 -2 14 -2", "#707070", 1.2),
        "down": glow(0, -4, 15, _WHITE, 0.5)
        + line(down, _WHITE, 0.9)
        + line("M0 2V16", _WHITE, 1.6),
        "scrap": path("M-14 -10L2 -13L6 -8L15 -9L12 10L0 8L-4 13L-12 9Z", fade(_WHITE, "#c8c8c8"))
        + line("M-8 -4L8 -3M-8 2L5 3", "#808080", 1),
        "glint": glow(0, 0, 20, _WHITE, 0.8, 0.25) + path(sparkle(0, 0, 11), _WHITE),
        "ring": ellipse(0, 0, 18, 4.5, "none", stroke=_WHITE, stroke_width=1.3),
        "streak": path("M0 -20L.6 19Q0 21 -.6 19Z", fade(sheer(_WHITE, 0.1), _WHITE)),
        "drop": path("M0 -19L3 14Q0 21 -3 14Z", fade(sheer(_WHITE, 0.1), _WHITE)),
    }


def drawings() -> Iterator[Drawing]:
    yield Drawing("scenery/mist", 640, 120, painted(_mist(Rng(0, "mist"))), 1)
    yield Drawing("scenery/shaft", 120, 400, painted(_shaft()), 1)
    yield Drawing("scenery/glow", 200, 200, painted(glow(100, 100, 100, _WHITE)), 1.5)
    yield Drawing("scenery/lightning", 160, 300, painted(_lightning(Rng(0, "lightning"))))
    for name, speck in _specks().items():
        yield Drawing(f"scenery/{name}", 40, 40, painted(placed(20, 20, speck)), 3)
