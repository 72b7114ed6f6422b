"""The land under the map, which wears through to the paper as the story goes on."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import glow, inside, line
from game.dev.art.kit.scenery.downs import LAND, Season, downs, far_peaks, heavens
from game.dev.art.kit.scenery.paper import adrift, stave
from game.dev.art.kit.scenery.sky import sun
from game.dev.art.kit.shapes import data, polar, roughened, scatter, through
from game.dev.art.kit.svg import Drawing, group, path

_MORNING = Season(
    sky=("#f0e0c8", "#f4d0b8", "#fff0c8"),
    haze="#c898a0",
    light="#ffd8a0",
    shadow="#38244c",
    turf=("#6c7c48", "#94744c", "#567c58"),
    scrub=("#905c7c", "#b08c44"),
    flowers=("#fff0d0", "#f07060"),
)
_PAPER, _PENCIL = "#b89a74", "#4c384c"


def _sketch(rng: Rng) -> str:
    """The page, with the hills as they were first drawn on it."""
    hills = ""
    for x, y in scatter(rng, (-40, 90, 960, 540), 56):
        w = 30 + y / 7
        hills += data("M", x, y, "q", w / 2, -w * 0.42, w, "0m", -w * 0.42, -w * 0.15)
        hills += "l-4 7m9 -6" * 4
    rules = (stave(f"M0 {y}q240 -22 480 -4t480 -12", _PENCIL, 7, 0.22) for y in range(40, 540, 88))
    return group(*rules, line(hills, _PENCIL, 0.8, 0.5))


def _worn(rng: Rng, reach: float) -> str:
    """Bare paper, beyond that share of the way from the middle to the sides."""
    layers, sketch = [], _sketch(rng)
    for step in range(4):
        rim = [
            polar(0, 0, reach * (1 + step * 0.07) * rng.uniform(0.93, 1.07), turn)
            for turn in range(0, 360, 15)
        ]
        edge = roughened(rng, [(480 + dx * 480, 290 - dy * 290) for dx, dy in (*rim, rim[0])], 0.22)
        layers.append("M0 0H960V540H0Z" + through(edge) + "Z")
    return group(
        *(path(layer, _PAPER, opacity=0.42) for layer in layers),
        line(layers[1], "#f8e8c8", 0.8, 0.4),
        inside(layers[0], sketch),
    )


def _land(name: str, reach: float) -> Drawing:
    rng = Rng(2, "map")
    return LAND.drawing(
        f"decks/ending/pictures/{name}",
        heavens(rng, _MORNING),
        stave("M0 18q240 -20 480 -2t480 -8", _PENCIL, 5, 0.25),
        sun(300, 40, 10, "#ffe0a0"),
        far_peaks(rng, _MORNING, [(110, 26), (560, 36), (800, 24)]),
        downs(rng, _MORNING, scrub=26),
        _worn(rng, reach),
        adrift(rng, _MORNING.haze, (410, 26, 44), (670, 20, 56), (210, 22, 32)),
        glow(480, 280, 380, "#ffc880", 0.16, 0.6),
    )


def drawings() -> Iterator[Drawing]:
    yield _land("map", 1.08)
    yield _land("map-late", 0.6)
