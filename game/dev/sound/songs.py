"""A few bars for each spell-song of the built-in decks, by the card's id."""

from typing import NamedTuple

from game.dev.sound.parts import bell, harp, horn
from game.dev.sound.score import Instrument, flute, lute, played
from game.dev.sound.waves import Dice, Wave, room


class Melody(NamedTuple):
    instrument: Instrument
    tempo: float
    line: str

    def sung(self, dice: Dice) -> Wave:
        ring = 0.04 if self.instrument in (flute, horn) else 0.6
        return room(dice, played(self.line, self.instrument, self.tempo, ring, dice), 0.6, 0.35)


MELODIES = {
    "last-orders": Melody(lute, 300, "A4:1 A4 F#4 A4 B4:2 A4:1 D4+A4:3"),
    "rain-song": Melody(bell, 380, "A5:1 F5 D5 G5 E5 C5 F5 D5:3"),
    "skirl": Melody(horn, 400, "A4:1 D5:2 C5:1 D5 E5 D5+D4:4"),
    "lullaby": Melody(harp, 170, "F4:1 A4 F4:2 E4:1 D4:2"),
    "walking-song": Melody(lute, 280, "D4:1 F#4 A4 A4 B4 A4 D5:2"),
    "mending-air": Melody(flute, 200, "F#4:1 G4 A4:2 B4:1 A4:2"),
    "counting-rhyme": Melody(bell, 280, "A4:1 A4 F#4 B4 A4:2 F#4"),
    "edge-song": Melody(bell, 340, "D5:1 A5 D5 A5 D6:3"),
    "keening": Melody(flute, 170, "D5:2 C5:.5 A#4 A4:1 G#4 A4:1.5"),
    "clapping-game": Melody(lute, 360, "D5:1 D5 A4:2 D5:1 D5 A4:2 B4:1 A4"),
    "all-in-free": Melody(flute, 260, "A5:1 F#5 A5 F#5 D5:3"),
    "mulberry-bush": Melody(harp, 340, "D4:1 A4 G4 F#4 G4 B4 A4 D5:3"),
    "kiss-it-better": Melody(harp, 230, "B4:1 A4 F#4:2 A4:1 D5:2"),
    "owl-hoots": Melody(flute, 220, "A4:1 F4:2 -:.5 A4:.5 A4 F4:2"),
    "three-part-catch": Melody(harp, 260, "D4:1 F#4 A4+D4 D5+F#4 D5+A4+D4:3"),
    "all-fall-down": Melody(lute, 320, "D5:2 A4 F4:1 E4 D4 A3 D3:2"),
    "hewing-song": Melody(horn, 220, "D3:1 D3 F3:2 D3:1 A3:2"),
    "candle-carol": Melody(bell, 210, "D5:1 E5 F#5:2 E5:1 A5:2"),
    "long-echo": Melody(bell, 260, "A5:1 D5:2 A4:1 D4:2 A3:1 D3"),
    "whistling": Melody(flute, 380, "D5:1 F#5 A5 B5:2 A5:1 F#5 A5:3"),
    "ground-bass": Melody(lute, 190, "D3:1 C3 A#2 A2 D3:2"),
    "haymakers-song": Melody(flute, 250, "A4:1 D5:2 E5:1 F#5 E5 D5:2"),
    "tuning-up": Melody(lute, 240, "G#4:1 A4:2 D4:1 A4 D4+A4+D5:2"),
    "childrens-round": Melody(bell, 300, "D5:2 F5:1 E5:.5 D5 E5:2 G5 F5"),
    "four-bars": Melody(harp, 150, "A4:1 G4 E4 D4+D3:2"),
}
