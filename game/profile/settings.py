"""The player's preferences."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from game.core.errors import cause
from saves.errors import DamagedSaveError


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


# Instant skips the steps, and what still moves after them moves fast.
TEMPO = {Speed.RELAXED: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 2.0}


class TextSize(StrEnum):
    USUAL = "usual"
    LARGE = "large"
    LARGEST = "largest"


class Telling(StrEnum):
    """The most that Spell Saga's passages may do. The journal has them in any case."""

    SCENES = "scenes"
    LINES = "lines"
    JOURNAL = "journal"


MOST_SEEN = 2000
MAGNIFICATION = {TextSize.USUAL: 1.0, TextSize.LARGE: 1.15, TextSize.LARGEST: 1.3}

Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]
Chord = Annotated[str, msgspec.Meta(pattern=r"^[^\x00-\x1f]{1,40}\Z")]


class Settings(msgspec.Struct, frozen=True):
    speed: Speed = Speed.NORMAL
    fullscreen: bool = False
    volume: Volume = 0.7  # of the effects
    music: Volume = 0.7
    reduced_motion: bool = False
    text_size: TextSize = TextSize.USUAL
    keys: dict[str, Chord] = {}  # those that are not the usual ones, by command
    welcomed: bool = False  # the lessons have been offered
    lessons: tuple[str, ...] = ()  # those that have been finished
    explains: bool = True  # each term, the first time that it matters
    marks_threats: bool = True  # the lands of Saga that can be taken with the next move
    explained: tuple[str, ...] = ()
    telling: Telling = Telling.SCENES
    seen: tuple[str, ...] = ()  # the fingerprints of the staged scenes that have been shown
    setups: dict[str, Any] = {}  # the last custom game, by game; its own screen checks it


def change(shown: Settings, **fields: object) -> Callable[[Settings], Settings]:
    """What the player did to the settings `shown`, to be done to those that the file holds."""
    wanted = replace(shown, **fields)

    def apply(stored: Settings) -> Settings:
        # These are collections, of which only the difference is the player's doing.
        keys = {
            command: chord
            for command, chord in stored.keys.items()
            if command in wanted.keys or command not in shown.keys
        } | dict(pair for pair in wanted.keys.items() if pair not in shown.keys.items())
        forgotten = set(shown.explained) - set(wanted.explained)
        terms = dict.fromkeys([*stored.explained, *wanted.explained])
        explained = tuple(term for term in terms if term not in forgotten)
        lessons = tuple(dict.fromkeys([*stored.lessons, *wanted.lessons]))
        unseen = set(shown.seen) - set(wanted.seen)
        scenes = dict.fromkeys([*stored.seen, *wanted.seen])
        seen = tuple(scene for scene in scenes if scene not in unseen)[-MOST_SEEN:]
        merged = {"keys": keys, "explained": explained, "lessons": lessons, "seen": seen}
        return replace(stored, **fields | merged)

    return apply


def decode_settings(data: object, name: str) -> Settings:
    if isinstance(data, dict) and data.get("volume") == 0:
        data = {"music": 0} | data  # who muted the game before it had music wants silence
    try:
        return msgspec.convert(data, Settings)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
