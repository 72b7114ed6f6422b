"""Blows, and what they break."""

import numpy as np

from game.dev.sound.parts import bubble, drum, metal, puff, rumble, scatter, thump, whoosh, wood
from game.dev.sound.waves import (
    Dice,
    Wave,
    after,
    band,
    clock,
    curve,
    flutter,
    mix,
    phase,
    room,
    struck,
    swell,
)


def _reed(pitch: Wave, high: float) -> Wave:
    angle = phase(pitch)
    return band(mix(*(np.sin(n * angle) / n for n in range(1, 14))), 90, high)


def swing(dice: Dice) -> Wave:
    return whoosh(dice, 0.4, 0.7, 300, 600, 1500, 700)


def blade(dice: Dice) -> Wave:
    cut = mix(puff(dice, 0.16, 1800, 6000), 0.9 * metal(dice, 1480, 0.5), 0.8 * thump(130, 0.14))
    return room(dice, cut, 0.35, 0.25)


def blunt(dice: Dice) -> Wave:
    blow = mix(thump(95, 0.26), puff(dice, 0.16, 180, 1300), 0.7 * wood(dice, 270, 0.13))
    return room(dice, blow, 0.3, 0.25)


def rend(dice: Dice) -> Wave:
    def tear(low: float) -> Wave:
        return puff(dice, 0.17, low, 3 * low) * flutter(dice, 0.17, 320, 1)

    claws = (after(0.045 * n, 0.7 * tear(low)) for n, low in enumerate((1300, 950, 700)))
    return room(dice, mix(*claws, thump(120, 0.16)), 0.25, 0.2)


def arrow(dice: Dice) -> Wave:
    quiver = _reed(curve(0.32, 200, 180), 1200) * (1 + np.sin(2 * np.pi * 34 * clock(0.32)))
    hit = mix(wood(dice, 430, 0.08), puff(dice, 0.03, 1500, 5500), 0.25 * quiver * struck(0.32))
    return room(dice, hit, 0.25, 0.2)


def fire(dice: Dice) -> Wave:
    crackle = scatter(dice, 18, 0.65, lambda: puff(dice, 0.012, 1400, 5500))
    flame = mix(rumble(dice, 0.8, 700), 0.5 * whoosh(dice, 0.55, 0.12, 1800, 900, 400))
    return room(dice, mix(flame, 0.7 * crackle), 0.3, 0.2)


def swarm(dice: Dice) -> Wave:
    wings = [
        _reed(curve(0.6, *dice.uniform(170, 260, 4)), 1500) * flutter(dice, 0.6, 30, 0.6)
        for _ in range(5)
    ]
    beats = scatter(dice, 12, 0.45, lambda: puff(dice, 0.05, 600, 2800))
    return room(dice, mix(0.2 * mix(*wings) * swell(0.6, 0.12), beats), 0.2, 0.2)


def thunder(dice: Dice) -> Wave:
    crack = scatter(dice, 7, 0.14, lambda: puff(dice, 0.09, 500, 5000))
    return room(dice, mix(0.7 * crack, 1.3 * rumble(dice, 1.2, 420)), 0.6, 0.4)


def curse(dice: Dice) -> Wave:
    choir = mix(*(_reed(curve(0.8, pitch, 0.7 * pitch), 800) for pitch in (220, 233, 311)))
    breath = whoosh(dice, 0.6, 0.1, 2400, 1100, 500)
    return room(dice, mix(0.4 * choir * swell(0.8, 0.08), 0.3 * breath, thump(90, 0.2)), 0.6, 0.5)


def water(dice: Dice) -> Wave:
    splash = puff(dice, 0.5, 600, 4200) * flutter(dice, 0.5, 90, 0.6)
    drops = scatter(dice, 18, 0.55, lambda: bubble(dice.uniform(380, 1300)))
    return room(dice, mix(0.8 * splash, 0.6 * drops, 0.6 * thump(130, 0.14)), 0.3, 0.25)


def quake(dice: Dice) -> Wave:
    stones = scatter(dice, 12, 0.65, lambda: wood(dice, dice.uniform(260, 800), 0.05))
    return room(dice, mix(thump(70, 0.45), rumble(dice, 1, 340), 0.5 * stones), 0.4, 0.3)


def block(dice: Dice) -> Wave:
    shield = mix(1.3 * metal(dice, 470, 0.5), 0.5 * metal(dice, 1130, 0.25), 0.6 * wood(dice, 210))
    return room(dice, shield, 0.35, 0.25)


def hurt(dice: Dice) -> Wave:
    blow = mix(thump(110, 0.24), puff(dice, 0.14, 200, 900), 0.4 * puff(dice, 0.05, 900, 3000))
    return room(dice, mix(blow, after(0.07, 0.5 * thump(85, 0.2))), 0.25, 0.2)


def shatter(dice: Dice) -> Wave:
    shards = scatter(dice, 18, 0.45, lambda: metal(dice, dice.uniform(1200, 3800), 0.14))
    crack = mix(puff(dice, 0.12, 900, 6000), 0.7 * metal(dice, 640, 0.2), 0.5 * thump(150, 0.1))
    return room(dice, mix(crack, after(0.02, 0.5 * shards)), 0.35, 0.25)


def fall(dice: Dice) -> Wave:
    rubble = scatter(dice, 14, 0.55, lambda: wood(dice, dice.uniform(350, 1300), 0.06))
    crash = mix(drum(dice, 75), puff(dice, 0.45, 300, 2400))
    return room(dice, mix(crash, after(0.07, 0.6 * rubble)), 0.45, 0.3)


def menace(dice: Dice) -> Wave:
    throat = _reed(curve(0.9, 68, 84, 78, 58) * flutter(dice, 0.9, 50, 0.07), 750)
    growl = mix(throat, 0.25 * whoosh(dice, 0.9, 0.3, 350, 700, 300)) * flutter(dice, 0.9, 45, 0.6)
    return room(dice, mix(growl * swell(0.9, 0.25), 0.6 * drum(dice, 73)), 0.6, 0.35)
