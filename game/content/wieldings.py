"""How each battle item of the built-in decks is held."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

import assets


class Wielding(Struct, frozen=True, forbid_unknown_fields=True):
    length: float  # of its longer side, where a hero stands about 250 tall
    on: Literal["hand", "off-hand", "crown", "face", "neck"] = "hand"  # the socket that bears it
    upright: bool = False  # it hangs or stands as on its card, however the fist turns
    manner: Literal["swing", "thrust", "bite", "shoot", "cast", "song"] = "cast"
    unslung: bool = False  # it is the instrument that its bearer has on their back
    thrown: bool = False
    shot: float = 0  # the size of what it hurls


@cache
def wieldings() -> dict[str, Wielding]:
    """By the name of the item's picture."""
    return msgspec.toml.decode(assets.read("wieldings.toml"), type=dict[str, Wielding])
