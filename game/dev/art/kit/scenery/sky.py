"""Skies and what hangs, flies or falls in them."""

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, glow, halo, inside, lamp, line, mix, sheer, soft
from game.dev.art.kit.shapes import (
    Box,
    Point,
    data,
    oval,
    polar,
    roughened,
    scatter,
    sliver,
    sparkle,
    through,
)
from game.dev.art.kit.svg import circle, group, path, placed, rect


def wash(box: Box, *colours: str) -> str:
    left, top, right, bottom = box
    return rect(left, top, right - left, bottom - top, fade(*colours))


def mist(box: Box, colour: str, strength: float) -> str:
    """A level band, thickest in the middle."""
    thin = sheer(colour, strength * 0.4)
    return wash(box, sheer(colour), thin, sheer(colour, strength), thin, sheer(colour))


def sun(x: float, y: float, r: float, colour: str) -> str:
    core = mix(colour, "#ffffff", 0.85)
    return glow(x, y, r * 9, colour, 0.9) + glow(x, y, r * 3.2, core) + circle(x, y, r, core)


def moon(x: float, y: float, r: float, colour: str) -> str:
    seas = (-0.3, -0.35, 0.3), (0.1, -0.5, 0.18), (0.42, 0.1, 0.26), (-0.45, 0.25, 0.16)
    marks = "".join(oval(x + dx * r, y + dy * r, s * r, s * r * 0.85) for dx, dy, s in seas)
    return group(
        glow(x, y, r * 3.6, colour, 0.85),
        circle(x, y, r, halo("#fffdf6", mix(colour, "#ffffff", 0.8), mix(colour, "#ffffff", 0.55))),
        path(marks, mix(colour, "#403060", 0.3), opacity=0.25, filter=soft(r / 22)),
    )


def crescent(x: float, y: float, r: float, colour: str) -> str:
    sickle = path("M0 -10A10 10 0 1 0 7 7.1A9 9 0 0 1 0 -10Z", mix(colour, "#ffffff", 0.7))
    return glow(x, y, r * 4, colour, 0.5) + placed(x, y, sickle, scale=r / 10)


def rays(rng: Rng, x: float, y: float, reach: float, colour: str, strength: float) -> str:
    fan = ""
    for turn in range(0, 360, 15):
        start = turn + rng.uniform(-4, 4)
        edges = (polar(x, y, reach * 1.1, angle) for angle in (start, start + rng.uniform(3, 9)))
        fan += through([(x, y), *edges]) + "Z"
    beams = inside(fan, circle(x, y, reach, halo(colour, sheer(colour, 0.45), sheer(colour))))
    return group(beams, opacity=strength, filter=soft(reach / 220))


def stars(rng: Rng, box: Box, count: int, size: float = 1) -> str:
    """Fading towards the bottom of the box, where the sky is lighter."""
    _, top, _, bottom = box
    parts = []
    for index, (x, y) in enumerate(scatter(rng, box, count)):
        bright = rng.uniform(0.5, 1) * (1.1 - (y - top) / (bottom - top))
        if index % 11 == 5:
            parts.append(path(sparkle(x, y, 3.4 * size), "#fff8e8", opacity=min(1, bright + 0.2)))
        else:
            parts.append(circle(x, y, rng.uniform(0.35, 0.9) * size, "#fff8e8", opacity=bright))
    return group(*parts)


def cloud(rng: Rng, x: float, y: float, w: float, top: str, under: str, tall: float = 1) -> str:
    """Heaps of vapour on a flat base, centred on x."""

    def heap(middle: float, base: float, span: float, height: float) -> str:
        puffs = ""
        summit = rng.uniform(-7, 7)
        for step in range(-14, 15):
            swell = min((step + 15) / (summit + 15), (15 - step) / (15 - summit)) ** 1.2
            r = height * (0.06 + swell * rng.uniform(0.08, 0.26))
            lift = height * swell * rng.uniform(0.35, 0.85)
            at = middle + step * span / 34
            puffs += oval(at, base - lift, r * 1.15 / tall**0.5, r)
            puffs += oval(at, base - lift * 0.45, span / 20, lift * 0.55)
        return puffs + sliver(middle, base, span * 1.2, height * 0.22)

    h = w * 0.24 * tall
    shaded = mix(top, under, 0.5)
    return group(
        path(heap(x, y, w, h), fade(top, shaded, under)),
        path(heap(x - w * 0.2, y + h * 0.06, w * 0.6, h * 0.5), fade(mix(top, under, 0.2), under)),
        path(heap(x + w * 0.2, y + h * 0.14, w * 0.7, h * 0.42), fade(shaded, under)),
        path(sliver(x - w * 0.1, y + h * 0.32, w * 0.7, h * 0.08), under),
        filter=soft(w / 420),
    )


def streaks(rng: Rng, box: Box, count: int, w: float, colour: str, strength: float = 0.6) -> str:
    """Long thin clouds."""
    bands = "".join(
        sliver(x + w * rng.uniform(-0.3, 0.3), y + layer * w / 60, w * rng.uniform(0.4, 1), w / 48)
        for x, y in scatter(rng, box, count)
        for layer in range(3)
    )
    return path(bands, colour, filter=soft(w / 190), opacity=strength)


def smoke(rng: Rng, x: float, y: float, height: float, low: str, high: str) -> str:
    """A billowing column, lit from below."""
    puffs = []
    for step in range(30, 0, -1):
        share = step / 30
        spread = height * (0.05 + share * 0.24)
        r = spread * rng.uniform(0.45, 0.8)
        at = x + height * 0.25 * share**2 + spread * rng.uniform(-0.8, 0.8)
        billow = fade(mix(low, high, min(1, share + 0.5)), mix(low, high, share * 0.85))
        puffs.append(circle(at, y - height * share, r, billow))
    return group(*puffs, filter=soft(height / 160))


def birds(rng: Rng, box: Box, count: int, colour: str, size: float = 1) -> str:
    bird = path("M-6 -1.6Q-2.4 -3.4 0 0Q2.4 -4 6 -2.6Q2.6 -2 0 1.6Q-2.6 -1.6 -6 -1.6Z", colour)
    left, top, right, bottom = box
    # One bird to each height, so that none overlap.
    heights = [top + (bottom - top) * level / count for level in range(count)]
    return group(
        *(
            placed(
                rng.uniform(left, right),
                y,
                bird,
                scale=size * rng.uniform(0.6, 1.1),
                turn=rng.uniform(-20, 20),
            )
            for y in heights
        )
    )


def motes(rng: Rng, box: Box, count: int, colour: str, size: float = 1) -> str:
    """Embers, fireflies or drifting magic."""
    points = scatter(rng, box, count)
    return group(*(lamp(x, y, size * rng.uniform(0.35, 0.9), colour) for x, y in points))


def rain(rng: Rng, box: Box, count: int, colour: str) -> str:
    drops = "".join(data("M", x, y, "l-4 11") for x, y in scatter(rng, box, count))
    return line(drops, colour, 0.5, 0.35)


def lightning(rng: Rng, start: Point, end: Point, colour: str) -> str:
    bolt = roughened(rng, [start, end], 0.26, 4)
    x, y = bolt[6]
    fork = through(roughened(rng, [(x, y), (x - (end[1] - y) * 0.4, (y + end[1]) / 2)], 0.3))
    return group(
        glow(x, y, 70, colour, 0.6),
        group(line(through(bolt), colour, 5), filter=soft(2.5)),
        line(through(bolt), "#ffffff", 1.5),
        line(fork, "#ffffff", 0.7, 0.85),
    )
