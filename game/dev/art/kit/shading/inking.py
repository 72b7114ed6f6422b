"""The pen of the figures and the heraldry: outlined shapes, symmetry, stars and leaves."""

import math
import re
import zlib

from game.dev.art.kit import paint
from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.svg import circle, clipped, group, num, path, placed, tag

WHITE = "#ffffff"
CREAM = "#fff3d6"
BRASS = "#e9b84e"  # flat gold, for strokes too straight to carry a gradient
GLYPH, HOLE = "#ffffff", "#000000"


def _name(content: str) -> str:
    return f"n{zlib.crc32(content.encode()):x}"


def inked(d: str, fill: str, width: float = 1.6, ink: str = OUTLINE) -> str:
    return path(d, fill, stroke=ink, stroke_width=width, stroke_linejoin="round")


def pen(d: str, colour: str = OUTLINE, width: float = 1.4, opacity: float = 1) -> str:
    """A stroke in the figures' own ink and weight, unless told otherwise."""
    return paint.line(d, colour, width, opacity)


def cord(d: str, colour: str, width: float) -> str:
    """A stroke with an outline of its own."""
    return pen(d, OUTLINE, width + 2.4) + pen(d, colour, width)


def stud(x: float, y: float, r: float, fill: str) -> str:
    glint = circle(x - r * 0.3, y - r * 0.35, r * 0.28, WHITE, opacity=0.75)
    return circle(x, y, r, fill, stroke=OUTLINE, stroke_width=min(1.3, r / 3)) + glint


def umbra(d: str, opacity: float = 0.28) -> str:
    return path(d, "#1a1238", opacity=opacity)


def gleam(d: str, opacity: float = 0.3) -> str:
    return path(d, WHITE, opacity=opacity)


def within(d: str, *children: str) -> str:
    return clipped(_name(d), path(d, WHITE), *children)


def modelled(d: str, fill: str, *details: str, width: float = 1.6) -> str:
    """An outlined shape whose shading and trim may be drawn loosely, as they are cut to it."""
    return path(d, fill) + within(d, *details) + inked(d, "none", width)


def pierced(solid: str, *holes: str) -> str:
    """`solid` with real holes, given as black elements, so that it can be tinted and overlaid."""
    name = _name("".join(holes))
    sheet = path("M-99 -99H99V99H-99Z", WHITE)
    return tag("mask", sheet, *holes, id=name) + group(solid, mask=f"url(#{name})")


def symmetric(half: str) -> str:
    """Closes a path of absolute M, L, Q and C commands with its reflection in x = 0.

    One outline, unlike two mirrored halves, has no seam and takes one gradient.
    """
    commands = re.findall("([MLQC])([^MLQC]+)", half)
    points: list[str] = []
    for _, arguments in commands:
        numbers = [float(number) for number in arguments.split()]
        points += [f"{num(-x)} {num(y)}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    back = "L" + points.pop()
    for letter, arguments in reversed(commands[1:]):
        back += letter + " ".join(points.pop() for _ in arguments.split()[::2])
    return f"{half}{back}Z"


def star(points: int, outer: float, inner: float) -> str:
    """The outline of a star that has one point straight up."""
    corners = []
    for i in range(2 * points):
        angle, reach = math.pi * i / points, inner if i % 2 else outer
        corners.append(f"{num(reach * math.sin(angle))} {num(-reach * math.cos(angle))}")
    return "M" + "L".join(corners) + "Z"


def petal(length: float, width: float) -> str:
    """The outline of a leaf or a feather that grows upwards from the origin."""
    bulge = width * 0.7
    controls = (bulge, -length * 0.25, bulge, -length * 0.7, 0, -length)
    return symmetric("M0 0C" + " ".join(map(num, controls)))


def around(count: int, *children: str, start: float = 0) -> str:
    """The children repeated evenly round the origin."""
    return group(*(placed(0, 0, *children, turn=start + 360 * i / count) for i in range(count)))


def twinkle(x: float, y: float, size: float) -> str:
    halo = circle(0, 0, 4, WHITE, opacity=0.35)
    return placed(x, y, halo, path(star(4, 10, 1.9), WHITE), scale=size / 10)
