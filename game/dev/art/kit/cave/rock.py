"""What every cave is made of: walls, vaults, dripstone, a floor, and the dark beyond the lamp."""

import math
from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, inside, line, mix
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.shapes import Box, Point, below, data, roughened, rounded, scatter
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import group, path, placed, rect, tag

NIGHT = "#141630"
UMBER = Tones("#d09a5c", "#7c5238", "#33202a")
SLATE = Tones("#8494b8", "#404a70", "#191a34")
COAL = Tones("#6c7ca4", "#24263e", "#0c0a18")
BRINE = Tones("#7cd4dc", "#2a6480", "#10223e")
BONE = Tones("#f6e8c4", "#b8a684", "#54484c")
VERDIGRIS = Tones("#8cc4a4", "#3f7468", "#162e36")
OCHRE = Tones("#f0a868", "#a8502e", "#421a24")
ROSE = Tones("#ffc8a8", "#c0706c", "#52284c")
WOOD = Tones("#f0b870", "#a06a3a", "#58341f")


def coarse(points: Sequence[Point]) -> str:
    """Path data in whole units, which is fine enough for rock and half as long."""
    return "M" + " ".join(f"{round(x)} {round(y)}" for x, y in points)


def dimmed(tones: Tones, share: float, dark: str = NIGHT) -> Tones:
    return Tones(*(mix(tone, dark, share) for tone in tones))


def gloom(x: float, y: float, r: float, half_light: str, dark: str, squash: float = 0.7) -> str:
    """Sinks all that is drawn so far into `dark`, except about the light at (x, y)."""
    colours = "#ffffff", "#ffffff", half_light, mix(half_light, dark, 0.62), dark
    stops = (tag("stop", offset=at / 4, stop_color=colour) for at, colour in enumerate(colours))
    name, reach = f"gloom{x:g}_{y:g}", f"translate({data(x, y)}) scale({data(r, r * squash)})"
    pool = tag(
        "radialGradient",
        *stops,
        id=name,
        cx=0,
        cy=0,
        r=1,
        gradientUnits="userSpaceOnUse",
        gradientTransform=reach,
    )
    return pool + rect(0, 0, 640, 360, f"url(#{name})", style="mix-blend-mode:multiply")


def broken_wall(
    rng: Rng,
    tones: Tones,
    light: Point = (320, 150),
    size: Point = (44, 34),
    tilt: float = -0.1,
    relief: float = 0.5,
    box: Box = (0, 0, 640, 240),
) -> str:
    """Broken rock in blocks of about `size`, each bevelled on the side that faces the light."""
    left, top, right, bottom = box
    (w, h), slack = size, abs(tilt) * (right - left) / 2

    def corner(row: int, column: int) -> Point:
        x = left + (column - 2 + rng.uniform(-0.45, 0.45)) * w
        y = top - slack + (row - 0.5 + rng.uniform(-0.3, 0.3) + (row + column) % 2 * 0.25) * h
        return x, y + (x - (left + right) / 2) * tilt

    rows, columns = int((bottom - top + 2 * slack) / h) + 3, int((right - left) / w) + 5
    mesh = [[corner(row, column) for column in range(columns)] for row in range(rows)]
    faces, bright, dull, cracks = ["", "", ""], "", "", ""
    for row in range(rows - 1):
        for column in range(row % 2, columns - 2, 2):
            block = mesh[row][column : column + 3] + mesh[row + 1][column : column + 3][::-1]
            x, y = (sum(axis) / 6 for axis in zip(*block, strict=True))
            if not (left - w < x < right + w and top - h / 2 < y < bottom + h / 2):
                continue
            faces[rng.below(3)] += coarse(block)
            towards = math.atan2(light[1] - y, (light[0] - x) / 2)
            start = round((towards + math.pi * 5 / 6) / (math.pi / 3) - 1.5 + rng.random())
            near, far = ([block[(start + at + side) % 6] for at in range(3)] for side in (0, 3))
            bright += _bevel(near, (x, y), rng.uniform(0.15, 0.6))
            dull += _bevel(far, (x, y), rng.uniform(0.25, 0.9))
            cracks += coarse(far) if rng.below(3) else ""
    return group(
        rect(left, top, right - left, bottom - top, tones.mid),
        path(faces[0], tones.light, fill_opacity=relief * 0.24),
        path(faces[1], tones.dark, fill_opacity=relief * 0.36),
        path(bright, tones.light, fill_opacity=relief * 0.8),
        path(dull, tones.dark, fill_opacity=relief * 0.8),
        line(cracks, tones.dark, 1.1, min(1, relief * 1.5)),
    )


def _bevel(edge: list[Point], centre: Point, width: float) -> str:
    x, y = edge[1]
    return coarse([*edge, (x + (centre[0] - x) * width, y + (centre[1] - y) * width)])


def smooth_wall(rng: Rng, tones: Tones, bottom: float = 240) -> str:
    """Rock that water has worn into long swells, fit to paint on."""
    parts = [rect(0, 0, 640, bottom, tones.mid)]
    for y in range(-10, round(bottom), 42):
        swell = rounded([(x, y + rng.uniform(-24, 24)) for x in range(-60, 760, 90)], 2)
        shading = fade(mix(tones.mid, tones.light, 0.5), tones.mid, mix(tones.mid, tones.dark, 0.5))
        parts.append(path(below(swell, y + 80), shading, opacity=0.6))
    box = 0, 0, 640, bottom
    cracks = (roughened(rng, [(x, y), (x + 24, y + 56)], 0.3) for x, y in scatter(rng, box, 9))
    return group(
        *parts,
        line("".join(map(coarse, cracks)), tones.dark, 0.7, 0.35),
        dots(scatter(rng, box, 90), tones.dark, 1.6, 0.25),
    )


