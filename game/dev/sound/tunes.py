"""The four loops of music. All are in D, like the effects that sound over them."""

import zlib
from typing import NamedTuple

import numpy as np

from game.dev.sound.parts import bell, harp, horn
from game.dev.sound.score import Instrument, beats, flute, lute, played, tabor, viols
from game.dev.sound.waves import RATE, Dice, Wave, room
from game.ui.sound.sounds import MUSIC_PEAK, Tune

LEVEL = -33  # dB of full scale, on average: under the faintest effect
_CEILING = 0.88 * MUSIC_PEAK  # the encoder overshoots
_BREATH = round(0.08 * RATE)  # the loop is cut this long before its first beat, where it is calm


class Part(NamedTuple):
    instrument: Instrument
    line: str
    gain: float
    ring: float = 0.1
    pan: float = 0  # from -1, the left, to 1
    enters: float = 0  # at this beat


class Piece(NamedTuple):
    """It is as long as its first part."""

    tempo: float
    echo: float  # seconds
    parts: tuple[Part, ...]


_CHORDS = {  # bass, fifth, octave and tenth
    "Dm": "D3 A3 D4 F4",
    "D": "D3 A3 D4 F#4",
    "C": "C3 G3 C4 E4",
    "Bb": "A#2 F3 A#3 D4",
    "F": "F2 C3 F3 A3",
    "G": "G2 D3 G3 B3",
    "Gm": "G2 D3 G3 A#3",
    "Am": "A2 E3 A3 C4",
    "Em": "E3 B3 E4 G4",
}


def _figured(chords: str, figure: str) -> str:
    """One figure for each chord. In it, `{0}` to `{3}` are the chord's notes."""
    return " ".join(figure.format(*_CHORDS[name].split()) for name in chords.split())


def _menu() -> Piece:
    chords = "Dm Dm C C Bb F Gm Am  Dm F C Dm Bb C Dm Dm  F C Dm Am Bb Gm Am Am"
    air = (
        "-:6 | G4:1 A4 C5 | E5:2 D5:1 | D5:3 | C5:1 A4 F4 | G4:1.5 A4:.5 A#4:1 | A4:3 |"
        "D5:2 E5:1 | F5:2 A5:1 | G5:1.5 F5:.5 E5:1 | D5:3 | F5:1 D5 A#4 | C5:1.5 D5:.5 E5:1 |"
        "D5:5 -:1"
    )
    answer = "A5:2 C6:1 | G5:2 E5:1 | F5:1 E5 D5 | E5:3 | D5:2 F5:1 | D5:2 A#4:1 | C5:1 E5 A4:4"
    return Piece(
        78,
        2.4,
        (
            Part(harp, _figured(chords, "{0}:.5 {1} {2} {3} {2} {1}"), 0.8, 1.8, -0.35),
            Part(viols, _figured(chords, "{0}+{1}:3"), 0.35, 0.7),
            Part(flute, air, 0.55, pan=0.3),
            Part(bell, answer, 0.3, 1.6, 0.4, enters=48),
        ),
    )


def _saga() -> Piece:
    """A court dance, taken slowly. A beat is a quaver."""
    strain, turn = "D D C D G D C D ", "G G D D C G Am D "
    chords = strain + strain + turn + strain
    dance = (
        "D4:2 F#4:1 A4:2 A4:1 | B4:2 A4:1 F#4:3 | G4:2 E4:1 C5:2 B4:1 | A4:5 -:1 |"
        "B4:2 C5:1 D5:2 B4:1 | A4:2 F#4:1 D4:3 | E4:2 G4:1 E4:2 C4:1 | D4:5 -:1"
    )
    reply = (
        "D5:3 B4:2 D5:1 | G5:3 F#5:2 E5:1 | F#5:2 D5:1 A4:3 | -:3 A4:1 B4 D5 |"
        "E5:3 C5:2 E5:1 | D5:2 B4:1 G4:3 | A4:2 C5:1 B4:2 G4:1 | A4:5 -:1"
    )
    return Piece(
        168,
        1.7,
        (
            Part(harp, _figured(chords, "{0}:2 {1}:1 {2}:2 {1}:1"), 0.7, 1.1, -0.35),
            Part(viols, _figured(chords, "{0}:6"), 0.3, 0.6),
            Part(tabor, "D2:3 A2:2 A2:1 " * 24, 0.1, enters=48),
            Part(lute, dance, 0.8, 0.9, 0.3, enters=48),
            Part(flute, reply, 0.42, pan=0.35, enters=96),
            Part(flute, dance, 0.4, pan=0.35, enters=144),
            Part(lute, dance, 0.5, 0.9, -0.1, enters=144),
        ),
    )


