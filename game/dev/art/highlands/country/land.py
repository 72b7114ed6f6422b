"""The moor under the map: held in a frosty dawn, and then in flower once the bell has rung."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import glow, line
from game.dev.art.kit.scenery.downs import LAND, Season, downs, far_peaks, heavens
from game.dev.art.kit.scenery.sky import streaks, sun
from game.dev.art.kit.svg import Drawing

_FROST = Season(
    sky=("#46527e", "#9490b0", "#f0cdb8"),
    haze="#8f96b4",
    light="#d6e2e8",
    shadow="#232a4c",
    turf=("#547876", "#5a7288", "#6c846c"),
    scrub=("#786c9c", "#8ca4ac"),
    flowers=("#dfeaf4", "#b4c8dc"),
)
_BLOOM = Season(
    sky=("#4880b8", "#a8c0d0", "#ffe0a0"),
    haze="#9aa0b8",
    light="#f4e08c",
    shadow="#1c3040",
    turf=("#5a7c44", "#7c7e42", "#487650"),
    scrub=("#925496", "#a07038"),
    flowers=("#ffd858", "#f8c8e8"),
)
_SUMMITS = (560, 30), (420, 38), (700, 16), (130, 18), (880, 24), (10, 30)


def _moor(name: str, season: Season, sun_height: float, wingbeat: float, *weather: str) -> Drawing:
    rng = Rng(3, "map")
    skein = "".join(
        f"M{470 + abs(at) * 13} {22 + at * 4}l4 {wingbeat}l4 {-wingbeat}" for at in range(-3, 5)
    )
    return LAND.drawing(
        f"decks/highlands/pictures/{name}",
        heavens(rng, season),
        sun(300, sun_height, 9, season.sky[-1]),
        far_peaks(rng, season, _SUMMITS),
        line(skein, season.shadow, 1.1),
        downs(rng, season),
        *weather,
    )


def drawings() -> Iterator[Drawing]:
    yield _moor("map", _FROST, 54, 2, streaks(Rng(1), (0, 100, 960, 500), 12, 320, "#dfe8f4", 0.13))
    yield _moor("map-late", _BLOOM, 36, -2, glow(300, 90, 560, "#ffd888", 0.25, 0.5))
