"""The landscape under the map: dim and quiet, because tiles and labels lie over it."""

from collections.abc import Iterator, Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, mix, sheer
from game.dev.art.kit.plates import MAP
from game.dev.art.kit.scenery.sky import crescent, stars, streaks, wash
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.scenery.terrain import mountain
from game.dev.art.kit.shapes import (
    Point,
    below,
    data,
    polar,
    roughened,
    rounded,
    sliver,
    through,
    winding,
)
from game.dev.art.kit.svg import Drawing, group, path

_LOCHS = (590, 176, 120), (462, 272, 150), (660, 396, 125)
_BURNS = (
    [(490, 128, 1), (530, 138, 2), (496, 150, 3), (570, 172, 6)],
    [(585, 180, 7), (520, 202, 4), (590, 220, 5), (510, 240, 6), (500, 266, 12)],
    [(450, 280, 14), (540, 316, 6), (470, 340, 7), (600, 362, 8), (640, 394, 16)],
    [(670, 402, 18), (560, 450, 10), (630, 488, 13), (500, 545, 20)],
)
_WOODS = (
    *((270, 178), (740, 196), (120, 226), (372, 232), (668, 268), (850, 280), (250, 306)),
    *((420, 372), (792, 392), (90, 400), (290, 452), (730, 500), (900, 490)),
)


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


def _bays(rng: Rng, x: float, y: float, half: float) -> str:
    """Bays and spits, flattened by the oblique view."""
    left, right = [], []
    for step in range(-4, 5):
        reach, level = half * (1 - (step / 4.6) ** 2), y + step * half / 19
        cut = 0.55 if step % 2 else 1
        left.append((x - reach * cut * rng.uniform(0.75, 1.2), level))
        right.append((x + reach * cut * rng.uniform(0.75, 1.2), level))
    return through(rounded([*left, *right[::-1], left[0]], 2)) + "Z"


def _waters(rng: Rng, haze: str, gleam: str) -> str:
    """One shape, so that burns run into lochs without a seam."""
    outline = "".join([*(_bays(rng, *loch) for loch in _LOCHS), *map(winding, _BURNS)])
    water = fade(mix(haze, gleam, 0.5), mix(haze, gleam, 0.16), haze, mix(haze, INK, 0.3))
    parts = [path(outline, INK, opacity=0.4, transform="translate(0 -2)"), path(outline, water)]
    for x, y, half in _LOCHS:
        box = x - half * 0.4, y - half / 8, x + half * 0.4, y + half / 7
        parts.append(dapples(rng, box, 12, half / 3, gleam, 0.35))
        parts.append(path(sliver(x - half * 0.3, y + 2, half * 0.3, 6), mix(haze, INK, 0.6)))
    return group(*parts)


def _wood(rng: Rng, x: float, y: float, haze: str) -> str:
    h, far = y / 24 + 3, max(0.1, 0.62 - y / 800)
    shades = ["", ""]
    for at in range(26):
        dx, dy = polar(0, 0, rng.random() ** 0.7, rng.uniform(0, 360))
        w, rise = round(h * 0.14, 1), round(h * rng.uniform(0.25, 0.42))
        top = round(x + dx * h * 3.4), round(y + dy * h * 0.7 - rise * 3)
        tier = f"{w:g} {rise} {-w / 2:g} 0 "
        back = f"{w:g} {-rise} {-w / 2:g} 0 "
        shades[at % 2] += data("M", *top, f"l{tier * 2}{w:g} {rise} {-4 * w:g} 0 {back * 2}z")
    return group(
        glow(x, y, h * 5, INK, 0.55, 0.25),
        path(shades[0], mix("#1c3438", haze, far)),
        path(shades[1], mix("#0d1822", haze, far)),
    )


def _moor(rng: Rng, row: int, land: Sequence[str], haze: str, gleam: str) -> str:
    y, far = 126 + row * 27 + row**2 * 3.6, 0.62 * (1 - row / 7) ** 1.5

    def tones(colour: str) -> Tones:
        shades = mix(colour, gleam, 0.24), colour, mix(colour, INK, 0.5)
        return Tones(*(mix(shade, haze, far) for shade in shades))

    turf = tones(land[row % len(land)])
    crest = rounded([(x, y + rng.uniform(-4, 4) * (row + 2)) for x in range(-60, 1100, 140)], 2)
    parts = [path(below(crest, y + 130), fade(mix(turf.mid, turf.dark, 0.2), turf.dark))]
    for x in range(rng.below(140) - 40, 1000, 170 + row * 14):
        if not 400 - row * 14 < x < 640 + row * 34:
            half = rng.uniform(70, 135) + row * 11
            parts.append(_fell(rng, x, y + 22 + row * 4, half, tones(rng.choice(land))))
    parts.append(dapples(rng, (0, y + 14, 960, y + 60), 14, 40 + row * 12, turf.light, 0.16))
    if row in (2, 4, 5):
        x = 150 + rng.below(130)
        wall: list[Point] = [(x + at * 44, y + 34 + rng.uniform(-12, 12)) for at in range(5)]
        course = through(rounded(wall, 2))
        parts.append(line(course, turf.dark, 1.5 + row / 3))
        parts.append(path(course, stroke=turf.light, stroke_dasharray=data(3, 1.5), opacity=0.7))
    parts += [
        glow(rng.uniform(0, 960), y + 34 + row * 4, 230, mix(haze, "#cfe3e0", 0.3), 0.42, 0.08)
        for _ in range(3)
    ]
    return group(*parts)


def _landscape(name: str, seed: int, heavens: Sequence[str], land: Sequence[str]) -> Drawing:
    rng, gleam = Rng(seed, "map"), heavens[-2]
    haze = mix(heavens[1], "#54628a", 0.55)
    rock = Tones(mix(haze, gleam, 0.5), haze, mix(haze, INK, 0.3))
    summits = (335, 62), (890, 40), (150, 40), (690, 52)
    skyline = [(x, 88 + rng.uniform(-12, 8)) for x in range(-20, 1020, 60)]
    return MAP.drawing(
        name,
        wash((0, 0, 960, 96), *heavens),
        stars(rng, (0, 0, 960, 60), 44),
        glow(480, 88, 300, heavens[-1], 0.7, 0.2),
        crescent(585, 26, 8, "#cfe3e0"),
        streaks(rng, (100, 34, 860, 70), 6, 190, gleam, 0.5),
        path(below(roughened(rng, skyline, 0.15, 2), 170), fade(mix(haze, gleam, 0.4), haze, haze)),
        *(mountain(rng, top, 140, 170 if top[0] > 480 else -170, rock, haze) for top in summits),
        *(_moor(rng, row, land, haze, gleam) for row in range(8)),
        _waters(rng, haze, gleam),
        *(_wood(rng, x, y, haze) for x, y in _WOODS),
        streaks(rng, (0, 140, 960, 440), 9, 300, mix(haze, "#cfe3e0", 0.5), 0.11),
    )


def drawings() -> Iterator[Drawing]:
    twilight = "#191838", "#463768", "#c8747e", "#f2b878"
    yield _landscape(
        "decks/highlands/pictures/map", 3, twilight, ("#45305a", "#2a4044", "#3a3052", "#30443c")
    )
    moonrise = "#0e1c30", "#1f5060", "#6aa8a0", "#dfe6b8"
    yield _landscape("spell/picture-map", 8, moonrise, ("#27463f", "#25384e", "#384a36"))