def _map() -> Piece:
    """A round, as in the story. Its three lines fit over one ground, and it has no ending."""
    ground = "Dm C Bb Am " * 5
    lines = (
        "D5:2 F5:1 E5:.5 D5 | E5:2 G5 | F5:2 D5:1 F5 | E5:3 -:1",
        "A4:3 F4:1 | G4:2 C5 | A#4:2 F4:1 A#4 | C5:2 A4",
        "F4:2 D4 | E4:1 G4 E4:2 | D4:3 F4:1 | E4:2 -",
    )
    whole = " | ".join(lines)
    return Piece(
        66,
        3.2,
        (
            Part(viols, _figured(ground, "{0}+{1}:4"), 0.4, 0.9),
            Part(harp, _figured(ground, "{0}:1.5 {1}:1 {2}:1.5"), 0.55, 2.2, -0.2),
            Part(bell, whole, 0.36, 1.8, 0.4, enters=16),
            Part(flute, whole, 0.34, pan=-0.4, enters=32),
            Part(lute, lines[0], 0.5, 1.6, 0.1, enters=48),
        ),
    )


def _battle() -> Piece:
    chords = "Dm Dm Bb C " * 2 + "Gm Dm Bb Am " + "Dm Dm Bb C " + "Gm Gm Am Am"
    call = (
        "D4:3 A3:1 | D4:1 E4 F4:2 | F4:1.5 D4:.5 A#3:2 | C4:1 E4 G4:2 |"
        "G4:3 A#4:1 | A4:2 F4 | F4:1 G4 F4 D4 | E4:3 -:1"
    )
    alarm = "A5:1.5 F5:.5 D5:2 | -:1 D5 F5 A5 | A#5:2 F5 | G5:1.5 E5:.5 C5:2 | D5:4 | A#4 | C5 | E5"
    return Piece(
        116,
        1.4,
        (
            Part(lute, _figured(chords, "{0}:.5 {0} {1} {0} {2} {0} {1} {2}"), 0.75, 0.25, -0.3),
            Part(tabor, "D2:1.5 D2:.5 A2:1 D2:.5 A2 " * 20, 0.3, 0.3),
            Part(viols, _figured(chords, "{0}+{1}:4"), 0.45, 0.4, 0.15),
            Part(horn, call, 0.42, 0.05, 0.3, enters=16),
            Part(flute, alarm, 0.3, pan=0.35, enters=48),
        ),
    )


PIECES = {Tune.MENU: _menu, Tune.SAGA: _saga, Tune.MAP: _map, Tune.BATTLE: _battle}


def _wound(wave: Wave, length: int) -> Wave:
    """What rings on past the end sounds over the beginning, so the loop has no seam."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def render(tune: Tune) -> Wave:
    """In stereo: a row for each sample."""
    piece, dice = PIECES[tune](), Dice(zlib.crc32(tune.encode()))
    beat = 60 / piece.tempo * RATE
    length = round(beats(piece.parts[0].line) * beat)
    dry = np.zeros((2, length))
    for part in piece.parts:
        wave = played(part.line, part.instrument, piece.tempo, part.ring, dice)
        wave = np.roll(_wound(wave, length), round(part.enters * beat) + _BREATH)
        dry += part.gain * np.outer(np.sqrt([1 - part.pan, 1 + part.pan]), wave)
    wet = np.stack([_wound(room(dice, side, piece.echo, 0.55), length) for side in dry], axis=1)
    wet -= wet.mean(axis=0)
    wet *= 10 ** (LEVEL / 20) / np.sqrt(np.mean(wet**2))
    return np.asarray(_CEILING * np.tanh(wet / _CEILING))
