"""One emblem for each of Saga's colours, so that nobody has to tell them apart by hue."""

from collections.abc import Iterator

from game.dev.art.kit.shading.inking import WHITE, around
from game.dev.art.kit.svg import Drawing, group, placed, tag


def _shape(d: str) -> str:
    return tag("path", d=d, fill_rule="evenodd")


_WAVE = _shape("M-29 -3C-18 -16 -9 -10 0 -6S18 -1 29 -10V3C18 14 9 10 0 6S-18 1 -29 10Z")
_SHAPES = {
    "red": _shape(
        "M3 -31C2 -20 12 -16 12 -5C16 -7 19 -12 19 -17C26 -8 27 2 25 10C22 23 12 30 0 30"
        "C-14 30 -25 21 -25 7C-25 -2 -20 -7 -19 -15C-15 -12 -12 -8 -11 -3C-12 -15 -7 -25 3 -31Z"
        "M0 4C-2 10 -8 13 -8 18C-8 27 8 27 8 18C8 13 2 10 0 4Z"
    ),
    "yellow": tag("circle", r=14.5) + around(8, _shape("M0 -31L7 -16.5Q0 -19.5 -7 -16.5Z")),
    "green": _shape(
        "M27 -28C30 2 20 27 -12 22L-14 20L-23 30L-28 25L-20 17C-32 -14 -4 -26 27 -28Z"
        "M16 -16C2 -9 -8 1 -15 13L-11 16C-4 4 4 -6 16 -16Z"
    ),
    "blue": group(*(placed(0, y, _WAVE) for y in (-19, 0, 19))),
    "purple": _shape("M7 -28.5A29 29 0 1 0 29 12A23.5 23.5 0 0 1 7 -28.5Z"),
    "gold": placed(
        -1,
        0,
        _shape(
            "M-5 -3.8A16 16 0 1 1 5 -3.8V10H18V18H11V23H18V32H5V35H-5Z"
            "M0 -25.5A6.5 6.5 0 1 0 0 -12.5A6.5 6.5 0 1 0 0 -25.5Z"
        ),
        turn=-40,
        scale=0.97,
    ),
}


def emblem(colour: str, fill: str) -> str:
    """Centred on the origin, and about 60 units across."""
    return group(_SHAPES[colour], fill=fill)


def drawings() -> Iterator[Drawing]:
    for colour in _SHAPES:
        yield Drawing(f"saga/emblems/{colour}", 64, 64, placed(32, 32, emblem(colour, WHITE)))
