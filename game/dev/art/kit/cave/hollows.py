"""The rock that stands behind a card's subject, and the lights that it is seen by."""

import math

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, mix
from game.dev.art.kit.scenery.sky import motes, wash
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import Box, Point, below, data, polar, roughened, scatter, through
from game.dev.art.kit.svg import group, path, placed, rect

AMBER = Tones("#ffd684", "#b0602c", "#1c1020")
COAL = Tones("#a8c8f0", "#34508c", "#080a1c")
BRINE = Tones("#c8fcf4", "#1c8c9c", "#04142a")
VERDIGRIS = Tones("#d8f4c0", "#2c8068", "#061a1c")
OCHRE = Tones("#ffcc94", "#b84c2c", "#2c0c14")
ROSE = Tones("#ffe4c4", "#c8686c", "#2a1028")
VIOLET = Tones("#e4c4ff", "#60409c", "#0e0822")
EMBER = Tones("#ffac58", "#a42830", "#180614")
SLATE = Tones("#d0e0dc", "#4c6874", "#0c141e")
PLUM = Tones("#ffb8c0", "#883468", "#18081e")


def tone_at(light: Tones, share: float) -> str:
    """From the light's brightest, at 0, to its darkest, at 1."""
    if share < 0.45:
        return mix(light.light, light.mid, max(share, 0) / 0.45)
    return mix(light.mid, light.dark, min(1, (share - 0.45) / 0.55))


def _fringe(rng: Rng, x: float, y: float, reach: float, pitch: int) -> str:
    """Dripstones that hang from `y`, or stand on it if `reach` is negative, shortest near `x`."""
    edge = -9 if reach > 0 else 189
    d, at = data("M-30", edge, "V", y), -30 + rng.below(pitch)
    while at < 250:
        w = round(pitch * rng.uniform(0.5, 1.4))
        away = abs(at + w / 2 - x)
        root = round(y + reach * (away * 0.12 + rng.uniform(-4, 4)))
        tip = round(root + reach * (8 + away * 0.42) * rng.uniform(0.25, 1.1) * w / pitch)
        d += data("L", at, root, "Q", at + w * 0.4, root, at + w / 2 - 0.7, tip)
        d += data("h1.4Q", at + w * 0.6, root, at + w, root)
        at += w
    return d + data("V", edge, "Z")


def tunnel(rng: Rng, light: Tones, x: float, y: float, bore: float = 34) -> str:
    """Rings of rock that draw away to a glow at (x, y)."""
    parts = [rect(0, 0, 240, 180, tone_at(light, 0.08))]
    for ring in range(6):
        r, share = bore * (1 + ring * 0.25) + ring * ring * 3.4, 0.2 + ring * 0.15
        corners = [polar(0, 0, r * rng.uniform(0.9, 1.1), turn) for turn in range(0, 360, 30)]
        mouth = [(x + dx * 1.08, y + min(dy, r * 0.62)) for dx, dy in corners]
        hole = through(roughened(rng, [*mouth, mouth[0]], 0.14, 2)) + "Z"
        parts.append(line(hole, tone_at(light, share - 0.26), 1.6, 0.6))
        parts.append(path("M-9 -9H249V189H-9Z" + hole, tone_at(light, share), fill_rule="evenodd"))
    return group(*parts, glow(x, y, bore * 2.6, light.light, 0.5))


def cavern(rng: Rng, light: Tones, x: float = 120, y: float = 90) -> str:
    """Ranks of dripstone, which part to leave a glow at (x, y)."""
    parts = [rect(0, 0, 240, 180, tone_at(light, 0.48)), glow(x, y, 170, light.light, 0.9, 0.8)]
    for rank in range(3):
        share, pitch = 0.54 + rank * 0.2, 17 + rank * 8
        stones = _fringe(rng, x, 20 - rank * 13, 1, pitch)
        stones += _fringe(rng, x, 146 + rank * 17, -0.75, pitch)
        parts.append(line(stones, tone_at(light, share - 0.34), 1.5, 0.5))
        parts.append(path(stones, tone_at(light, share)))
        parts.append(glow(x, y, 170, light.light, 0.36 - rank * 0.16))
    return group(*parts)


def hewn(rng: Rng, light: Tones, x: float = 120, y: float = 85, reach: float = 170) -> str:
    """A wall of facets, brightest about (x, y)."""
    grid = [
        [
            (col * 33 - 28 + rng.uniform(-12, 12), row * 29 - 14 - col * 3 + rng.uniform(-9, 9))
            for col in range(10)
        ]
        for row in range(10)
    ]
    facets, cracks = [], ""
    for row in range(9):
        for col in range(9):
            (a, b), (d, c) = grid[row][col : col + 2], grid[row + 1][col : col + 2]
            for corners in ((a, b, d), (b, c, d)) if rng.below(2) else ((a, b, c, d),):
                share = 0.34 + math.dist(corners[1], (x + 14, y)) / reach * 0.66
                facets.append(path(through(corners), tone_at(light, share + rng.uniform(0, 0.13))))
            if not rng.below(3):
                cracks += through([a, b, c])
    return group(
        rect(0, 0, 240, 180, tone_at(light, 0.7)),
        *facets,
        placed(0.6, 0.8, line(cracks, light.light, 0.5, 0.14)),
        line(cracks, light.dark, 0.8, 0.4),
        glow(x, y, reach * 0.65, light.light, 0.5),
    )


