"""Keeps a mono or stereo wave in an Ogg Vorbis file, and tells whether a file was made from a wave.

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
    signs = 2 * Dice(0).randint(2, size=(wave.size, _SUMS), dtype=np.int8) - 1
    return [float(wave.ravel() @ column) for column in signs.T]


def write(wave: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, "VORBIS", compression_level=0.4) as file:
        file.comment = " ".join(f"{each:.5f}" for each in _fingerprint(wave))
        for start in range(0, len(wave), RATE):  # a minute at once overflows the encoder's stack
            file.write(wave[start : start + RATE])


def holds(wave: Wave, path: Path) -> bool:
    try:
        with soundfile.SoundFile(path) as file:
            sums = [float(each) for each in file.comment.split()]
    except (soundfile.SoundFileError, ValueError):
        return False
    return len(sums) == _SUMS and np.allclose(sums, _fingerprint(wave), rtol=0, atol=_TOLERANCE)
