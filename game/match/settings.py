"""The player's preferences."""

from enum import StrEnum
from typing import Annotated

import msgspec

from game.core.errors import cause
from saves.errors import DamagedSaveError


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


# Instant skips the steps, and what still moves after them moves fast.
TEMPO = {Speed.RELAXED: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 2.0}


class Settings(msgspec.Struct, frozen=True):
    speed: Speed = Speed.NORMAL
    fullscreen: bool = False
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7


def decode_settings(data: object, name: str) -> Settings:
    try:
        return msgspec.convert(data, Settings)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
