"""The sky behind an enemy on its card, and the layers of setting that take its colours."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, mix
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.shapes import CARD


class Air(NamedTuple):
    """A sky, from the zenith to the horizon."""

    high: str
    middle: str
    low: str

    def tones(self, nearness: float) -> Tones:
        mid = mix(mix(self.middle, self.low, 0.3), mix(self.high, INK, 0.6), nearness)
        return Tones(mix(mid, self.low, 0.35), mid, mix(mid, INK, 0.35))


Layer = Callable[[Rng, Air], str]


def fog(_: Rng, air: Air) -> str:
    return sky.mist((0, 146, 240, 210), air.middle, 0.5)


def sparks(rng: Rng, air: Air) -> str:
    return sky.motes(rng, CARD, 22, air.low)
