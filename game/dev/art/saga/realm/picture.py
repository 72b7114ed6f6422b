"""The realm's layers from far to near, and the night that closes round them."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import across, painted, sheer
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.svg import Drawing, group, rect
from game.dev.art.saga.realm.country import country
from game.dev.art.saga.realm.ground import daylight, ground
from game.dev.art.saga.realm.growth import growth
from game.dev.art.saga.realm.heavens import heavens
from game.dev.art.saga.realm.plan import HEIGHT, JOINS, NIGHT, WIDTH
from game.dev.art.saga.realm.relics import relics
from game.dev.art.saga.realm.strongholds import strongholds
from game.dev.art.saga.realm.wall import wall
from game.dev.art.saga.realm.ways import tracks, waters


def _nightfall(rng: Rng) -> str:
    """Dark enough for the hand, the prompt and the side panels to lie on."""
    steps = 0, 0.04, 0.2, 0.54, 0.74, 0.82, 0.87, 0.9
    aside = across(sheer(NIGHT), *(sheer(NIGHT, share) for share in (0.16, 0.42, 0.58, 0.66, 0.7)))
    return group(
        sky.wash((0, 440, WIDTH, HEIGHT), *(sheer(NIGHT, share) for share in steps)),
        plants.grass(rng, (0, HEIGHT - 6, WIDTH, HEIGHT + 16), 500, 56, NIGHT),
        rect(JOINS[-1] - 40, 0, WIDTH - JOINS[-1] + 40, HEIGHT, aside),
    )


def drawings() -> Iterator[Drawing]:
    # Each layer has its own stream, so that repainting one leaves the others alone.
    far = heavens, country, strongholds, ground, tracks, waters
    near = wall, growth
    body = painted(
        rect(0, 0, WIDTH, HEIGHT, NIGHT),
        *(layer(Rng(1, layer.__name__)) for layer in far),
        daylight(),
        *(layer(Rng(1, layer.__name__)) for layer in near),
        relics(),
        _nightfall(Rng(1, "night")),
    )
    yield Drawing("backdrops/realm", WIDTH, HEIGHT, body)
