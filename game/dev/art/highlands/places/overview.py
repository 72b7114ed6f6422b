"""The landscape under the map: dim and quiet, because tiles and labels lie over it."""

from collections.abc import Iterator, Sequence

from game.core.rng import Rng
from game.dev.art.highlands.places.stage import INK, PICTURES, dots, finished, flecks
from game.dev.art.paint import Tones, fade, glow, inside, line, mix, sheer
from game.dev.art.scenery.plants import treeline
from game.dev.art.scenery.shapes import (
    Point,
    below,
    data,
    polar,
    roughened,
    rounded,
    scatter,
    through,
    winding,
)
from game.dev.art.scenery.sky import crescent, stars, streaks, wash
from game.dev.art.scenery.terrain import mountain
from game.dev.art.svg import Drawing, group, path

_LOCHS = {1: (640, 182, 120), 3: (455, 280, 150), 5: (715, 410, 115)}  # by the row behind them
_BURNS = {
    2: [(585, 190, 4), (540, 204, 5), (590, 222, 5), (520, 242, 7), (535, 266, 9)],
    4: [(470, 296, 9), (540, 318, 7), (490, 342, 7), (610, 366, 9), (660, 398, 13)],
    6: [(690, 424, 12), (590, 452, 11), (630, 490, 13), (500, 545, 20)],
}


def _fell(rng: Rng, x: float, base: float, half: float, tones: Tones) -> str:
    """A rounded hill with a lit western flank, whose foot melts into the moor."""
    h = half * rng.uniform(0.36, 0.5)
    shape = (-1, 0), (-0.6, 0.3), (-0.25, 0.92), (0.02, 1), (0.3, 0.66), (0.55, 0.5), (1, 0)
    knots = [(x + a * half, base - b * h * rng.uniform(0.9, 1.1)) for a, b in shape]
    crest = roughened(rng, rounded(knots, 1), 0.09, 1)
    spur = [crest[12], (x - half * 0.12, base - h * 0.6), (x + half * 0.06, base - h * 0.4)]
    flank = crest[:12] + roughened(rng, [*spur, (x - half * 0.2, base)], 0.2, 2)
    return group(
        path(through(crest), fade(tones.dark, tones.dark, sheer(tones.dark))),
        path(through(flank), fade(tones.light, tones.mid, sheer(tones.mid))),
    )


def _loch(rng: Rng, x: float, y: float, half: float, water: str, gleam: str) -> str:
    reach = [polar(0, 0, half * rng.uniform(0.62, 1.1), turn) for turn in range(0, 360, 20)]
    shore = [(x + dx, y + dy * 0.21) for dx, dy in reach]
    outline = through(rounded([*shore, shore[0]], 2)) + "Z"
    box = x - half, y - half / 5, x + half, y + half / 5
    return line(outline, gleam, 1.6, 0.3) + inside(
        outline,
        path(outline, fade(mix(water, INK, 0.3), mix(water, gleam, 0.25), water)),
        flecks(rng, box, 14, half / 2.6, gleam, 0.3),
    )


def _wood(rng: Rng, x: float, y: float, h: float, colour: str) -> str:
    rows = (-0.5, 1.3), (0, 2.2), (0.45, 1.1)
    return group(
        *(
            treeline(rng, [(x - h * w, y + h * dy), (x + h * w, y + h * dy)], h, colour)
            for dy, w in rows
        )
    )


def _moor(rng: Rng, row: int, land: Sequence[str], haze: str, gleam: str) -> str:
    y, far = 126 + row * 27 + row**2 * 3.6, 0.62 * (1 - row / 7) ** 1.5

    def tones(colour: str) -> Tones:
        shades = mix(colour, gleam, 0.24), colour, mix(colour, INK, 0.5)
        return Tones(*(mix(shade, haze, far) for shade in shades))

    turf = tones(land[row % len(land)])
    crest = rounded([(x, y + rng.uniform(-4, 4) * (row + 2)) for x in range(-60, 1100, 140)], 2)
    parts = [path(below(crest, y + 130), fade(mix(turf.mid, turf.dark, 0.2), turf.dark))]
    for x in range(rng.below(90) - 40, 1000, 120 + row * 24):
        if row < 2 or not 370 < x < 760:
            half = rng.uniform(70, 105) + row * 13
            parts.append(_fell(rng, x, y + 22 + row * 4, half, tones(rng.choice(land))))
    parts.append(dots(scatter(rng, (0, y + 12, 960, y + 70), 70), turf.light, 1 + row / 6, 0.3))
    if row - 1 in _BURNS or row == 7:
        parts.append(path(winding(_BURNS[row - 1]), mix(haze, INK, 0.05), opacity=0.75))
    if row > 1:
        x = rng.uniform(120, 520)
        wall: list[Point] = [(x + at * 44, y + 34 + rng.uniform(-12, 12)) for at in range(5)]
        course = through(rounded(wall, 2))
        parts.append(line(course, turf.dark, 1.5 + row / 3))
        parts.append(path(course, stroke=turf.light, stroke_dasharray=data(3, 1.5), opacity=0.7))
    if row - 1 in _LOCHS:
        parts.append(_loch(rng, *_LOCHS[row - 1], haze, gleam))
    for side in (0, 1) if row else ():
        x = rng.uniform(60, 340) + side * 620
        parts.append(_wood(rng, x, y + 24, 6 + row * 2.8, mix("#0d1822", haze, far * 0.7)))
    parts += [
        glow(rng.uniform(0, 960), y + 34 + row * 4, 230, mix(haze, "#cfe3e0", 0.2), 0.4, 0.09)
        for _ in range(3)
    ]
    return group(*parts)


def _landscape(name: str, seed: int, heavens: Sequence[str], land: Sequence[str]) -> Drawing:
    rng, gleam = Rng(seed, "map"), heavens[-2]
    haze = mix(heavens[1], "#54628a", 0.55)
    rock = Tones(mix(haze, gleam, 0.5), haze, mix(haze, INK, 0.3))
    summits = (330, 66), (640, 62), (60, 44), (900, 40), (205, 46), (770, 52)
    skyline = [(x, 88 + rng.uniform(-12, 8)) for x in range(-20, 1020, 60)]
    body = finished(
        960,
        540,
        wash((0, 0, 960, 96), *heavens),
        stars(rng, (0, 0, 960, 60), 44),
        glow(480, 88, 300, heavens[-1], 0.7, 0.2),
        crescent(585, 26, 8, "#cfe3e0"),
        streaks(rng, (100, 34, 860, 70), 6, 190, gleam, 0.5),
        path(below(roughened(rng, skyline, 0.15, 2), 170), fade(mix(haze, gleam, 0.4), haze, haze)),
        *(mountain(rng, top, 140, 170 if top[0] > 480 else -170, rock, haze) for top in summits),
        *(_moor(rng, row, land, haze, gleam) for row in range(8)),
    )
    return Drawing(name, 960, 540, body, 2)


def drawings() -> Iterator[Drawing]:
    twilight = "#191838", "#463768", "#c8747e", "#f2b878"
    yield _landscape(PICTURES + "map", 3, twilight, ("#45305a", "#2a4044", "#3a3052", "#30443c"))
    moonrise = "#0e1c30", "#1f5060", "#6aa8a0", "#dfe6b8"
    yield _landscape("spell/picture-map", 8, moonrise, ("#27463f", "#25384e", "#384a36"))
