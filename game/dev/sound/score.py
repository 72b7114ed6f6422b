"""A small notation for tunes, and the instruments that only tunes need.

A line is notes between spaces, as in `D4 F4:2 -:1 D3+A3:4`. A length, in beats, holds until the
next one. `-` is a rest, `+` joins a chord, and `|` is only there to be read.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np

from game.dev.sound.parts import drum
from game.dev.sound.waves import RATE, Dice, Wave, after, clock, hertz, mix, modes, noise, phase

Instrument = Callable[[float, float], Wave]  # of a pitch, and of seconds


def notes(line: str) -> Iterator[tuple[float, list[str], float]]:
    """When each begins, its pitches, and its length."""
    beat, length = 0.0, 1.0
    for word in line.replace("|", " ").split():
        names, _, written = word.partition(":")
        length = float(written or length)
        yield beat, [] if names == "-" else names.split("+"), length
        beat += length


def beats(line: str) -> float:
    return sum(length for _, _, length in notes(line))


@lru_cache(maxsize=128)
def _note(instrument: Instrument, name: str, seconds: float) -> Wave:
    return instrument(hertz(name), seconds)


def played(line: str, instrument: Instrument, tempo: float, ring: float, dice: Dice) -> Wave:
    """Each note sounds for `ring` seconds beyond its length, and no two are struck alike."""
    beat = 60 / tempo
    total = np.zeros(round((beats(line) * beat + ring + 1) * RATE))
    for start, names, length in notes(line):
        for name in names:
            wave = _note(instrument, name, length * beat + ring) * dice.uniform(0.8, 1)
            first = round((start * beat + dice.uniform(0, 0.012)) * RATE)
            total[first : first + len(wave)] += wave
    return total


def _bowed(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds)
    rise, fall = np.minimum(1, time / attack), np.minimum(1, (seconds - time) / release)
    return np.asarray((np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def flute(pitch: float, seconds: float) -> Wave:
    time = clock(seconds)
    vibrato = 0.004 * np.sin(2 * np.pi * 4.8 * time) * np.minimum(1, time / 0.7)
    angle = phase(pitch * (1 + vibrato))
    tone = np.sin(angle) + 0.22 * np.sin(2 * angle) + 0.09 * np.sin(3 * angle)
    breath = 0.05 * noise(Dice(round(pitch)), seconds, pitch, 4 * pitch)
    return np.asarray(0.5 * (tone + breath) * _bowed(seconds, 0.07, 0.16) * np.exp(-time / 6))


def viols(pitch: float, seconds: float) -> Wave:
    """Two players, who are never quite in tune."""
    time, total = clock(seconds), np.zeros(len(clock(seconds)))
    for detune in (0.998, 1.002):
        for n in range(1, 7):
            strength = 1 / n / (1 + (n * pitch / 900) ** 2)
            total += strength * np.sin(2 * np.pi * n * pitch * detune * time + n * detune * 400)
    return 0.25 * total * _bowed(seconds, min(0.8, seconds / 3), min(0.9, seconds / 3))


def lute(pitch: float, seconds: float) -> Wave:
    """A course of two strings, plucked near the bridge."""
    partials = [(n, np.sin(n * np.pi / 7) / n**1.25) for n in range(1, 11)]
    string, twin = (modes(pitch * each, seconds, partials) for each in (1, 1.002))
    return mix(string, after(0.004, 0.5 * twin))


def tabor(pitch: float, seconds: float) -> Wave:
    return drum(Dice(round(pitch)), pitch, min(0.6, seconds))
