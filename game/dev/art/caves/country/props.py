"""What stands between the roads. The late ones are the cave waking with light."""

from game.core.rng import Rng
from game.dev.art.caves.country.hollows import AMETHYST
from game.dev.art.caves.country.parts import crystals, stalagmite, water
from game.dev.art.caves.scenes.painted_cave import CITRINE
from game.dev.art.caves.scenes.props import baulk, cave_fern
from game.dev.art.kit.cave.rock import WOOD, dimmed, rubble
from game.dev.art.kit.diorama import stone
from game.dev.art.kit.landmarks import props
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.props.lights import LAMPLIGHT, candle, lantern
from game.dev.art.kit.shading.studio import glint, solid
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import placed
from game.dev.art.kit.woods.growth import flower

_ROCK = Tones("#c0bcd8", "#78749c", "#302c4c")
_SHADOW = glow(32, 53, 27, INK, 0.9, 0.25)
_LIGHT_POOL = glow(30, 50, 29, LAMPLIGHT, 0.7, 0.33)


def _stalagmites(_rng: Rng) -> list[str]:
    spires = (19, 51, 28), (31, 53, 47), (43, 55, 20)
    return [_SHADOW, *(stalagmite(x, y, h, _ROCK) for x, y, h in spires)]


def _spire(rng: Rng) -> list[str]:
    return [_SHADOW, stalagmite(29, 53, 40, _ROCK), rubble(rng, (36, 53, 46, 56), 3, 4, _ROCK)]


def _boulders(rng: Rng) -> list[str]:
    return [_SHADOW, stone(rng, 26, 51, 32, 22, _ROCK), stone(rng, 42, 55, 18, 12, _ROCK)]


def _amethysts(rng: Rng) -> list[str]:
    prisms = crystals(30, 53, 28, dimmed(AMETHYST, 0.3))
    return [_SHADOW, prisms, rubble(rng, (20, 54, 40, 56), 4, 4, _ROCK)]


def _puddle(rng: Rng) -> list[str]:
    brine = Tones("#78a8c0", "#306888", "#1c2848")
    return [water(rng, 29, 48, 23, 7, brine), stalagmite(46, 47, 14, _ROCK)]


def _pale_caps(_rng: Rng) -> list[str]:
    parts = [_SHADOW]
    for x, y, r in (22, 31, 9), (38, 39, 7), (29, 46, 5):
        cap = data("M", x - r, y, "a", r, r * 0.8, "0 0 1", 2 * r, "0q", -r, 3, -2 * r, "0Z")
        parts.append(line(data("M", x, y, "Q", x, 50, (x + 30) / 2, 54), "#98a8b8", 2.2))
        parts.append(solid(cap, Tones("#b0e8e0", "#509ca8", "#284860"), depth=2))
    return parts


def _old_timbers(rng: Rng) -> list[str]:
    old = dimmed(WOOD, 0.35)
    return [
        _SHADOW,
        baulk((22, 53), (25, 20), 6, old),
        baulk((46, 53), (18, 28), 4.5, old),
        rubble(rng, (14, 53, 44, 56), 5, 5, _ROCK),
    ]


def _late_candles(_rng: Rng) -> list[str]:
    return [_LIGHT_POOL, candle(30, 50, 17, 0.95), candle(21, 53, 9, 0.8), candle(39, 55, 7, 0.8)]


def _late_citrines(_rng: Rng) -> list[str]:
    return [_LIGHT_POOL, crystals(30, 54, 36, CITRINE), glint(26, 26, 5)]


def _late_ferns(_rng: Rng) -> list[str]:
    fronds = (28, -120, -4, "#489860"), (28, -60, 4, "#489860"), (38, -96, 2, "#80c870")
    return [
        _LIGHT_POOL,
        *(cave_fern(30, 54, *frond) for frond in fronds),
        flower(19, 50, 5, "#ffffff"),
        flower(41, 51, 4, "#ffd0e0"),
    ]


def _late_lamp_post(_rng: Rng) -> list[str]:
    post = baulk((19, 54), (19, 14), 3.4) + baulk((16, 17), (35, 17), 2.4)
    return [_LIGHT_POOL, post, placed(31, 17, lantern(0, 0), scale=0.62)]


drawings = props(
    "caves",
    *(_stalagmites, _spire, _boulders, _amethysts, _puddle, _pale_caps, _old_timbers),
    *(_late_candles, _late_citrines, _late_ferns, _late_lamp_post),
)
