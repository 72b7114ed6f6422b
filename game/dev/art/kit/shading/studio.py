"""Materials, and the lighting that makes a flat outline look solid."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, glow, inside, line, mix, soft
from game.dev.art.kit.shapes import Point, polar, rounded, sparkle, through
from game.dev.art.kit.svg import circle, group, path

INK = "#140f22"
STEEL = Tones("#ffffff", "#b4c4d6", "#4c5a7a")
IRON = Tones("#b0bcd0", "#525c76", "#20223a")
BRASS = Tones("#fff4bc", "#e4a83e", "#7c4618")
COPPER = Tones("#ffdcb0", "#dc7a40", "#66261e")
WOOD = Tones("#f0c080", "#a86a38", "#4c2a20")
BARK = Tones("#a87c58", "#583828", "#24161c")
LEATHER = Tones("#e8a468", "#9c5230", "#44201e")
BONE = Tones("#fffcec", "#e8d8b4", "#8c7468")
STONE = Tones("#c0c4cc", "#686c88", "#2a2842")
SCARLET = Tones("#ff9c80", "#cc3440", "#62142c")


def sheen(tones: Tones) -> str:
    """The banded reflections of round metal."""
    light, mid, dark = tones
    return across(mix(mid, dark, 0.4), mid, light, mid, mix(mid, dark, 0.5), dark, mid)


def form(d: str, tones: Tones, *details: str, fill: str = "", depth: float = 4) -> str:
    """A solid lit from the upper left. Its details may be loose, as they are cut to it."""
    body = fill or across(mix(tones.mid, tones.light, 0.35), tones.mid, tones.mid)
    shade = line(d, tones.dark, depth * 2, 0.6)
    return group(
        line(d, mix(tones.dark, INK, 0.65), 1.8),
        path(d, body),
        inside(
            d,
            *details,
            group(shade, transform=f"translate({-depth * 0.7:.1f} {-depth * 0.5:.1f})"),
            group(line(d, tones.light, 1.3, 0.9), transform="translate(.7 .7)"),
        ),
    )


def rod(d: str, tones: Tones, width: float) -> str:
    """Anything round and of even thickness: a shaft, a cord or a wire."""

    def lit(colour: str, share: float, shift: float) -> str:
        move = f"translate({-width * shift:.2f} {-width * shift:.2f})"
        return group(line(d, colour, width * share), transform=move)

    return group(
        line(d, mix(tones.dark, INK, 0.65), width + 1.5),
        line(d, mix(tones.mid, tones.dark, 0.65), width),
        lit(tones.mid, 0.66, 0.11),
        lit(tones.light, 0.2, 0.23),
    )


def rope(d: str, tones: Tones, width: float) -> str:
    twist = path(d, stroke=tones.dark, stroke_width=width, stroke_dasharray=f".7 {width * 0.7:.1f}")
    return rod(d, tones, width) + group(twist, opacity=0.6)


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


def rivet(x: float, y: float, r: float, metal: Tones) -> str:
    head = circle(x, y, r, metal.mid, stroke=metal.dark, stroke_width=r / 3)
    return head + circle(x - r / 4, y - r / 4, r / 2.6, metal.light)


def glint(x: float, y: float, r: float, colour: str = "#fff0c8") -> str:
    return glow(x, y, r * 1.3, colour, 0.9) + path(sparkle(x, y, r), "#ffffff")


def aura(d: str, colour: str, width: float, strength: float = 0.7) -> str:
    return group(line(d, colour, width, strength), filter=soft(min(4, width / 3)))


def shadow(x: float, y: float, r: float) -> str:
    return glow(x, y, r, INK, 1, 0.2) * 2


def sparks(rng: Rng, x: float, y: float, reach: float, fan: tuple[float, float]) -> str:
    """Struck from a point, between two angles."""
    trails = ""
    for _ in range(26):
        turn, far = rng.uniform(*fan), reach * rng.uniform(0.3, 1)
        trails += through([polar(x, y, far * 0.72, turn), polar(x, y, far, turn)])
    flash = glow(x, y, reach * 0.8, "#ff9c3c", 0.8)
    return group(flash, line(trails, "#ff9c3c", 2.4, 0.5), line(trails, "#fff4c0", 0.9))
