"""Songs. Each card has a colour, a motif and a tune of its own, drawn by lot from its id."""

import math
from typing import NamedTuple

import pygame
from pygame import Color

from game.core.rng import Rng
from game.scenes.spellsaga.battle.attacks.attack import Attack
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.sprites import Sprite
from game.ui.drawing.canvas import Canvas
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Script, Tween, clamp, mix
from game.ui.rigs.rig import Manner
from game.ui.sound.sounds import Sound
from game.ui.theme import Point

_NOTES = 11
_SEGMENTS = 44


class Air(NamedTuple):
    colour: str
    motifs: tuple[str, str]
    waves: float
    swell: float
    pitches: list[int]

    def note(self, index: int) -> Sprite:
        return Sprite(self.motifs[index % 2], self.colour)


def air_of(card: str) -> Air:
    rng = Rng(0, f"air/{card}")
    colour = Color.from_hsva(rng.uniform(0, 360), 44, 100, 100)
    motifs = rng.choice(("quaver", "beam")), rng.choice(("clef", "sharp", "leaf", "star"))
    waves, swell = rng.choice((0.5, 1, 1.5, 2, 2.5)), rng.uniform(36, 70)
    pitches = [rng.below(5) - 2 for _ in range(_NOTES)]
    return Air(f"#{bytes(colour[:3]).hex()}", motifs, waves, swell, pitches)


class Stave(Effect):
    """Five lines that wind across the stage, with the tune riding on them."""

    def __init__(self, air: Air, start: Point, end: Point) -> None:
        self.tween = Tween(0.9)
        self._air, self._start, self._end = air, start, end

    def _at(self, share: float, line: float) -> Point:
        air, belly = self._air, math.sin(math.pi * share) ** 0.6
        wave = math.sin(math.tau * air.waves * share - 3 * self.tween.progress)
        y = mix(self._start[1], self._end[1], share) + belly * (line * 12 - air.swell * wave)
        return mix(self._start[0], self._end[0], share), y

    def draw(self, canvas: Canvas) -> None:
        air, lead = self._air, self.tween.progress * 2
        tail, head = clamp(lead - 1), clamp(lead)
        shares = [clamp(mix(tail, head, step / _SEGMENTS)) for step in range(_SEGMENTS + 1)]
        glow = Sprite("ui/glow", air.colour, light=True)
        for share in shares[::4]:
            glow.draw(canvas, self._at(share, 0), 150, 0, 0.35 * (head - tail))
        for line in range(-2, 3):
            points = [canvas.to_pixels(self._at(share, line)) for share in shares]
            pygame.draw.aalines(canvas.surface, air.colour, False, points)
            pygame.draw.aalines(canvas.surface, "white", False, [(x, y - 1) for x, y in points])
        for index, pitch in enumerate(air.pitches):
            if 0 < (share := lead - index / _NOTES) < 1:
                x, y = self._at(share, pitch)
                air.note(index).draw(canvas, (x, y - 10), 76, 0, share * 8)


class Serenade(Effect):
    """Notes that wind up round a singer."""

    def __init__(self, card: str, singer: Fighter) -> None:
        self.tween = Tween(1.4)
        self._air, self._rect = air_of(card), singer.home

    def draw(self, canvas: Canvas) -> None:
        air, rect = self._air, self._rect
        for index in range(_NOTES):
            if 0 < (age := self.tween.progress * 1.6 - 0.6 * index / _NOTES) < 1:
                angle = index * 2.4 + age * (2 + air.waves)
                at = rect.centerx + (70 + 70 * age) * math.cos(angle), rect.bottom - 70 - 220 * age
                size = 52 + 10 * math.sin(angle)
                air.note(index).draw(canvas, at, size, 0, 2 * math.sin(math.pi * age))


class Song(Attack):
    sound = Sound.SONG
    weight = 0.8
    manner = Manner.SONG

    def deliver(self) -> Script:
        air = air_of(self.card)
        self.colour = air.colour
        self.ripple(self.actor.hand, air.colour, 200)
        yield self.wind_up(0.24)
        yield self.strike()
        self.stage.add(Stave(air, self.actor.hand, self.at))
        yield 0.45

    def land(self) -> None:
        air = air_of(self.card)
        for step in range(3):
            self.ripple(self.at, air.colour, 330, delay=0.1 * step)
        for index in range(2):
            self.spray(air.note(index), 6, 200, 56)
