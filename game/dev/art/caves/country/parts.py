"""The rock, floors and water that the landmarks are built of."""

from itertools import pairwise
from math import atan2, cos, radians

from game.core.rng import Rng
from game.dev.art.kit.cave.rock import broken_wall, crystal, rubble
from game.dev.art.kit.landmarks import plot
from game.dev.art.kit.paint import INK, Tones, fade, glow, halo, inside, line, mix, sheer
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import data, polar, polyline, roughened, rounded, through
from game.dev.art.kit.svg import group, path, placed

_LIGHT_FROM = radians(-125)


def floor(rng: Rng, tones: Tones) -> str:
    return plot(rng, tones) + rubble(rng, (34, 132, 166, 146), 7, 1.8, tones)


def lit_tone(tones: Tones, light: float) -> str:
    """From the darkest, at -1, to the lightest, at 1."""
    return mix(tones.mid, tones.light if light > 0 else tones.dark, min(1, abs(light)))


def crag(rng: Rng, skyline: str, tones: Tones, *details: str, relief: float = 0.4) -> str:
    """A mass of rock, from its left foot to its right. `details` are cut to its hollowed face."""
    outer = roughened(rng, polyline(skyline), 0.12, 1)
    (left, base), (right, _) = outer[0], outer[-1]
    middle, top = (left + right) / 2, min(y for _, y in outer)
    inner = [
        (middle + (x - middle) * rng.uniform(0.78, 0.86), base + (y - base) * 0.85)
        for x, y in outer
    ]
    facets = []
    for (a, near_a), (b, near_b) in pairwise(zip(outer, inner, strict=True)):
        facing = atan2(b[1] - a[1], b[0] - a[0]) - radians(90)
        light = cos(facing - _LIGHT_FROM) * 0.75 + rng.uniform(-0.2, 0.1)
        for corners, step in ((a, b, near_a), 0.1), ((b, near_b, near_a), -0.1):
            colour = lit_tone(tones, light + step)
            facets.append(path(through(corners) + "Z", colour, stroke=colour, stroke_width=0.4))
    face = through(inner) + data("Q", middle, base - 18, *inner[0], "Z")
    box = left, top, right, base
    return group(
        glow(middle + 4, base - 4, (right - left) * 0.52, INK, 0.7, 0.2),
        line(through(outer), mix(tones.dark, INK, 0.7), 2.4),
        inside(
            face,
            broken_wall(rng, tones, (0, 0), (13, 15), -0.1, relief, box),
            path(face, fade(sheer(tones.dark, 0.45), sheer(tones.dark, 0.1))),
            *details,
            placed(2, 3, line(through(inner), INK, 7, 0.3)),
        ),
        *facets,
        line(through(inner), tones.light, 0.8, 0.6),
        *(
            rubble(rng, (x - 7, base, x + 7, base + 5), 3, 9.5, tones)
            for x in (left + 11, right - 11)
        ),
    )


def stalagmite(x: float, base: float, h: float, tones: Tones, girth: float = 0) -> str:
    """It hangs if `h` is negative."""
    w = girth or abs(h) * 0.16 + 2
    profile = (
        (1.3, 0),
        (0.85, 0.14),
        (0.85, 0.32),
        (0.52, 0.44),
        (0.52, 0.64),
        (0.26, 0.74),
        (0.16, 1),
    )
    left, right = ([(x + side * a * w, base - b * h) for a, b in profile] for side in (-1, 1))
    outline = through(rounded(left + right[::-1], 1)) + data("Q", x, base + h * 0.1, *left[0], "Z")
    rings = "".join(
        data("M", x - w, base - h * up, "q", w, 4, 2 * w, 0) for up in (0.2, 0.48, 0.72)
    )
    return solid(outline, tones, line(rings, tones.dark, 0.7, 0.5), depth=w * 0.45)


def crystals(x: float, base: float, h: float, tones: Tones) -> str:
    prisms = (-52, 0.55), (48, 0.6), (-22, 0.82), (20, 0.72), (-2, 1)
    return group(
        *(crystal(x + turn * h / 160, base, h * size, turn, tones) for turn, size in prisms),
        stroke=mix(tones.dark, INK, 0.4),
        stroke_width=0.35,
    )


def water(rng: Rng, x: float, y: float, rx: float, ry: float, tones: Tones, *details: str) -> str:
    """A pool within a rim of salt."""
    rim = [polar(0, 0, rng.uniform(0.92, 1.04), turn) for turn in range(0, 360, 30)]
    shore = through(rounded([(x + a * rx, y + b * ry) for a, b in rim + rim[:2]], 2)[3:-3]) + "Z"
    return group(
        placed(0, 1.6, line(shore, tones.dark, 5)),
        line(shore, mix(tones.light, tones.mid, 0.35), 3.4),
        inside(
            shore,
            path(shore, halo(mix(tones.light, tones.mid, 0.4), tones.mid, lit_tone(tones, -0.5))),
            ripples(rng, (x - rx, y - ry, x + rx, y + ry), 16, 18, tones.light, 0.7),
            *details,
            placed(0, 1.5, line(shore, tones.dark, 2.4, 0.5)),
        ),
    )
