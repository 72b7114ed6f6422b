"""Keeps a wave in an Ogg Vorbis file, and tells whether a file was made from a wave.

A digest would change with the last bit of a sine, which differs between machines. So a file's
comment holds a few sums of its source instead, and those are compared with a tolerance.
"""

from pathlib import Path

import numpy as np
import soundfile

from game.dev.sound.waves import RATE, Dice, Wave

_SUMS = 6
_TOLERANCE = 1e-3


def _fingerprint(wave: Wave) -> list[float]:
    """Each sum takes every sample, with a sign of its own."""
    signs = 2 * Dice(0).randint(2, size=(len(wave), _SUMS), dtype=np.int8) - 1
    return [float(each) for each in wave @ signs]


def write(wave: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1, "VORBIS", compression_level=0.4) as file:
        file.comment = " ".join(f"{each:.5f}" for each in _fingerprint(wave))
        file.write(wave)


def holds(wave: Wave, path: Path) -> bool:
    try:
        with soundfile.SoundFile(path) as file:
            sums = [float(each) for each in file.comment.split()]
    except (soundfile.SoundFileError, ValueError):
        return False
    return len(sums) == _SUMS and np.allclose(sums, _fingerprint(wave), rtol=0, atol=_TOLERANCE)
