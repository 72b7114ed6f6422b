"""Materials and instruments, which the effects are put together from."""

from collections.abc import Callable

import numpy as np

from game.dev.sound.waves import (
    Dice,
    Wave,
    after,
    clock,
    curve,
    flutter,
    hertz,
    mix,
    modes,
    noise,
    phase,
    struck,
    sweep,
    swell,
)


def puff(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return noise(dice, seconds, low, high) * struck(seconds, 0.001)


def thump(pitch: float, seconds: float) -> Wave:
    """Its overtone carries it on a small speaker."""
    angle = phase(pitch * (1 + 0.8 * np.exp(-clock(seconds) / 0.018)))
    envelope = struck(seconds)
    return np.sin(angle) * envelope + 0.6 * np.sin(2.3 * angle) * envelope**2


def wood(dice: Dice, pitch: float, seconds: float = 0.1) -> Wave:
    body = modes(pitch, seconds, ((1, 1), (1.58, 0.55), (2.42, 0.4), (3.9, 0.2)))
    return mix(body, 0.5 * puff(dice, 0.025, pitch, 6 * pitch))


def metal(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A small plate. Its partials come in close pairs, which shimmer."""
    partials = [
        (ratio * twin, dice.uniform(0.3, 0.6) / ratio)
        for ratio in (1, 1.72, 2.33, 2.94, 3.91, 4.6)
        for twin in (1, dice.uniform(1.003, 1.008))
    ]
    return mix(modes(pitch, seconds, partials), 0.35 * puff(dice, 0.012, 1500, 7000))


def paper(dice: Dice, seconds: float, crest: float, *centres: float) -> Wave:
    return sweep(dice, seconds, *centres) * swell(seconds, crest) * flutter(dice, seconds, 160, 0.4)


def whoosh(dice: Dice, seconds: float, crest: float, *centres: float) -> Wave:
    return sweep(dice, seconds, *centres) * swell(seconds, crest) ** 1.5


def rumble(dice: Dice, seconds: float, high: float) -> Wave:
    return noise(dice, seconds, 60, high) * struck(seconds, 0.02) * flutter(dice, seconds, 22, 0.7)


def drum(dice: Dice, pitch: float, seconds: float = 0.5) -> Wave:
    skin = modes(pitch, seconds, ((1.5, 0.5), (1.98, 0.4), (2.44, 0.3), (2.9, 0.2), (3.6, 0.1)))
    return mix(thump(pitch, seconds), skin, 0.5 * puff(dice, 0.07, 200, 1400))


def bubble(pitch: float) -> Wave:
    return np.sin(phase(curve(0.07, pitch, 1.7 * pitch))) * struck(0.07)


def scatter(dice: Dice, count: int, seconds: float, make: Callable[[], Wave]) -> Wave:
    """Pieces that fall, ever fewer and fainter."""
    shares = [(index + dice.uniform(0, 0.8)) / count for index in range(count)]
    return mix(*(after(seconds * share**1.5, make() * (1 - 0.85 * share)) for share in shares))


def bell(pitch: float, seconds: float) -> Wave:
    return modes(pitch, seconds, ((1, 1), (1.004, 0.3), (2, 0.25), (3.01, 0.1), (4.17, 0.06)))


def harp(pitch: float, seconds: float) -> Wave:
    """A string, plucked a fifth of the way along."""
    partials = [(n * (1 + 1e-4 * n * n), np.sin(n * np.pi / 5) / n**1.6) for n in range(1, 12)]
    return modes(pitch, seconds, partials)


def horn(pitch: float, seconds: float) -> Wave:
    """Two players. Each slides up into the note, and is brighter the harder they blow."""
    time = clock(seconds)
    release = np.minimum(1, (seconds - time) / min(0.3, 0.4 * seconds))
    breath = (1 - np.exp(-time / 0.025)) * np.sin(release * np.pi / 2) ** 2
    total = np.zeros(len(time))
    for detune, wobble, strength in ((1, 5.1, 1), (1.003, 4.3, 0.4)):
        vibrato = 0.003 * np.sin(2 * np.pi * wobble * time) * np.minimum(1, time / 0.4)
        angle = phase(pitch * detune * (1 - 0.035 * np.exp(-time / 0.03) + vibrato))
        for n in range(1, 11):
            bore = strength / n**0.6 / (1 + (n * pitch / 1100) ** 3)
            total += bore * np.sin(n * angle) * breath ** (1 + 0.35 * n)
    return 0.45 * total


def run(instrument: Callable[[float, float], Wave], notes: str, gap: float, ring: float) -> Wave:
    """Notes one after another; with no gap, a chord."""
    played = (instrument(hertz(note), ring) for note in notes.split())
    return mix(*(after(index * gap, wave) for index, wave in enumerate(played)))
