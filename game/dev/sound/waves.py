"""Oscillators, envelopes and filters, on mono arrays of samples."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Dice = np.random.RandomState  # unlike `Generator`, its stream is the same in every numpy


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """Of a note such as `F#4`."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def curve(seconds: float, *values: float) -> Wave:
    """Runs through the values at even intervals."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def struck(seconds: float, attack: float = 0.002) -> Wave:
    """An envelope that rises at once and dies away to nothing."""
    time = clock(seconds)
    rise, age = 1 - np.exp(-time / attack), time / seconds
    return np.asarray(rise * np.exp(-5 * age) * (1 - age**4))


def swell(seconds: float, crest: float = 0.5) -> Wave:
    """An envelope that is fullest at this share of its length."""
    angle = np.interp(clock(seconds), (0, crest * seconds, seconds), (0, np.pi / 2, np.pi))
    return np.asarray(np.sin(angle) ** 2)


def phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def _padded(length: int) -> int:
    return 1 << length.bit_length()


def filtered(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """`gain` is given the frequencies."""
    size = _padded(len(wave) + 2048)
    frequencies = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain(frequencies), size)[: len(wave)]


def band(wave: Wave, low: float, high: float) -> Wave:
    return filtered(wave, lambda f: 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 6)))


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    """About as strong as a sine wave of height one, whatever the band."""
    wave = band(dice.standard_normal(round(seconds * RATE)), low, high)
    return wave * (0.5 / float(wave.std()))


def flutter(dice: Dice, seconds: float, rate: float, depth: float) -> Wave:
    """An unsteady gain round one, which gives noise the grain of a real surface."""
    return np.exp(depth * curve(seconds, *dice.uniform(-1, 1, round(seconds * rate) + 2)))


def sweep(dice: Dice, seconds: float, *centres: float) -> Wave:
    """Noise whose band moves through these frequencies."""
    place = curve(seconds, *range(len(centres)))
    layers = [
        noise(dice, seconds, centre * 0.7, centre * 1.4)
        * np.sqrt(np.maximum(0, 1 - abs(place - index)))
        for index, centre in enumerate(centres)
    ]
    return np.asarray(np.sum(layers, axis=0))


def modes(pitch: float, seconds: float, partials: Sequence[tuple[float, float]]) -> Wave:
    """A struck body. A partial is a ratio and a strength; the higher it is, the sooner it dies."""
    return mix(
        *(
            strength * np.sin(2 * np.pi * pitch * ratio * clock(life)) * struck(life, 0.0008)
            for ratio, strength in partials
            for life in [seconds / ratio**0.6]
            if pitch * ratio < 12000
        )
    )


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def room(dice: Dice, wave: Wave, seconds: float, wet: float) -> Wave:
    """Adds the echoes of a room, in which the highs die first."""
    dull = noise(dice, seconds, 150, 1800) * struck(seconds, 0.01)
    bright = noise(dice, seconds / 2, 1800, 6000) * struck(seconds / 2, 0.01)
    echoes = after(0.012, mix(dull, bright))
    length = len(wave) + len(echoes)
    size = _padded(length)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes, size), size)[:length]
    return mix(wave, tail * (wet * float(np.linalg.norm(wave) / np.linalg.norm(tail))))
