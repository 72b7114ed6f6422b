"""The twelve faces of the land cards."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.svg import Drawing
from game.dev.art.saga.lands import bluehaven, goldspire, greenwood, purplemoor, redkeep, yellowmead
from game.dev.art.saga.lands.frame import HEIGHT, WIDTH, land_card
from game.scenes.saga.heraldry import LANDS

_SCENES = {
    "red": redkeep.scene,
    "yellow": yellowmead.scene,
    "green": greenwood.scene,
    "blue": bluehaven.scene,
    "purple": purplemoor.scene,
    "gold": goldspire.scene,
}


def drawings() -> Iterator[Drawing]:
    for colour, scene in _SCENES.items():
        for side, night in (("crown", False), ("back", True)):
            # The ground has its own stream, so that both sides show the very same place.
            picture = scene(Rng(1, colour), Rng(1, f"{colour} {side}"), night)
            yield Drawing(
                f"saga/lands/{colour}-{side}", WIDTH, HEIGHT, land_card(LANDS[colour], picture)
            )
