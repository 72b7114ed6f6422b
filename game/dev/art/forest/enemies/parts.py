"""Feathers, leaves, thorns and faces, which several of the Forest's enemies share."""

import math
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, across, line, mix
from game.dev.art.kit.shading.inking import around
from game.dev.art.kit.shading.reliefs import THIN, relief
from game.dev.art.kit.shapes import Box, Point, data, oval, polar, scatter, through
from game.dev.art.kit.strokes import along, locks, spine, tube
from game.dev.art.kit.svg import circle, group, path, placed

BARK = "#86603f"
MOSS = "#6fa83e"
LEAF = "#3f9a58"
RIBBON = "#3fbf78"
FIREFLY = "#ffe08a"
GILT = "#efbe52"
PINK = "#f06c9c"


def pinions(course: str, fan: Point, colour: str, width: float = 7, tip: str = "") -> str:
    """Overlapping feathers, whose lengths are the sizes and whose headings sweep through `fan`."""
    roots = along(course, width * 1.1)
    feathers = []
    for index, (x, y, length) in enumerate(roots):
        long, wide = round(length), round(width, 1)
        vane = data("M0", -wide / 2, "C", long * 0.4, -wide, long * 0.9, -wide * 1.3, long, 0)
        vane += data("C", long * 0.9, wide, long * 0.4, wide, 0, wide / 2, "Z")
        heading = fan[0] + (fan[1] - fan[0]) * index / (len(roots) - 1)
        place = f"translate({x:.0f} {y:.0f})rotate({round(heading)})"
        feathers.append(f'<path d="{vane}M0 0H{long * 3 // 4}" transform="{place}"/>')
    paint = across(mix(colour, INK, 0.35), colour, colour, tip or mix(colour, "#ffffff", 0.2))
    return group(*feathers, fill=paint, stroke=mix(colour, INK, 0.72), stroke_width=0.7)


def leaves(box: Box, count: int, size: float, colour: str, heading: float = -90) -> str:
    """Loose leaves, which in this wood mostly point upward."""
    rough = tuple(round(edge, 3) for edge in box)  # a sine's last digit differs between systems
    rng = Rng(count, f"{rough}{colour}")
    blades = ""
    for x, y in scatter(rng, box, count):
        turn, length = heading + rng.uniform(-70, 70), size * rng.uniform(0.7, 1.2)
        left, right = (polar(x, y, length * 0.62, turn + side) for side in (-42, 42))
        corners = (x, y), left, polar(x, y, length, turn), right
        a, b, c, d = (data(round(px, 1), round(py, 1)) for px, py in corners)
        blades += f"M{a}Q{b} {c}Q{d} {a}L{c}"
    return path(blades, colour, stroke=mix(colour, INK, 0.55), stroke_width=0.5)


def thorny_stems(colour: str, *courses: str, thorn: float = 7) -> str:
    """Stems with a thorn on each side by turns."""
    thorns = ""
    for course in courses:
        stem = along(course, thorn * 1.5)
        for index in range(1, len(stem) - 1):
            (x, y, half), (ahead_x, ahead_y, _) = stem[index : index + 2]
            heading = math.degrees(math.atan2(ahead_y - y, ahead_x - x))
            point = polar(x, y, half + thorn, heading + (105 if index % 2 else -105))
            foot = thorn * 0.4 + half * 0.4
            thorns += through([polar(x, y, -foot, heading), point, polar(x, y, foot, heading)])
    spikes = path(thorns, mix(colour, "#f0b090", 0.5), stroke=INK, stroke_width=0.5)
    return spikes + relief(colour, tube(*courses), depth=THIN)


def rose(x: float, y: float, r: float, colour: str = "#e8486c") -> str:
    crease = mix(colour, INK, 0.6)
    petal = path(oval(0, -5.4, 5.4, 4.8), colour, stroke=crease, stroke_width=0.6)
    heart = circle(0, 0, 5.6, mix(colour, "#ffffff", 0.22))
    whorl = line("M0 0q2 -2 2.4 1q-2 3 -5 0q-1 -5 4 -5q6 3 2 8q-6 3 -9 -3", crease, 0.7)
    return placed(x, y, around(5, petal), heart, whorl, scale=r / 10, turn=x * 7)


