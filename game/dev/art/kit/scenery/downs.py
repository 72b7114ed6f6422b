"""The open land under the map, level enough for a landmark or a road to stand anywhere."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, halo, line, mix, sheer
from game.dev.art.kit.plates import Plate
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import mist, streaks, wash
from game.dev.art.kit.scenery.terrain import mountain
from game.dev.art.kit.shapes import Point, below, data, polar, roughened, rounded, scatter, through
from game.dev.art.kit.svg import group, path, rect

HORIZON = 78
_DUSK = halo(sheer(INK), sheer(INK), sheer(INK, 0.06), sheer(INK, 0.5))
LAND = Plate(960, 540, 1.5, over=(rect(-200, -260, 1360, 940, _DUSK),))


class Season(NamedTuple):
    """The colours of a land. They never change its shapes, so that two seasons can be blended."""

    sky: tuple[str, ...]  # from the zenith to the horizon
    haze: str
    light: str
    shadow: str
    turf: tuple[str, str, str]
    scrub: tuple[str, str]
    flowers: tuple[str, str]

    def tones(self, colour: str, y: float) -> Tones:
        """Of ground at that height in the picture."""
        far = 0.6 * max(0, 1 - (y - HORIZON) / 260) ** 2
        near = mix(colour, self.light, 0.34), colour, mix(colour, self.shadow, 0.45)
        return Tones(*(mix(tone, self.haze, far) for tone in near))


def _nearness(y: float) -> float:
    return 0.35 + (y - HORIZON) / 480


def heavens(rng: Rng, season: Season) -> str:
    return group(
        wash((0, 0, 960, HORIZON + 20), *season.sky),
        glow(300, HORIZON - 22, 330, season.sky[-1], 0.9, 0.22),
        streaks(rng, (0, 8, 960, 48), 9, 190, season.sky[-1], 0.45),
    )


def far_peaks(rng: Rng, season: Season, summits: Sequence[Point]) -> str:
    haze = season.haze
    rock = Tones(mix(haze, season.light, 0.55), haze, mix(haze, season.shadow, 0.42))
    skyline = roughened(rng, [(x, rng.uniform(48, 66)) for x in range(-20, 1020, 60)], 0.14, 2)
    return group(
        path(below(skyline, 120), mix(haze, season.sky[-1], 0.35)),
        *(mountain(rng, top, 96, 210 - top[1] * 2, rock, haze, "#ffffff") for top in summits),
    )


def _swell(rng: Rng, x: float, y: float, tones: Tones, relief: float) -> str:
    """A low rise with a lit western flank, whose foot melts into the ground before it."""
    half = rng.uniform(120, 210) * _nearness(y)
    h = half * rng.uniform(0.15, 0.24)
    shape = (-1.25, -0.7), (-0.75, 0.3), (-0.25, 1.1), (0.25, 0.95), (0.7, 0.2), (1.25, -0.7)
    knots = [(x + a * half, y - b * h * rng.uniform(0.7, 1.2)) for a, b in shape]
    crest = rounded(roughened(rng, knots, 0.11, 1), 2)
    body = through(crest) + data("Q", x, y + h * 3, *crest[0])
    lit = mix(tones.mid, tones.light, 0.75)
    tracks = "".join(  # worn by sheep, round the slope
        through([(px, py + h * step * 0.22) for px, py in crest[start : start + 6]])
        for step, start in enumerate((20 + rng.below(8) for _ in range(4)), 1)
    )
    return group(
        glow(x + half * 0.4, y - h * 0.5, half * 1.15, tones.dark, 0.8, 0.24),
        path(body, fade(lit, sheer(tones.mid, 0.9), sheer(tones.mid, 0.2), sheer(tones.mid))),
        glow(x + half * 0.5, y + h * 0.55, half * 0.7, tones.dark, 0.55, 0.26),
        line(tracks, tones.dark, 0.9 * _nearness(y), 0.3),
        line(through(crest[10:24]), tones.light, _nearness(y), 0.45),
        opacity=relief,
    )


def _drift(rng: Rng, x: float, y: float, count: int) -> list[Point]:
    """Where plants of one kind grow together."""
    reach = rng.uniform(30, 75) * _nearness(y)
    spots = (polar(0, 0, reach * rng.random() ** 0.7, rng.uniform(0, 360)) for _ in range(count))
    return [(round(x + dx), round(y + dy * 0.3)) for dx, dy in spots]


def _stamped(spots: Sequence[Point], mark: str, dy: float = 0) -> str:
    return "".join(data("M", x, y + dy) + mark for x, y in spots)


def _scrub(rng: Rng, x: float, y: float, tones: Tones) -> str:
    r, spots = 3.6 * _nearness(y), _drift(rng, x, y, 34)
    cushion = data("q", -r * 0.2, -r, r * 0.5, -r * 0.8, "q", r / 2, -r, r, 0)
    cushion += data("q", r * 0.7, -r * 0.2, r / 2, r * 0.8, "q", -r, r / 2, -2 * r, "0z")
    return group(
        glow(x, y, r * 22, tones.mid, 0.7, 0.3),
        path(_stamped(spots, cushion, r * 0.35), tones.dark, opacity=0.6),
        path(_stamped(spots, cushion), tones.mid, opacity=0.8),
        line(_stamped(spots, data("m", r / 2, "0h", r / 3), -r * 0.7), tones.light, r / 3, 0.8),
    )


def _grass(rng: Rng, x: float, y: float, tones: Tones) -> str:
    h = 4 * _nearness(y)
    tuft = data("l", -h / 3, -h * 0.7, "m", h * 0.6, h * 0.7, "l", h / 4, -h)
    shaded, lit = (_stamped(_drift(rng, x, y, 11), tuft) for _ in range(2))
    return line(shaded, tones.dark, h / 5, 0.55) + line(lit, tones.light, h / 5, 0.6)


def _pebbles(rng: Rng, x: float, y: float, tones: Tones) -> str:
    r, spots = 3 * _nearness(y), _drift(rng, x, y, 4)
    pebble = data("l", r / 2, -r, r, -r / 5, r * 0.7, r * 1.2, "z")
    return path(_stamped(spots, pebble, r / 2), tones.dark) + path(
        _stamped(spots, pebble), fade(tones.light, tones.mid)
    )


def downs(rng: Rng, season: Season, scrub: int = 46, relief: float = 0.85) -> str:
    """All that lies below the horizon. With less `relief` its hills are fainter."""
    edge = rounded([(x, HORIZON + rng.uniform(-7, 7)) for x in range(-40, 1060, 70)], 2)
    levels = (season.tones(season.turf[0], y).mid for y in range(HORIZON, 540, 90))
    woods = mix(season.haze, season.shadow, 0.4)
    parts = [treeline(rng, edge[at : at + 8], 8, woods) for at in (2, 25, 50)]
    parts.append(path(below(edge, 541), fade(*levels)))
    y = HORIZON + 14.0
    while y < 580:
        step = round(270 * _nearness(y))
        for middle in range(-rng.below(step), 1040, step):
            tones = season.tones(season.turf[rng.below(3)], y)
            parts.append(
                _swell(rng, middle, y + rng.uniform(-12, 12) * _nearness(y), tones, relief)
            )
        y += 52 * _nearness(y)
    field = 0, HORIZON + 16, 960, 545
    for x, y in scatter(rng, field, scrub):
        parts.append(_scrub(rng, x, y, season.tones(season.scrub[rng.below(3) // 2], y)))
    for x, y in scatter(rng, field, 90):
        parts.append(_grass(rng, x, y, season.tones(season.turf[0], y)))
    rock = mix(season.haze, season.turf[0], 0.45)
    parts += [_pebbles(rng, x, y, season.tones(rock, y)) for x, y in scatter(rng, field, 20)]
    for x, y in scatter(rng, field, 36):
        blooms = _stamped(_drift(rng, x, y, 12), "h.1")
        parts.append(line(blooms, season.flowers[rng.below(2)], 1.8 * _nearness(y), 0.75))
    return group(*parts, mist((0, HORIZON - 14, 960, HORIZON + 34), season.haze, 0.45))
