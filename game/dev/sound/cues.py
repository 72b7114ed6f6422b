"""Chimes and calls. All are in D, so that any two may overlap."""

from game.dev.sound.parts import bell, drum, harp, horn, metal, puff, run, whoosh
from game.dev.sound.waves import Dice, Wave, after, mix, room


def turn(dice: Dice) -> Wave:
    return room(dice, run(bell, "A4 D5", 0.08, 0.45), 0.35, 0.25)


def source(dice: Dice) -> Wave:
    return room(dice, run(bell, "A5 D6", 0.035, 0.22), 0.25, 0.3)


def spell(dice: Dice) -> Wave:
    air = 0.3 * whoosh(dice, 0.45, 0.4, 900, 2200, 4500)
    return room(dice, mix(air, 0.6 * run(bell, "D5 A5 D6 E6 A6", 0.045, 0.4)), 0.55, 0.5)


def mend(dice: Dice) -> Wave:
    return room(dice, run(bell, "D5 F#5 A5", 0.09, 0.6), 0.55, 0.45)


def song(dice: Dice) -> Wave:
    return room(dice, run(harp, "D4 A4 D5 E5 F#5", 0.05, 0.9), 0.5, 0.35)


def success(dice: Dice) -> Wave:
    notes = mix(run(harp, "A4 D5", 0.1, 0.7), after(0.1, 0.35 * run(bell, "F#5 A5", 0.04, 0.6)))
    return room(dice, notes, 0.5, 0.3)


def failure(dice: Dice) -> Wave:
    return room(dice, run(harp, "F4 C#4", 0.14, 0.55), 0.35, 0.25)


def drums(dice: Dice) -> Wave:
    beats = ((0, 0.9, 98), (0.2, 0.5, 110), (0.31, 0.6, 110), (0.46, 1, 73))
    roll = mix(*(after(at, force * drum(dice, pitch)) for at, force, pitch in beats))
    return room(dice, roll, 0.6, 0.35)


def conquest(dice: Dice) -> Wave:
    clash = mix(drum(dice, 73), 0.5 * metal(dice, 880, 0.35), 0.4 * puff(dice, 0.2, 700, 4000))
    call = mix(run(horn, "A3", 0, 0.2), after(0.18, 0.7 * run(horn, "D4 A4", 0, 0.75)))
    return room(dice, mix(clash, after(0.08, call)), 0.7, 0.4)


def triumph(dice: Dice) -> Wave:
    chord = after(0.2, 0.3 * run(horn, "D4 F#4 A4", 0, 0.7))
    return room(dice, mix(run(harp, "D4 F#4 A4 D5 F#5", 0.06, 0.9), chord), 0.6, 0.35)


def victory(dice: Dice) -> Wave:
    call = run(horn, "A3 D4 F#4", 0.16, 0.19)
    chord = mix(0.8 * run(horn, "A4", 0, 1.25), 0.4 * run(horn, "D3 D4 F#4", 0, 1.25))
    glitter = 0.25 * run(bell, "D5 F#5 A5 D6", 0.08, 0.9)
    return room(dice, mix(call, after(0.5, mix(chord, glitter, drum(dice, 73)))), 0.8, 0.4)


def defeat(dice: Dice) -> Wave:
    lament = run(horn, "A3 G3", 0.38, 0.44)
    chord = mix(0.55 * run(horn, "D3 F3", 0, 1.15), 0.6 * drum(dice, 73, 0.8))
    return room(dice, mix(0.8 * lament, after(0.76, chord)), 0.8, 0.45)
