"""Rock, crystal, timber and flame, which several enemies share."""

import math

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, fade, glow, halo, line, mix
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.props.lights import small_flame
from game.dev.art.kit.shading.reliefs import THIN, relief
from game.dev.art.kit.shapes import data, polar, through
from game.dev.art.kit.strokes import along, knots, locks
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect

CALCITE = "#ecd8b0"
TIMBER = "#96663c"
WATER = "#8ce8f8"


def rock(colour: str, corners: str, marks: str = "") -> str:
    """A boulder through "x y x y ...", with a facet for each side."""
    numbers = [float(number) for number in corners.split()]
    outer = list(zip(numbers[::2], numbers[1::2], strict=True))
    cx, cy = (sum(axis) / len(outer) for axis in zip(*outer, strict=True))
    inner = [(x + (cx - x) * 0.3, y + (cy - y) * 0.34) for x, y in outer]
    facets = ""
    for index, (x, y) in enumerate(outer):
        x0, y0 = outer[index - 1]
        light = math.cos(math.atan2((y + y0) / 2 - cy, (x + x0) / 2 - cx) + 2.2)
        side = through([(x0, y0), (x, y), inner[index], inner[index - 1]])
        facets += path(side, "#fff0d0" if light > 0 else INK, fill_opacity=abs(light) * 0.3)
    return relief(colour, through(outer) + "Z", marks=facets + marks, depth=THIN)


def salt_crystal(
    x: float, y: float, height: float, turn: float = 0, colour: str = "#c8f0f8"
) -> str:
    outline = "M-2.4 0L-3.2 -15L0 -20L3.2 -15L2.4 0Z"
    return placed(
        x,
        y,
        line(outline, mix(colour, INK, 0.7), 24 / height),
        path(outline, fade("#ffffff", colour)),
        path("M0 -20L3.2 -15L2.4 0H.4L.6 -14Z", mix(colour, "#30407c", 0.42)),
        scale=height / 20,
        turn=turn,
    )


def fangs(course: str, heading: float = 90, width: float = 5) -> str:
    """The outlines of stalactites or teeth, along a course whose sizes are their lengths."""
    rng = Rng(0, course)
    result = ""
    for x, y, size in along(course, width * 2):
        tip = polar(x, y, size * rng.uniform(0.55, 1.15), heading + rng.uniform(-4, 4))
        waist = polar(x, y, size * 0.2, heading)
        points = (
            polar(x, y, width * 1.2, heading - 90),
            polar(*waist, width * 0.5, heading - 90),
            tip,
            polar(*waist, width * 0.5, heading + 90),
            polar(x, y, width * 1.2, heading + 90),
        )
        a, b, c, d, e = (data(round(px, 1), round(py, 1)) for px, py in points)
        result += f"M{a}Q{b} {c}Q{d} {e}Z"
    return result


def haft(d: str, colour: str, width: float) -> str:
    """A bone or a haft: far shorter to write than a `tube` of even width."""
    shine = line(d, mix(colour, "#fff0d0", 0.4), width * 0.35)
    return (
        line(d, mix(colour, INK, 0.85), width + 1.5)
        + line(d, mix(colour, INK, 0.15), width)
        + placed(-width * 0.16, -width * 0.16, shine)
    )


def pit_prop(x: float, y: float, length: float, turn: float = 0, colour: str = TIMBER) -> str:
    """A pit prop that stands on (x, y)."""
    grain = path(
        data("M-5 0V", -length, "M1", -length, "V0M6 -9V", -length),
        stroke=INK,
        stroke_opacity=0.35,
        stroke_dasharray="31 9 12 6",
    )
    trunk = relief(colour, data("M-10 0L-9", -length, "H9L10 0Z"), marks=grain)
    return placed(x, y, trunk, turn=turn)


def candle_stub(x: float, y: float, size: float = 1, turn: float = 0, *, lit: bool = True) -> str:
    wax = relief("#f8ecc8", "M-4 0V-11Q-7 -12 -4 -17Q0 -15 4 -17Q6 -10 4 -8V0Z", depth=THIN)
    top = small_flame(0, -18, 14) if lit else line("M0 -20q-4 -5 0 -9t0 -9", MIST, 0.9, 0.6)
    return placed(x, y, line("M0 -15v-5", INK, 1.2), wax, top, scale=size, turn=turn)


def davy_lamp(x: float, y: float, size: float = 1, burning: float = 15) -> str:
    return placed(
        x,
        y,
        glow(0, -17, burning * 3, AMBER, 0.8),
        haft("M-5 -38a5.4 6 0 1 1 10 0", "#c89040", 1.4),
        rect(-8, -28, 16, 21, AMBER, opacity=burning / 24),
        small_flame(0, -9, burning),
        haft("M-8 -28v21M8 -28v21", "#c89040", 1.4),
        relief("#d8a048", "M-11 0L-9 -8H9L11 0Z", "M-10 -27L-6 -38H6L10 -27Z", depth=THIN),
        scale=size,
    )


def fire(course: str, heading: float, width: float, *colours: str) -> str:
    """Tongues of flame, each colour shorter than the last."""
    result = ""
    for index, colour in enumerate(colours):
        share = 1 - index / (len(colours) + 0.6)
        shorter = ",".join(data(x, y, size * share) for x, y, size in knots(course))
        result += path(locks(shorter, heading, width, 34), colour)
    return result


def drop(x: float, y: float, size: float = 1) -> str:
    bead = path("M0 -8C2 -3 4 -1 4 1.6A4 4 0 0 1 -4 1.6C-4 -1 -2 -3 0 -8Z", fade("#ffffff", WATER))
    return placed(x, y, glow(0, 0, 14, WATER, 0.6), bead, scale=size)


def sound_arcs(x: float, y: float, heading: float, colour: str, *radii: float) -> str:
    """Arcs of sound that spread from (x, y)."""
    return "".join(
        line(
            data("M", *polar(x, y, r, heading - 30), "A", r, r, "0 0 1")
            + " "
            + data(*polar(x, y, r, heading + 30)),
            colour,
            2.2 - index * 0.4,
            0.9 - index * 0.18,
        )
        for index, r in enumerate(radii)
    )


def round_eye(x: float, y: float, r: float, colour: str) -> str:
    """Wide open, for the dark."""
    return group(
        circle(x, y, r + 1, INK),
        circle(x, y, r, halo("#fffbe0", colour, mix(colour, INK, 0.2))),
        circle(x - r * 0.2, y + r * 0.08, r * 0.62, INK),
        circle(x - r * 0.45, y - r * 0.15, r * 0.24, "#ffffff"),
    )


def red_hand(x: float, y: float, size: float, turn: float, colour: str) -> str:
    fingers = line("M-3 0L-9 -5M-3 -3L-5 -13M0 -3V-15M2 -3L4.6 -13M3 -1L8 -9", colour, 2.6)
    return placed(x, y, fingers, ellipse(0, 0, 5, 5.6, colour), scale=size, turn=turn)
