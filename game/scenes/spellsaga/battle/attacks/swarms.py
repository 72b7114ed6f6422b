"""Attacks by many small things with wings."""

import math

from game.core.rng import Rng
from game.scenes.spellsaga.battle.attacks.attack import Attack
from game.scenes.spellsaga.battle.sprites import Particle, Sprite
from game.ui.drawing.canvas import Canvas
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Script, Tween, clamp, mix, smooth
from game.ui.sound.sounds import Sound
from game.ui.theme import Point


class Swarm(Attack):
    sound = Sound.SWARM
    colour = "#e8d8a0"
    weight = 0.6
    creature, count = "moth", 40
    sizes: tuple[int, ...] = (40, 52, 66)
    tints: tuple[str, ...] = ("#ffe49c", "#f0e8ff", "#b09cd8")
    whirl = 13  # radians, in the whole of a flight

    def deliver(self) -> Script:
        yield self.wind_up(0.16)
        yield self.strike()
        self.stage.add(*(_Flier(self, self.actor.chest, self.rng) for _ in range(self.count)))
        yield 0.46

    def land(self) -> None:
        for step in range(7):
            at = self.near(self.at, 60, 70)
            self.stage.add(
                Particle(Sprite("impact", self.colour), at, at, (60, 60), 0.12, delay=step * 0.05)
            )


class Birds(Swarm):
    colour = "#ff8a5c"
    creature, count, whirl = "bird", 13, 6
    sizes, tints = (78, 96, 116), ("#ffffff", "#c8c0d8")


class Bees(Swarm):
    colour = "#ffd23c"
    creature, count, whirl = "bee", 70, 22
    sizes, tints = (26, 32, 38), ("#ffffff",)


class _Flier(Effect):
    """It weaves across, and then circles its prey."""

    def __init__(self, swarm: Swarm, start: Point, rng: Rng) -> None:
        self.tween = Tween(0.95, delay=rng.uniform(0, 0.16))
        self._swarm, self._start, self._end = swarm, start, swarm.at
        self._phase, self._radius = rng.uniform(0, math.tau), rng.uniform(30, 115)
        self._size, self._tint = rng.choice(swarm.sizes), rng.choice(swarm.tints)

    def draw(self, canvas: Canvas) -> None:
        age = self.tween.progress
        share, angle = smooth(clamp(age * 2.3)), self._phase + age * self._swarm.whirl
        radius = self._radius * (clamp(age * 5) + 5 * max(0, age - 0.75))
        x = mix(self._start[0], self._end[0], share) + radius * math.cos(angle)
        y = mix(self._start[1], self._end[1], share) + radius * math.sin(angle) * 0.8
        wings = self._swarm.creature + "-flap" * (int(age * 22 + self._phase) % 2)
        turn = 24 * round(math.cos(angle))
        Sprite(wings, self._tint).draw(
            canvas, (x, y), self._size, turn, self.tween.visibility(0.12)
        )
