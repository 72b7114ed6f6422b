"""Timber, flames and traces that are found in more than one cave."""

from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.kit.cave.rock import WOOD, coarse
from game.dev.art.kit.paint import INK, Tones, fade, line, mix
from game.dev.art.kit.props.lights import small_flame
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shapes import Box, Point, data, polar, rounded, scatter
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect

IRON = "#8890a8"


def baulk(start: Point, end: Point, width: float, tones: Tones = WOOD) -> str:
    """A length of timber, with its grain."""
    d = data("M", *start, *end)
    aside = f"translate({data(width / 6, width / 6)})"
    back = f"translate({data(-width / 3, -width / 3)})"
    return group(
        path(d, stroke=mix(tones.dark, INK, 0.6), stroke_width=width + 1.8),
        path(d, stroke=mix(tones.mid, tones.dark, 0.3), stroke_width=width),
        path(d, stroke=tones.light, stroke_width=width / 5, transform=back, opacity=0.75),
        path(
            d,
            stroke=tones.dark,
            transform=aside,
            stroke_dasharray="31 9 12 17",
            stroke_width=width / 14,
        ),
    )


def pit_frame(x: float, base: float, half: float, h: float, tones: Tones = WOOD) -> str:
    """Two props that lean together under a braced lintel."""
    top, w = base - h, h / 12
    parts = []
    for side in (-1, 1):
        knee = x + side * half * 0.92, top + w * 3.2
        parts.append(baulk(knee, (knee[0] - side * w * 3, top), w * 0.55, tones))
        parts.append(baulk((x + side * half, base), (x + side * half * 0.9, top), w, tones))
    bolts = (circle(x + side * half * 0.9, top, w / 6, INK) for side in (-1, 1))
    return group(*parts, baulk((x - half * 1.06, top), (x + half * 1.06, top), w, tones), *bolts)


def planks(rng: Rng, box: Box, width: int, tones: Tones) -> str:
    left, top, right, bottom = box
    boards = (
        rect(x, top, width - 1, bottom - top, mix(tones.mid, tones.dark, rng.uniform(0, 0.6)))
        for x in range(round(left), round(right), width)
    )
    grain = "".join(
        data("M", round(x), round(y), "q2 12 0 26")
        for x, y in scatter(rng, (left, top, right, bottom - 26), round((right - left) / 7))
    )
    backing = rect(left, top, right - left, bottom - top, mix(tones.dark, INK, 0.6))
    return group(backing, *boards, line(grain, tones.dark, 0.7, 0.7))


def fat_lamp(x: float, base: float, scale: float = 1) -> str:
    """A hollowed stone with a wick in it."""
    bowl = form("M-13 -8H13Q12 1 0 1Q-12 1 -13 -8Z", "#8c6a58", depth=2)
    fat = ellipse(0, -8, 12, 2.4, "#ffdc98")
    return placed(x, base, bowl, fat, small_flame(0, -8, 19), scale=scale)


def held_pick(x: float, y: float, turn: float, scale: float = 1) -> str:
    """Held at (x, y), with its head upwards before it is turned."""
    head = (
        "M-40 -52Q-22 -72 -5 -71V-74H5V-71Q22 -72 40 -52Q20 -63 5 -61V-58H-5V-61Q-20 -63 -40 -52Z"
    )
    haft = limb("0 18 3, 0 -30 2.4, 0 -76 3.2", "#b47c48", depth=1.6)
    return placed(x, y, haft, form(head, "#b4c0d4", depth=2), scale=scale, turn=turn)


def footprints(course: Sequence[Point], colour: str, near: float, far: float) -> str:
    """Bare feet that walk away along the course, shrinking from `near` to `far`."""
    steps = rounded(course, 2)[1:-1]
    sole = path("M-1 8Q-4 7-2 1Q-4-6 0-6Q4-6 2-1Q0 2 2 6Q1 9-1 8Z", colour)
    toes = line("M-2.4-7.4h.1M-.4-8.2h.1", colour, 1.3) + line("M1.8-8.2v-.4", colour, 2)
    prints = []
    for at, (x, y) in enumerate(steps):
        size = near + (far - near) * at / len(steps)
        aside = size * (5 if at % 2 else -5)
        spot = f"translate({round(x + aside)} {round(y)}) scale({size:.2f} {size * 0.7:.2f})"
        spot += " scale(-1 1)" if at % 2 else ""
        prints.append(group(sole, toes, transform=spot))
    return group(*prints, opacity=0.7)


def roots(rng: Rng, start: Point, heading: float, length: float, half: float, tones: Tones) -> str:
    """A root that sags as it grows, with its rootlets."""
    (x, y), hairs = start, ""
    spine, left, right = [], [], []
    for step in range(9):
        r = half * (1 - step / 8.2) ** 1.7 + 0.7
        spine.append(polar(x, y, r * 0.3, heading - 90))
        left.append(polar(x, y, r, heading + 90))
        right.append(polar(x, y, r, heading - 90))
        if step > 2:
            dx, dy = polar(0, 0, length / 7, heading + rng.choice((-55, 55)))
            hairs += data("M", round(x), round(y), "q", *map(round, (dx, 0, dx, dy)), "t2 9")
        heading += (90 - heading) * 0.14 + rng.uniform(8, 34) * (1 if step % 3 else -2)
        x, y = polar(x, y, length / 8, heading)
    outline = coarse(rounded(left, 1) + rounded(right, 1)[::-1])
    return group(
        line(hairs, tones.mid, 0.9),
        path(outline, fade(tones.mid, tones.mid, tones.light), stroke=tones.dark),
        line(coarse(spine[:6]), tones.light, half / 7, 0.5),
        line(coarse(left[:6]), tones.dark, half / 4, 0.5),
    )


def cave_fern(x: float, y: float, length: float, heading: float, curl: float, colour: str) -> str:
    spine, leaves = [(x, y)], ""
    for step in range(15):
        heading += curl * (0.4 + step / 10)
        x, y = polar(x, y, length / 15 * (1.3 - step / 24), heading)
        spine.append((x, y))
        reach = length * 0.22 * min(1.08 - step / 15, 0.45 + step / 4)
        for side in (-1, 1):
            out = heading + side * 68
            bends = (reach * 0.4, out + 34), (reach, out), (reach * 0.4, out - 34), (0, out)
            ends = (round(axis, 1) for far, turn in bends for axis in polar(x, y, far, turn))
            leaves += data("M", round(x, 1), round(y, 1), "Q", *ends)
    return path(leaves, colour) + line(coarse(spine), colour, length / 70)


def bristles(rng: Rng, box: Box, count: int, lean: Point, colour: str, width: float = 1) -> str:
    """Straw or stubble: short strokes that reach up to `lean` sideways and upwards."""
    strokes = "".join(
        data("M", round(x), round(y), "l", round(rng.uniform(-1, 1) * lean[0]))
        + f" {-round(rng.uniform(0.3, 1) * lean[1])}"
        for x, y in scatter(rng, box, count)
    )
    return line(strokes, colour, width)


def rings(x: float, y: float, radii: Sequence[float], squash: float, colour: str) -> str:
    """Ripples, which fade as they spread."""
    return "".join(
        ellipse(x, y, r, r * squash, "none", stroke=colour, opacity=0.9 - 0.7 * at / len(radii))
        for at, r in enumerate(radii)
    )
