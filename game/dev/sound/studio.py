"""Renders each effect from its recipe, and brings it to its level."""

import zlib
from collections.abc import Callable
from functools import partial

import numpy as np

from game.dev.sound import battle, cues, songs, table, tunes
from game.dev.sound.waves import RATE, Dice, Wave, band, filtered
from game.ui.sound.sounds import MELODIES, PEAK, Sound, Tune

# Loudness, in dB of full scale. The oftener a sound is heard, the softer it is.
FAINT, PLAIN, BOLD = -30, -26, -22
_CEILING = 0.86 * PEAK  # the encoder overshoots
_EAR = round(0.2 * RATE)
_INAUDIBLE = 1e-3

RECIPES: dict[Sound, tuple[Callable[[Dice], Wave], int]] = {
    Sound.TICK: (table.tick, FAINT),
    Sound.TURN: (cues.turn, FAINT),
    Sound.SLIDE: (table.slide, FAINT),
    Sound.SWING: (battle.swing, FAINT),
    Sound.COIN: (table.coin, FAINT),
    Sound.SOURCE: (cues.source, FAINT),
    Sound.FLIP: (table.flip, FAINT),
    Sound.KNOCK: (table.knock, PLAIN),
    Sound.LAND: (table.land, PLAIN),
    Sound.SHUFFLE: (table.shuffle, FAINT),
    Sound.ARMOR: (table.armor, FAINT),
    Sound.PAY: (table.pay, PLAIN),
    Sound.STEPS: (table.steps, FAINT),
    Sound.GALLOP: (table.gallop, PLAIN),
    Sound.SPELL: (cues.spell, PLAIN),
    Sound.MEND: (cues.mend, PLAIN),
    Sound.SONG: (cues.song, PLAIN),
    Sound.FAILURE: (cues.failure, PLAIN),
    Sound.SUCCESS: (cues.success, PLAIN),
    Sound.BLOCK: (battle.block, BOLD),
    Sound.BLADE: (battle.blade, BOLD),
    Sound.BLUNT: (battle.blunt, BOLD),
    Sound.REND: (battle.rend, BOLD),
    Sound.ARROW: (battle.arrow, PLAIN),
    Sound.FIRE: (battle.fire, BOLD),
    Sound.SWARM: (battle.swarm, BOLD),
    Sound.THUNDER: (battle.thunder, BOLD),
    Sound.CURSE: (battle.curse, BOLD),
    Sound.WATER: (battle.water, BOLD),
    Sound.QUAKE: (battle.quake, BOLD),
    Sound.HURT: (battle.hurt, PLAIN),
    Sound.SHATTER: (battle.shatter, PLAIN),
    Sound.FALL: (battle.fall, BOLD),
    Sound.MENACE: (battle.menace, BOLD),
    Sound.DRUMS: (cues.drums, BOLD),
    Sound.HORN: (cues.conquest, BOLD),
    Sound.TRIUMPH: (cues.triumph, BOLD),
    Sound.PAGE: (table.page, FAINT),
    Sound.UNDO: (table.undo, FAINT),
    Sound.REFUSAL: (table.refusal, PLAIN),
    Sound.DEFEAT: (cues.defeat, BOLD),
    Sound.VICTORY: (cues.victory, BOLD),
}


def loudness(wave: Wave) -> float:
    """Of the loudest fifth of a second, in dB, with less weight on bass and more on treble."""
    heard = filtered(
        np.pad(wave, _EAR), lambda f: f / np.hypot(f, 120) * (1 + 0.58 / (1 + (1700 / f) ** 2))
    )
    energy = np.cumsum(heard**2)
    return float(10 * np.log10(np.max(energy[_EAR:] - energy[:-_EAR]) / _EAR))


def recordings() -> dict[str, Callable[[], Wave]]:
    """Every file of sound, and what makes it."""
    return {
        **{sound.file: partial(render, sound) for sound in Sound},
        **{
            f"{MELODIES}/{song}.ogg": partial(_levelled, song, melody.sung, PLAIN)
            for song, melody in songs.MELODIES.items()
        },
        **{tune.file: partial(tunes.render, tune) for tune in Tune},
    }


def render(sound: Sound) -> Wave:
    return _levelled(sound.name, *RECIPES[sound])


def _levelled(name: str, recipe: Callable[[Dice], Wave], level: int) -> Wave:
    raw = band(np.pad(recipe(Dice(zlib.crc32(name.encode()))), 256), 45, 9000)
    wave = raw
    for _ in range(3):  # rounding off the peaks costs some loudness, which the next pass gives back
        raw = raw * 10 ** ((level - loudness(wave)) / 20)
        wave = _CEILING * np.tanh(raw / _CEILING)
    return _faded(wave)


def _faded(wave: Wave) -> Wave:
    """Cut where it can no longer be heard, and silent at both ends."""
    last = int(np.flatnonzero(abs(wave) > _INAUDIBLE)[-1])
    wave = np.pad(wave, (0, 2048))[: (last // 1024 + 2) * 1024]
    count = len(wave)
    window = np.interp(np.arange(count), (0, 64, 256, count - 1024, count - 1), (0, 0, 1, 1, 0))
    wave = wave * window
    return np.asarray(wave - window * wave.sum() / window.sum())
