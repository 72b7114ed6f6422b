"""Tapered strokes, and the lighting that turns a flat outline into a solid."""

import math
from hashlib import blake2b

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, line, mix
from game.dev.art.kit.shapes import Point, data, polar, through
from game.dev.art.kit.svg import group, path, tag

INK = "#140f22"
MIST = "#cfe3e0"
AMBER = "#f2b35c"
BONE = "#e2d6b8"

Knot = tuple[float, float, float]  # x, y and half width


def _edge(name: str, offset: Point, blur: float, colour: str, opacity: float) -> str:
    """Colours whatever a copy of the shape, moved by `offset`, leaves uncovered."""
    return (
        tag("feOffset", in_="SourceAlpha", dx=offset[0], dy=offset[1])
        + tag("feGaussianBlur", stdDeviation=blur, result="moved")
        + tag("feFlood", flood_color=colour, flood_opacity=opacity)
        + tag("feComposite", in2="moved", operator="out", result=name)
    )


def _filter(name: str, margin: float, *steps: str) -> str:
    size = 1 + 2 * margin
    region = {"x": -margin, "y": -margin, "width": size, "height": size}
    return tag("filter", *steps, id=name, color_interpolation_filters="sRGB", **region)


def _relief(depth: int) -> str:
    return _filter(
        f"relief{depth}",
        0.2,
        _edge("shade", (-depth, -depth * 0.75), 0.5, "#1a1233", 0.44),
        _edge("sheen", (depth * 0.7, depth * 0.8), depth * 0.35, "#fff0d0", 0.17),
        _edge("glint", (0.7 + depth * 0.1, 0.7 + depth * 0.1), 0.2, "#fff0d0", 0.36),
        tag("feMerge", *(tag("feMergeNode", in_=layer) for layer in ("shade", "sheen", "glint"))),
        tag("feComposite", in2="SourceGraphic", operator="atop"),
    )


THIN, ROUND, DEEP = 2, 5, 11
RELIEFS = tag("defs", *map(_relief, (THIN, ROUND, DEEP)))


def form(colour: str, *outlines: str, marks: str = "", depth: int = ROUND) -> str:
    """The outlines fused into one solid, lit from the upper left, with `marks` painted on it."""
    whole = "".join(outlines)
    paint = fade(colour, mix(colour, "#231a3c", 0.25))
    parts = [path(outline, paint) for outline in outlines]
    if marks:
        name = "cut" + blake2b(whole.encode(), digest_size=5).hexdigest()
        clip = tag("clipPath", *map(path, outlines), id=name)
        parts.append(clip + group(marks, clip_path=f"url(#{name})"))
    inked = line(whole, mix(colour, INK, 0.85), 1.5)
    return inked + group(*parts, filter=f"url(#relief{depth})")


def rimmed(colour: str, *parts: str) -> str:
    """A light line all round the parts, which lifts them off dim scenery."""
    name = f"rim{colour[1:]}"
    grow = tag("feComponentTransfer", tag("feFuncA", type="linear", slope=7, intercept=-0.7))
    rim = _filter(
        name,
        0.08,
        tag("feFlood", flood_color=colour, flood_opacity=0.85),
        tag("feComposite", in2="SourceAlpha", operator="in"),
        tag("feGaussianBlur", stdDeviation=0.8),
        grow,
        tag("feComposite", in_="SourceGraphic"),
    )
    return rim + group(*parts, filter=f"url(#{name})")


def backlit(colour: str, figure: str) -> str:
    """The figure against a bright sky: its half tones sink, and its edges catch the light."""
    curves = (
        tag(f"feFunc{channel}", type="gamma", exponent=power, amplitude=1.08)
        for channel, power in zip("RGB", (1.5, 1.55, 1.42), strict=True)
    )
    light = _filter(
        "backlit",
        0.02,
        tag("feComponentTransfer", *curves, result="sunk"),
        _edge("spill", (2, 3), 2.4, colour, 0.3),
        tag("feComposite", in2="sunk", operator="atop"),
    )
    return light + group(figure, filter="url(#backlit)")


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


def limb(*courses: str) -> str:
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
    return path(limb(*courses), colour, opacity=opacity)
