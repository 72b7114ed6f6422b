"""The turf and trees that the landmarks share. They measure as a place's card does."""

from game.core.rng import Rng
from game.dev.art.kit.landmarks import FOOT, plot
from game.dev.art.kit.paint import INK, Tones, glow, line, mix
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.shading.brush import haloed
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import Point, data, polyline, through
from game.dev.art.kit.svg import group, path, placed
from game.dev.art.kit.woods.leaves import stocked, treetop
from game.dev.art.kit.woods.timber import course, strip

MOSS = Tones("#c0e080", "#58985c", "#1c4444")
BUSH = Tones("#a8e0a0", "#348468", "#123844")
NEEDLES = Tones("#e0f8b8", "#48b080", "#145048")
_CARD_FOOT = 320, 240


def clearing(rng: Rng, turf: Tones, *parts: str, scale: float = 0.5) -> str:
    """The parts on a plot, with the ground of a place's card brought to its middle."""
    (x, y), (card_x, card_y) = FOOT, _CARD_FOOT
    standing = placed(x - card_x * scale, y - card_y * scale, *parts, scale=scale)
    return stocked(
        group(
            plot(rng, turf),
            grass(rng, (32, 120, 168, 144), 26, 5, mix(turf.light, turf.mid, 0.3)),
            glow(x + 5, y + 1, 66, INK, 0.5, 0.18),
            haloed(INK, standing, glowing=True),
        )
    )


def leafage(rng: Rng, centres: str, r: float, tones: Tones) -> str:
    """Clumps at "x y, ...", over darker ones that part them from the land."""
    points: list[Point] = polyline(centres)
    under = Tones(tones.dark, tones.dark, mix(tones.dark, INK, 0.4))
    shadows = treetop(rng, [(x + r / 12, y + r / 6) for x, y in points], r, under)
    return shadows + treetop(rng, points, r, tones)


def fir_tier(x: float, y: float, reach: float, tones: Tones) -> str:
    hem = [
        (x + reach * at / 5, y + reach * (0.2 - at * at / 130 + (at % 2) * 0.13))
        for at in range(-5, 6)
    ]
    top, waist = y - reach * 0.5 - 14, y - reach * 0.1
    skirt = through(hem) + data("Q", x + reach * 0.3, waist, x, top)
    skirt += data("Q", x - reach * 0.3, waist, *hem[0], "Z")
    combed = "".join(through([((x + a) / 2, waist), (a, b)]) for a, b in hem[::2])
    return solid(skirt, tones, line(combed, tones.light, reach / 60, 0.5), depth=reach / 11)


def birch(x: float, base: float, h: float, r: float, lean: float) -> str:
    bole = course(
        (x, base, r * 1.3), (x - lean / 3, base - h / 2, r), (x + lean, base - h, r * 0.6)
    )
    scars = "".join(
        data("M", x - r * (2.2, -0.1)[at % 2], base - h * at / 9, "q", r, -r * 0.7, r * 2.4, "0Z")
        for at in range(1, 9)
    )
    return solid(strip(bole), Tones("#ffffff", "#d8e8e0", "#58788c"), path(scars, INK), depth=r / 2)
