"""The land under the map of a deck that brings none of its own."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.scenery.downs import LAND, Season, downs, far_peaks, heavens
from game.dev.art.kit.scenery.sky import sun
from game.dev.art.kit.svg import Drawing

_EVENING = Season(
    sky=("#2c5878", "#78a8a8", "#f4e4b0"),
    haze="#7ca4a4",
    light="#d8e4a0",
    shadow="#142c3c",
    turf=("#487456", "#5c7c4c", "#3e6c60"),
    scrub=("#38684c", "#84803c"),
    flowers=("#f8ecb8", "#a8c8f8"),
)


def drawings() -> Iterator[Drawing]:
    rng = Rng(8, "map")
    yield LAND.drawing(
        "spell/picture-map",
        heavens(rng, _EVENING),
        sun(300, 42, 8, _EVENING.sky[-1]),
        far_peaks(rng, _EVENING, [(520, 36), (80, 26), (690, 28), (860, 20)]),
        downs(rng, _EVENING, scrub=30),
    )
