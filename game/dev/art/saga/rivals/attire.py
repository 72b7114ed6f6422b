"""Hair, cloth, fur and metal, at the scale of a bust."""

from game.core.rng import Rng
from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import INK, across, glow, line, mix
from game.dev.art.kit.palette import STEEL
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shading.inking import modelled, stud
from game.dev.art.kit.shapes import bounds, data, oval
from game.dev.art.kit.strokes import along, folds, headings, locks, tube
from game.dev.art.kit.svg import flipped, group, path, placed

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
    """Cloth, with a broad light on it that keeps a large piece from looking flat."""
    left, top, right, bottom = bounds(d, 0)
    width, height = right - left, bottom - top
    light = mix(colour, "#fff4dc", 0.22)
    lustre = glow(left + width * 0.65, top + height * 0.3, width * 0.6, light, 0.9, height / width)
    return line(d, OUTLINE, 2.4) + form(d, colour, lustre, *details, depth=7)


def pigtail(course: str, colour: str) -> str:
    """Plaited along a course from the head to the tip."""
    knots = along(course, 7)
    hank = placed(
        3,
        0,
        tresses("M6 -9C12 0 4 10 -3 10C-12 6 -10 -10 6 -9Z", colour, "5 -6 0, 3 2 1.2, -3 8 0"),
    )
    turns = headings([(x, y) for x, y, _ in knots])
    hanks = [
        placed(x, y, flipped(hank) if index % 2 else hank, scale=r / 9, turn=turn - 90)
        for index, ((x, y, r), turn) in enumerate(zip(knots, turns, strict=True))
    ]
    return group(*reversed(hanks))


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
