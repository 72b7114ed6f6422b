"""Reads the weather, light and foreground of the built-in decks' places."""

from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

import assets

Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
Share = Annotated[float, Meta(ge=0, le=1)]

Light = Literal["sun", "shafts", "moon", "flame", "water"]
Weather = Literal[
    "rain", "snow", "leaves", "petals", "embers", "fireflies", "drips", "thistledown", "dust",
    "scraps", "sparkles",
]  # fmt: skip
Footing = Literal[
    "grass", "heather", "reeds", "corn", "ferns", "rocks", "stalagmites", "crystals", "stores"
]
Canopy = Literal[
    "branches", "boughs", "pines", "stalactites", "roots", "rafters", "banners", "bunting"
]


class Atmosphere(Struct, frozen=True, forbid_unknown_fields=True):
    light: Light
    source: tuple[Share, Share]  # of the light, within the place's picture
    glow: Colour  # of the light and the mist
    shade: Colour  # of the foreground
    footing: Footing
    canopy: Canopy | None = None
    sides: Literal["pillar", "post"] | None = None
    weather: tuple[Weather, ...] = ()
    mist: Share = 0.3
    lightning: bool = False


@cache
def atmospheres() -> dict[str, dict[str, Atmosphere]]:
    """By the deck, and then the name of the place's picture."""
    data = assets.read("atmospheres.toml")
    return msgspec.toml.decode(data, type=dict[str, dict[str, Atmosphere]])