def seams(rng: Rng, light: Tones, tilt: float, x: float = 120, y: float = 85) -> str:
    """The days lying in bands, which fall by `tilt` across the card."""
    parts, top = [], -24 - abs(tilt)
    while top < 190 + abs(tilt):
        knots = [(at, top + tilt * at / 240 + rng.uniform(-3, 3)) for at in range(-10, 300, 65)]
        edge = roughened(rng, knots, 0.07, 2)
        share = 0.46 + abs(top + tilt / 2 - y) / 260 + rng.uniform(0, 0.22)
        parts.append(line(through(edge), light.dark, 3, 0.45))
        parts.append(path(below(edge, 260), tone_at(light, share)))
        parts.append(line(through(edge), light.light, 0.6, 0.25))
        top += rng.uniform(9, 24)
    return group(*parts, glow(x, y, 130, light.light, 0.65))


def gallery(rng: Rng, light: Tones, x: float, y: float) -> str:
    """Timber frames and a pair of rails, running to (x, y)."""
    parts = [tunnel(rng, light, x, y, 20)]
    sleepers = (placed(x, y, rect(-74, 92, 148, 9, light.dark), scale=0.8**i) for i in range(9))
    rails = data("M", x - 84, y + 150, "L", x - 7, y + 13, "m14 0L", x + 84, y + 150)
    parts += [group(*sleepers, opacity=0.6), line(rails, light.light, 1.2, 0.6)]
    for scale, share in ((0.3, 0.42), (0.52, 0.58), (0.86, 0.74), (1.4, 0.9)):
        colour = mix(tone_at(light, share), "#4a2818", 0.35)
        frame = group(
            path("M-104 84L-86 -76H-98V-90H98V-76H86L104 84H90L73 -76H-73L-90 84Z", colour),
            line("M-80 -46L-52 -79M80 -46L52 -79", colour, 8),
            line("M-90 84L-77 -42L-46 -76H46L77 -42L90 84", tone_at(light, share - 0.45), 1.4, 0.8),
            line("M-96 70l9 -90M95 50l-8 -80M-60 -84h70m14 2h50", light.dark, 0.8, 0.6),
        )
        parts.append(placed(x, y, frame, scale=scale))
    return group(*parts)


def stone(rng: Rng, x: float, y: float, r: float, tones: Tones) -> str:
    turns = range(rng.below(60), 360, 60)
    corners = [polar(x, y, r * rng.uniform(0.75, 1.1), turn) for turn in turns]
    return group(
        path(through(corners) + "Z", tones.mid, stroke=tones.dark, stroke_width=0.8),
        path(through([*corners[:3], (x, y)]), tones.dark, opacity=0.55),
        path(through([*corners[3:], (x, y)]), tones.light, opacity=0.55),
    )


def rubble_floor(rng: Rng, light: Tones, top: float, x: float = 120) -> str:
    """Ground and its rubble, with the light pooling at x."""
    edge = roughened(rng, [(-5, top + 4), (80, top - 1), (160, top), (245, top + 4)], 0.05)
    rubble = Tones(tone_at(light, 0.35), tone_at(light, 0.72), light.dark)
    places = scatter(rng, (0, top + 3, 240, 180), 16)
    return group(
        path(below(edge, 184), fade(tone_at(light, 0.66), tone_at(light, 0.95))),
        line(through(edge), light.light, 0.7, 0.4),
        glow(x, top + 12, 110, light.light, 0.4, 0.14),
        *(stone(rng, at, y, rng.uniform(1.4, 2.6) + abs(at - x) / 36, rubble) for at, y in places),
    )


def ledge(rng: Rng, light: Tones, *corners: Point) -> str:
    """An outcrop, whose top runs from its first corner to its second."""
    tones = Tones(tone_at(light, 0.15), tone_at(light, 0.62), light.dark)
    (left, y), (right, y2) = corners[:2]
    steps = [(left + (right - left) * i / 5, y + (y2 - y) * i / 5) for i in range(6)]
    brink = [(at, down + rng.uniform(5, 11)) for at, down in steps]
    clefts = "".join(through([(at, up), (at - 5, up + 16), (at + 1, up + 38)]) for at, up in brink)
    return solid(
        through(roughened(rng, corners, 0.04, 2)) + "Z",
        tones,
        path(through([(left - 9, y - 9), *brink, (right + 9, y2 - 9)]), tones.light, opacity=0.5),
        line(clefts, light.dark, 1, 0.7),
        fill=fade(tones.mid, tone_at(light, 0.92)),
    )


def pool(rng: Rng, light: Tones, top: float, x: float = 120) -> str:
    return group(
        wash((0, top, 240, 180), tone_at(light, 0.45), tone_at(light, 0.9)),
        glow(x, top + 10, 90, light.light, 0.6, 0.3),
        ripples(rng, (0, top, 240, 180), 34, 30, light.light, 0.5),
    )


def glow_worms(rng: Rng, box: Box, count: int) -> str:
    threads = "".join(data("M", round(x), "0V", round(y)) for x, y in scatter(rng, box, count))
    beads = path(threads, stroke="#b8fff0", stroke_width=0.8, stroke_dasharray="1 3", opacity=0.5)
    return beads + motes(rng, box, count, "#7cffe0", 1.1)


def niche(light: Tones, x: float, top: float, half: float) -> str:
    """A grave's round-headed opening, lit from within."""
    opening = data("M", x - half, "190V", top + half, "a", half, half, "0 0 1", 2 * half, "0V190")
    return group(
        path(opening, fade(tone_at(light, 0.8), tone_at(light, 0.45))),
        glow(x, top + half * 1.1, half * 1.3, light.light, 0.75),
        line(opening, INK, 17, 0.6),
        path(
            opening, stroke=fade("#d8cca0", "#5c6450"), stroke_width=12, stroke_dasharray="17 1.3"
        ),
        path(opening, stroke="#7c5c20", stroke_width=2.4, stroke_dasharray="0 7.3 2.4 8.6"),
    )
