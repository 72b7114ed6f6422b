"""Sets each rival before the land of their house."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.materials import GRAIN
from game.dev.art.kit.paint import INK, glow, halo, sheer, soft
from game.dev.art.kit.plates import Plate
from game.dev.art.kit.shading.brush import haloed
from game.dev.art.kit.svg import Drawing, flipped, group, placed, rect
from game.dev.art.saga.knights.orders import ORDERS
from game.dev.art.saga.lands import bluehaven, goldspire, greenwood, purplemoor, redkeep, yellowmead
from game.dev.art.saga.rivals import grandees, journeymen, masters, novices

SIDE = 256
_VIGNETTE = rect(-60, -70, 376, 376, halo(*[sheer(INK)] * 3, sheer(INK, 0.5)))
_PAPER = rect(0, 0, 2 * SIDE, 2 * SIDE, INK, filter=GRAIN, opacity=0.5, transform="scale(.5)")
_CANVAS = Plate(SIDE, SIDE, under=(rect(0, 0, SIDE, SIDE, INK),), over=(_VIGNETTE, _PAPER))
_HOMELANDS = {
    "red": redkeep.scene,
    "yellow": yellowmead.scene,
    "green": greenwood.scene,
    "blue": bluehaven.scene,
    "purple": purplemoor.scene,
    "gold": goldspire.scene,
}


class Sitting(NamedTuple):
    sitter: Callable[[], str]
    house: str
    pan: float  # from 0 to 1 across the land, so that rivals of one house have different views
    night: bool = False
    facing_left: bool = False


_LADDER = (
    Sitting(novices.tib, "yellow", 0),
    Sitting(novices.dunstan, "red", 0, facing_left=True),
    Sitting(novices.osric, "green", 0),
    Sitting(novices.maud, "blue", 0.1),
    Sitting(journeymen.hamo, "red", 1, night=True),
    Sitting(journeymen.perrin, "yellow", 1, facing_left=True),
    Sitting(journeymen.fenn, "green", 0.85),
    Sitting(journeymen.isolde, "purple", 1),
    Sitting(masters.rusk, "blue", 0.7, facing_left=True),
    Sitting(masters.crewe, "gold", 0),
    Sitting(masters.sable, "purple", 0, facing_left=True),
    Sitting(masters.brand, "red", 1),
    Sitting(grandees.hild, "green", 0.5, facing_left=True),
    Sitting(grandees.vane, "gold", 1),
    Sitting(grandees.aveline, "blue", 1, night=True),
    Sitting(grandees.wayfarer, "purple", 0.5, night=True),
)


def _likeness(rank: int, sitting: Sitting) -> Drawing:
    house = sitting.house
    land = _HOMELANDS[house](Rng(1, house), Rng(rank, house), sitting.night)
    bust = flipped(sitting.sitter()) if sitting.facing_left else sitting.sitter()
    light = ORDERS[house].sky[3]
    return _CANVAS.drawing(
        f"saga/rivals/rank{rank}",
        # Out of focus, so that the face stands clear of it at the size of a token.
        group(placed(-4 - 130 * sitting.pan, -16, land, scale=1.18), filter=soft(0.6)),
        glow(128, 110, 150, light, 0.8),
        haloed(light, placed(128, 116, bust), glowing=True),
    )


def drawings() -> Iterator[Drawing]:
    return (_likeness(rank, sitting) for rank, sitting in enumerate(_LADDER, 1))