def outcrop(rng: Rng, edge: Sequence[Point], tones: Tones, light: Point = (320, 150)) -> str:
    """A nearer mass of rock, with a lit rim."""
    outline = coarse(roughened(rng, edge, 0.16, 2)) + "Z"
    xs, ys = zip(*edge, strict=True)
    box = max(min(xs), 0) - 9, max(min(ys), 0) - 9, max(xs) + 9, max(ys) + 9
    stone = broken_wall(rng, tones, light, (52, 58), 0.1, 0.45, box)
    return line(outline, INK, 12, 0.3) + inside(
        outline, stone, line(outline, tones.light, 9, 0.2), line(outline, tones.light, 2.4, 0.8)
    )


def cave_arch(rng: Rng, tones: Tones, half: float, top: float, base: float = 236) -> str:
    """The cave's mouth: rock all round an opening of that half width."""
    shape = (1.14, 1), (1, 0.84), (1.02, 0.56), (0.88, 0.28), (0.6, 0.1), (0.24, 0)
    left, right = (
        [(320 + side * a * half, top + b * (base - top) + rng.uniform(-5, 5)) for a, b in shape]
        for side in (-1, 1)
    )
    outside = (700, base + 14), (700, -60), (-60, -60), (-60, base + 14)
    return outcrop(rng, [*left, *right[::-1], *outside], tones)


def dripstone(rng: Rng, x: float, y: float, length: float, tones: Tones, girth: float = 0) -> str:
    """It hangs from (x, y), or stands there if `length` is negative. Its inner side is lit."""
    girth = girth or abs(length) * 0.13 + 2
    profile = (1.5, 0), (0.9, 0.12), (0.86, 0.3), (0.55, 0.42), (0.5, 0.62), (0.24, 0.76), (0.1, 1)
    left, right = (
        [(x + side * a * girth * rng.uniform(0.8, 1.2), y + b * length) for a, b in profile]
        for side in (-1, 1)
    )
    shades = tones.dark, tones.mid, tones.light
    near = right if x < 320 else left
    return path(coarse(left + right[::-1]), across(*shades[:: 1 if x < 320 else -1])) + line(
        coarse(near[1:]), tones.light, 0.9, 0.8
    )


def dripstones(rng: Rng, box: Box, count: int, length: float, tones: Tones) -> str:
    """Dripstones rooted in the box, the longest towards the sides of the picture."""
    return "".join(
        dripstone(rng, x, y, length * rng.uniform(0.5, 1) * (0.35 + abs(x - 320) / 420), tones)
        for x, y in scatter(rng, box, count)
    )


def rubble(rng: Rng, box: Box, count: int, size: float, tones: Tones) -> str:
    stones, spots = [], scatter(rng, box, count)
    # Heaped stones must overlap in order, but loose ones can share a path.
    for batch in [[spot] for spot in spots] if size > 9 else [spots]:
        bodies, tops = "", ""
        for x, y in batch:
            w = size * (0.3 + rng.random() ** 2)
            h, peak = w * rng.uniform(0.7, 1.1), x + w * rng.uniform(-0.4, 0.4)
            top = [(x - w * 0.8, y - h * 0.6), (peak, y - h), (x + w * 0.7, y - h * 0.7)]
            bodies += coarse([(x - w, y), *top, (x + w, y), (x, y + h / 5)])
            tops += coarse([*top, (peak, y - h * 0.4)])
        stones.append(path(bodies, mix(tones.mid, tones.dark, 0.5)))
        stones.append(path(tops, mix(tones.light, tones.mid, 0.35)))
    return "".join(stones)


def cave_floor(rng: Rng, tones: Tones, top: float = 220, stones: int = 14) -> str:
    edge = roughened(rng, [(-5, top + 3), (200, top), (440, top), (645, top + 3)], 0.025)
    box = 0, top + 5, 640, 360
    splits = "".join(
        coarse(roughened(rng, [(x - y / 6, y), (x + y / 6, y + rng.uniform(-9, 9))], 0.16, 2))
        for x, y in scatter(rng, box, stones)
    )
    earth = fade(mix(tones.light, tones.mid, 0.35), tones.mid, mix(tones.mid, tones.dark, 0.7))
    return group(
        line(coarse(edge), tones.dark, 8, 0.45),
        path(below(edge, 360), earth),
        dapples(rng, box, 26, 120, tones.dark, 0.22),
        dapples(rng, box, 20, 80, tones.light, 0.2),
        line(splits, tones.dark, 0.9, 0.5),
        rubble(rng, (0, top + 2, 640, top + 9), stones, 9, tones),
        rubble(rng, (0, top + 20, 640, 350), stones, 4, tones),
    )


def threshold(rng: Rng, rim: str) -> str:
    """Black stalagmites in the nearest corners."""
    tones = Tones(mix(rim, INK, 0.68), mix(rim, INK, 0.95), "#0a0814")
    row = (8, 128), (42, 76), (78, 40), (636, 140), (604, 64), (568, 44)
    return "".join(dripstone(rng, x, 366, -h * rng.uniform(0.8, 1.1), tones) for x, h in row)


def crystal(x: float, y: float, length: float, turn: float, tones: Tones) -> str:
    """A prism that grows from (x, y), upwards before it is turned."""
    return placed(
        round(x),
        round(y),
        path("M-4 0-5-15 0-22 5-15 4 0", tones.dark),
        path("M-4 0-5-15 0-22 2-14 1 0", tones.mid),
        path("M-5-15 0-22 2-14-2-14-2 0-3-14", tones.light),
        scale=length / 22,
        turn=round(turn),
    )
