"""What every place shares: a sky, a distance, and level ground for a battle."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, inside, line, mix, sheer, soft
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import wash
from game.dev.art.kit.scenery.terrain import mountain
from game.dev.art.kit.shapes import Box, Point, below, data, roughened, scatter, sliver, through
from game.dev.art.kit.svg import group, path, rect

WIDTH, HEIGHT = 640, 360


def wide_sky(*colours: str, horizon: float = 200) -> str:
    return rect(0, 0, WIDTH, HEIGHT, colours[-1]) + wash((0, 0, WIDTH, horizon), *colours)


def edge_lit(outline: str, fill: str, rim: str, away: Point = (1.4, 1.2)) -> str:
    """A shape with a lit edge. The light travels in the direction `away`."""
    shifted = path(outline, fill, transform=f"translate({data(*away)})")
    return inside(outline, path(outline, rim), shifted)


def beam(outline: str, colour: str, strength: float) -> str:
    """A shaft of light, which thins as it falls."""
    fill = fade(sheer(colour, strength), sheer(colour, strength * 0.5), sheer(colour, 0.04))
    return path(outline, fill, filter=soft(1.2))


def wide_ridge(
    rng: Rng, heights: Sequence[float], colour: str, haze: str, rough: float = 0.07
) -> str:
    """A skyline through evenly spaced heights, with its foot in haze."""
    step = (WIDTH + 20) / (len(heights) - 1)
    crest = roughened(rng, [(step * at - 10, y) for at, y in enumerate(heights)], rough)
    return path(below(crest, 232), fade(colour, mix(colour, haze, 0.45), haze))


def peaks(rng: Rng, summits: Sequence[Point], rock: str, haze: str, snow: str = "") -> str:
    """Far mountains, lit from the middle of the picture."""
    tones = Tones(mix(rock, haze, 0.6), mix(rock, haze, 0.28), rock)
    return group(
        *(
            mountain(rng, (x, y), 215, (215 - y) * (1.7 if x > 320 else -1.7), tones, haze, snow)
            for x, y in summits
        )
    )


def billows(rng: Rng, skyline: Sequence[Point], r: float, tones: Tones, depth: float = 40) -> str:
    """A bank of cloud with a lit, scalloped top, which melts away `depth` below the skyline."""
    outline = data("M", *skyline[0])
    for (x, y), (x2, y2) in pairwise(skyline):
        length, done = dist((x, y), (x2, y2)), 0.0
        while done < length:
            step = min(r * rng.choice((0.5, 0.8, 1.3, 2.1)), length - done + r * 0.3)
            done += step
            to = round(x + (x2 - x) * done / length), round(y + (y2 - y) * done / length)
            outline += data("A", round(step * 0.58), round(step * 0.54), "0 0 1", *to)
    outline += data("V", max(y for _, y in skyline) + depth, "H", skyline[0][0], "Z")
    edge = fade(tones.light, sheer(tones.light, 0.7), sheer(tones.light), sheer(tones.light))
    body = fade(tones.mid, mix(tones.mid, tones.dark, 0.6), tones.dark, sheer(tones.dark))
    shifted = path(outline, body, transform=f"translate({data(r / 6, r / 5)})", filter=soft(0.7))
    return path(outline, edge) + shifted


def dapples(rng: Rng, box: Box, count: int, w: float, colour: str, opacity: float) -> str:
    """Level patches of light or shade, which grow towards the viewer."""
    _, top, _, bottom = box
    patches = ""
    for x, y in scatter(rng, box, count):
        size = round(w * (0.3 + (y - top) / (bottom - top)) * rng.uniform(0.4, 1.2))
        patches += sliver(round(x), round(y), size, round(size / 18, 1))
    return path(patches, colour, opacity=opacity)


def ground(rng: Rng, tones: Tones, top: float = 212) -> str:
    edge = roughened(rng, [(-5, top - 2), (200, top + 1), (440, top), (645, top - 3)], 0.015)
    box = 0, top + 4, WIDTH, HEIGHT
    return group(
        path(below(edge, HEIGHT), fade(tones.light, tones.mid, tones.dark)),
        dapples(rng, box, 34, 130, tones.dark, 0.25),
        dapples(rng, box, 26, 90, tones.light, 0.25),
    )


def tufts(rng: Rng, box: Box, count: int, h: float, colour: str) -> str:
    clumps = ""
    for x, y in scatter(rng, box, count):
        blades = path("M-4 0L-8 -6L-2 -2L-3 -11L0 -3L4 -13L2 -2L9 -7L4 0Z", colour)
        scale = h / 12 * rng.uniform(0.5, 1.1)
        clumps += group(blades, transform=f"translate({round(x)} {round(y)}) scale({scale:.2f})")
    return clumps


def verge(rng: Rng, colour: str) -> str:
    """Tall dark grass in the nearest corners."""
    return group(
        grass(rng, (-10, 360, 120, 376), 24, 66, colour),
        grass(rng, (510, 360, 645, 376), 24, 66, colour),
        grass(rng, (100, 360, 540, 368), 36, 30, colour),
    )


def flagstones(rng: Rng, tones: Tones, top: float = 215, joints: int = 7) -> str:
    """A floor in perspective. With no cross `joints` it is made of planks."""
    runs = "".join(data("M", 320 + at * 34, top, "L", 320 + at * 104, 360) for at in range(-9, 10))
    rows = "".join(data("M0", top + 3 * row + 2.4 * row**2, "H640") for row in range(joints))
    return group(
        wash((0, top, WIDTH, HEIGHT), *tones),
        line(runs + rows + through([(0, top), (WIDTH, top)]), tones.dark, 1, 0.5),
        dapples(rng, (0, top + 3, WIDTH, HEIGHT), 30, 70, tones.light, 0.2),
    )
