"""The sound effects, tunes and melodies, by name. Each is a file in `assets/sound/`."""

import zlib
from enum import IntEnum, StrEnum, auto

import assets

PEAK = 0.38  # of full scale; no file is louder, so the mixer knows how many fit together
MUSIC_PEAK = 0.12
MELODIES = "sound/songs"


class Sound(IntEnum):
    """From the slightest to the weightiest: of a burst, only the weightiest is heard."""

    TICK = auto()
    TURN = auto()
    SLIDE = auto()
    SWING = auto()
    COIN = auto()
    SOURCE = auto()
    FLIP = auto()
    KNOCK = auto()
    LAND = auto()
    SHUFFLE = auto()
    ARMOR = auto()
    PAY = auto()
    STEPS = auto()
    GALLOP = auto()
    SPELL = auto()
    MEND = auto()
    SONG = auto()
    FAILURE = auto()
    SUCCESS = auto()
    BLOCK = auto()
    BLADE = auto()
    BLUNT = auto()
    REND = auto()
    ARROW = auto()
    FIRE = auto()
    SWARM = auto()
    THUNDER = auto()
    CURSE = auto()
    WATER = auto()
    QUAKE = auto()
    HURT = auto()
    SHATTER = auto()
    FALL = auto()
    MENACE = auto()
    DRUMS = auto()
    HORN = auto()
    TRIUMPH = auto()
    PAGE = auto()
    UNDO = auto()
    REFUSAL = auto()
    DEFEAT = auto()
    VICTORY = auto()

    @property
    def file(self) -> str:
        return f"sound/{self.name.lower()}.ogg"


class Tune(StrEnum):
    MENU = auto()
    SAGA = auto()
    MAP = auto()
    BATTLE = auto()

    @property
    def file(self) -> str:
        return f"sound/music/{self}.ogg"


def melody_file(song: str) -> str:
    """A song of a player's own deck borrows a melody, and always the same one."""
    known, own = assets.names(MELODIES), f"{song}.ogg"
    return f"{MELODIES}/{own if own in known else known[zlib.crc32(song.encode()) % len(known)]}"