def bead(x: float, y: float, r: float, iris: str = INK) -> str:
    """A round, wet eye that looks left."""
    return (
        circle(x, y, r, iris, stroke=INK, stroke_width=r / 4)
        + circle(x - r * 0.15, y, r * 0.55, INK)
        + circle(x - r * 0.35, y - r * 0.4, r * 0.26, "#ffffff")
    )


def talons(x: float, y: float, colour: str, turn: float = 0, scale: float = 1) -> str:
    """A bird's foot, spread below its ankle."""
    toes = tube("0 0 3, -10 4 2.6, -16 10 2", "0 0 3, -3 9 2.6, -4 15 2", "0 0 3, 8 5 2.4, 11 10 2")
    hooks = tube(
        "-16 9 2, -19 15 1.4, -16 22 0", "-4 14 2, -4 21 1.4, 1 25 0", "11 9 2, 13 15 1.4, 9 21 0"
    )
    foot = relief("#4a4058", hooks, depth=THIN) + relief(colour, toes, depth=THIN)
    return placed(x, y, foot, turn=turn, scale=scale)


def hummock(left: float, right: float) -> str:
    """A hummock of moss for something rooted to stand in."""
    middle = (left + right) / 2
    mound = data("M", left, 293, "Q", left + 12, 276, middle, 275)
    mound += data("Q", right - 12, 276, right, 293, "Z")
    tufts = locks(f"{left + 10} 290 9, {middle} 281 11, {right - 12} 291 9", -84, 3.4)
    return relief("#4f8a3c", mound, tufts, depth=THIN)


def flag_string(course: str) -> str:
    """Fairground flags on a string. Sizes are their lengths."""
    colours = PINK, FIREFLY, "#58c8c0", "#fff0e0"
    points = along(course, 13)
    flags = (
        path(
            through([(x, y), (x2, y2), ((x + x2) / 2, (y + y2) / 2 + size)]) + "Z",
            colours[index % 4],
            stroke=INK,
            stroke_width=0.5,
        )
        for index, ((x, y, size), (x2, y2, _)) in enumerate(pairwise(points))
    )
    return "".join(flags) + line(spine(course), "#e8d8b0", 0.9)


def frill(course: str, r: float) -> str:
    """The outline of a frill, or of a row of dots if they are small."""
    return "".join(oval(round(x, 1), round(y, 1), size, size) for x, y, size in along(course, r))


def held_out_hand(x: float, y: float, colour: str, turn: float = 0, scale: float = 1) -> str:
    """An open hand held out to the left, thumb uppermost."""
    hand = tube(
        "2 0 4, -10 0 6",
        "-11 -4 2, -20 -5 1.8, -26 -7 1.5",
        "-12 -1 2, -22 -1 1.8, -29 -2 1.5",
        "-12 2 2, -21 3 1.8, -27 3 1.5",
        "-11 4 1.8, -17 7 1.6, -22 8 1.3",
        "-4 -2 2.8, -8 -9 2, -13 -13 1.6",
    )
    return placed(x, y, relief(colour, hand, depth=THIN), turn=turn, scale=scale)


def visage(skin: str, *features: str) -> str:
    """A head 50 tall, turned a little left. Its eyes belong at (-10, -5) and (5, -5)."""
    outline = (
        "M-16 -14Q-14 -26 2 -26Q19 -25 19 -8Q24 -9 23 -2Q22 5 17 5Q14 20 -2 24"
        "Q-12 25 -14 16Q-19 6 -17 -4Z"
    )
    crease = mix(skin, "#3a1428", 0.6)
    nose = path("M-3 -6Q-6 1 -10 5Q-9 10 -3 8.6L1 7Q-2 2 -3 -6", crease, opacity=0.22) + line(
        "M-4 -5Q-6 1 -10 5Q-9 9.6 -3 8.4M19 -4q2 1 0 5", crease, 0.9
    )
    return relief(skin, outline, marks=nose + "".join(features), depth=THIN)
