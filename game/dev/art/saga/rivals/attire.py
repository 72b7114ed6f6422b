"""Hair, cloth, fur and metal, at the scale of a bust."""

from game.core.rng import Rng
from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import INK, across, line, mix
from game.dev.art.kit.palette import STEEL
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shading.inking import modelled, stud
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import along, folds, locks, tube
from game.dev.art.kit.svg import group, path, placed

GILDING = across("#9a5c18", "#e4a83e", "#fff0b0", "#e9b84e", "#b87824")
BURNISH = across("#39405e", "#7886a4", STEEL.mid, "#fbf8ee", "#8290ac")
LINEN = "#f8f0dc"


def tresses(d: str, colour: str, *strands: str) -> str:
    """Hair or a beard. Each strand is a highlight with a parting beside it."""
    partings = placed(-3, 2.5, folds(*strands, colour=mix(colour, INK, 0.6), opacity=0.55))
    lights = folds(*strands, colour=mix(colour, "#fff4dc", 0.42), opacity=0.8)
    return line(d, OUTLINE, 2.2) + form(d, colour, partings, lights)


def ringlets(course: str, colour: str, step: float = 9) -> str:
    rng = Rng(0, course)
    curls = []
    for x, y, r in along(course, step):
        twist = data("M", -r / 2, "0a", r / 2, r / 2, "0 1 1", r * 0.7, r * 0.4)
        curl = form(oval(0, 0, r, r), colour, line(twist, mix(colour, "#fff4dc", 0.4)), depth=2)
        curls.append(placed(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), curl))
    return group(*curls)


def garment(d: str, colour: str, *details: str) -> str:
    return line(d, OUTLINE, 2.4) + form(d, colour, *details, depth=7)


def torso_outline(half: float, top: float = 72) -> str:
    left = data("M", -half - 12, "150C", -half - 8, top + 22, -half * 0.8, top + 16, -24, top)
    right = data("C", half * 0.8, top + 16, half + 8, top + 22, half + 12, "150Z")
    return left + data("Q2", top + 34, 26, top) + right


def fur_trim(course: str, colour: str, *spots: str) -> str:
    knots = along(course, 9)
    edge = "".join(
        locks(f"{x - r * 0.8:.0f} {y:.0f} 14, {x + r * 0.8:.0f} {y + 3:.0f} 14", 95, 3)
        for x, y, r in knots
    )
    nap = line(edge, mix(colour, INK, 0.5), 0.7, 0.3)
    tufts = line(edge, mix(colour, INK, 0.72), 2) + path(edge, mix(colour, INK, 0.2))
    return tufts + form(tube(course), colour, nap, *spots, depth=6)


def strung(course: str, fill: str) -> str:
    """Pearls, rivets or links, as large as the course's first knot."""
    size = along(course, 9)[0][2]
    return group(*(stud(x, y, r, fill) for x, y, r in along(course, size * 2.1)))


def gilded(d: str, *details: str) -> str:
    return modelled(d, GILDING, *details, width=1.3)


def burnished(d: str, *details: str) -> str:
    return modelled(d, BURNISH, *details, width=1.5)
