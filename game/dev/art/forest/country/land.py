"""The wood under the map: night as the story begins, and morning at its end."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, glow, line, mix
from game.dev.art.kit.scenery.sky import mist, motes, wash
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.shapes import below, data, polar, rounded, scatter, through
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import Drawing, group, path, placed
from game.dev.art.kit.woods.glade import WOOD_MAP
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, row, strewn, treetop
from game.dev.art.kit.woods.timber import course, giant, strip

_TREE_FOOT = 78
_FLOOR = 0, _TREE_FOOT + 10, 960, 540


class _Hour(NamedTuple):
    turf: Tones
    bark: Tones
    stains: tuple[str, str, str]
    haze: str
    light: str
    petals: tuple[str, str]
    daylight: float


_NIGHT = _Hour(
    Tones("#78c0b0", "#2c5c68", "#10283c"),
    Tones("#8890c0", "#3c3c64", "#181834"),
    ("#504890", "#28806c", "#28588c"),
    "#5868b0",
    "#b0e0f8",
    ("#90a8f8", "#c890e0"),
    0,
)
_MORNING = _Hour(
    Tones("#d0c870", "#506840", "#203430"),
    Tones("#f8c080", "#7c5040", "#38242c"),
    ("#b07848", "#80903c", "#2c7058"),
    "#f0a078",
    "#fff0b0",
    ("#fff4d8", "#ffa8b8"),
    1,
)


def _nearness(y: float) -> float:
    return 0.45 + y / 640


def _moss(rng: Rng, turf: Tones) -> str:
    """Cushions with scalloped edges, each over its own thin shadow."""
    parts = []
    for x, y in scatter(rng, _FLOOR, 130):
        r = rng.uniform(16, 76) * _nearness(y)
        rim = [polar(0, 0, r * rng.uniform(0.62, 1.15), turn) for turn in range(0, 360, 24)]
        edge = rounded([(x + dx, y + dy * 0.34) for dx, dy in rim + rim[:2]], 2)[3:-3]
        cushion, top = through(edge) + "Z", mix(turf.mid, turf.light, rng.uniform(0.04, 0.38))
        parts += [
            placed(1, 3 * _nearness(y), path(cushion, turf.dark, fill_opacity=0.26)),
            path(cushion, fade(top, turf.mid), fill_opacity=0.85),
        ]
    return group(*parts)


def _tufts(rng: Rng, count: int, colour: str, opacity: float) -> str:
    blades = ""
    for x, y in scatter(rng, _FLOOR, count):
        h = round(rng.uniform(5, 9) * _nearness(y))
        blades += f"M{round(x)} {round(y)}m-2 0l-3 {2 - h}m5 {h - 2}v{-h}m2 {h}l3 {1 - h}"
    return line(blades, colour, 0.9, opacity)


def _undergrowth(rng: Rng, hour: _Hour) -> str:
    turf = hour.turf
    ferns = (
        fern_clump(x, y, 19 * _nearness(y), mix(turf.mid, turf.light, 0.6), turf.mid)
        for x, y in scatter(rng, _FLOOR, 26)
    )
    drifts = (
        dots(
            scatter(rng, (x - 24, y - 7, x + 24, y + 7), 9),
            hour.petals[at % 2],
            2.6 * _nearness(y),
            0.55,
        )
        for at, (x, y) in enumerate(scatter(rng, _FLOOR, 50))
    )
    fallen = [mix(turf.mid, colour, 0.4) for colour in (GOLD, "#e87848", turf.light)]
    return group(
        _tufts(rng, 230, turf.dark, 0.4),
        _tufts(rng, 230, turf.light, 0.33),
        strewn(rng, scatter(rng, _FLOOR, 220), 7, fallen),
        *ferns,
        *drifts,
    )


def _far_trees(rng: Rng, hour: _Hour) -> str:
    parts = [wash((0, 0, 960, 100), hour.haze, hour.haze), glow(330, 56, 460, hour.light, 1, 0.22)]
    for share, r, step in (0.25, 2.6, 23), (0.6, 4.4, 41):
        trunks = (
            strip(course((x, 92, r * 1.6), (x, 56, r), (x + rng.uniform(-9, 9), -5, r)))
            for x in (at + rng.uniform(-9, 9) for at in range(0, 970, step))
        )
        parts.append(path("".join(trunks), mix(hour.haze, hour.bark.mid, share)))
    return group(*parts)


def _near_trees(rng: Rng, hour: _Hour) -> str:
    """With their leaves, and the ferns in the nearest corners."""
    light, mid, dark = hour.turf
    leaves = Tones(mix(mid, light, 0.7), mix(mid, dark, 0.2), dark)
    corners = (0, 500, 60), (30, 552, 76), (100, 556, 44), (960, 504, 60), (924, 554, 72)
    return group(
        treetop(rng, row(rng, [(0, _TREE_FOOT - 2), (960, _TREE_FOOT - 2)], 40, 4), 14, leaves),
        *(
            glow(x + 8, 90, 44, dark, 0.7, 0.2)
            + giant(
                rng, x, rng.uniform(82, 88), rng.uniform(10, 14), hour.bark, rng.uniform(-9, 9), -1
            )
            for x in (at + rng.uniform(-26, 26) for at in range(24, 980, 102))
        ),
        treetop(rng, row(rng, [(-10, 34), (140, 8), (820, 8), (970, 34)], 9, 8), 40, leaves),
        treetop(rng, row(rng, [(-10, 2), (970, 2)], 28, 8), 33, leaves),
        *(fern_clump(x, y, h, mix(mid, dark, 0.4), dark) for x, y, h in corners),
    )


def _wood(name: str, hour: _Hour) -> Drawing:
    rng, turf = Rng(1, "map"), hour.turf
    foot = rounded([(x, _TREE_FOOT + rng.uniform(-4, 4)) for x in range(-20, 1000, 100)], 2)
    shafts = (data("M", x, "26h24l130 290h-90Z") for x in (150, 330, 560))
    return WOOD_MAP.drawing(
        f"decks/forest/pictures/{name}",
        _far_trees(rng, hour),
        path(below(foot, 540), fade(turf.mid, turf.mid, mix(turf.mid, turf.dark, 0.25))),
        _moss(rng, turf),
        *(
            glow(x, y, rng.uniform(130, 230), hour.stains[at % 3], 0.5, 0.45)
            for at, (x, y) in enumerate(scatter(rng, (0, 150, 960, 540), 15))
        ),
        _undergrowth(rng, hour),
        mist((0, 50, 960, 140), hour.haze, 0.3),
        *(beam(shaft, hour.light, 0.1 + hour.daylight * 0.22) for shaft in shafts),
        _near_trees(rng, hour),
        group(motes(rng, (0, 40, 960, 540), 46, GOLD, 1.3), opacity=0.6 - hour.daylight * 0.45),
    )


def drawings() -> Iterator[Drawing]:
    yield _wood("map", _NIGHT)
    yield _wood("map-late", _MORNING)
