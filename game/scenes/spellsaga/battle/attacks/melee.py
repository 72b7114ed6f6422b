"""Attacks that cross the stage."""

from game.scenes.spellsaga.battle.attacks.attack import Attack
from game.scenes.spellsaga.battle.sprites import Particle, Sprite, Wipe
from game.ui.motion.tween import Script, clamp, overshoot
from game.ui.rigs.rig import Manner
from game.ui.sound.sounds import Sound


class Blade(Attack):
    sound = Sound.BLADE
    colour = "#d8f0ff"
    manner = Manner.SWING

    def deliver(self) -> Script:
        glint = self.actor.hand[0] - self.facing * 30, self.actor.hand[1] - 60
        self.stage.add(
            Particle(
                Sprite("ui/spark"), glint, glint, (60, 150), 0.24, turn=(0, 90), fade=(0.3, 0.3)
            )
        )
        yield self.wind_up(0.22)
        streak = Sprite("streak", self.colour, facing=self.facing)
        for rise in (-70, -10, 50):
            start = self.actor.chest[0], self.at[1] - rise
            self.stage.add(
                Particle(streak, start, self.short_of(200, rise), (260, 260), 0.22, alpha=0.7)
            )
        yield self.lunge(0.16)
        yield self.strike()

    def land(self) -> None:
        slash = Sprite("slash", self.colour, facing=self.facing)
        self.stage.add(
            Wipe(slash, self.short_of(50), 340), Wipe(slash, self.short_of(20, -20), 260, 48, 0.06)
        )
        self.spray(Sprite("streak", "#ffffff"), 12, 190, 70)


class Blunt(Attack):
    colour = "#ffd870"
    weight = 1.5
    manner = Manner.SWING

    def deliver(self) -> Script:
        yield self.wind_up(0.2)
        self.actor.hop(64, 0.32)
        yield self.lunge(0.28)
        yield self.strike()

    def land(self) -> None:
        self.ripple(self.floor, "#ffe8b0", 440, squash=0.22)
        self.ripple(self.at, self.colour, 280)
        self.dust(self.floor, 6)
        self.spray(Sprite("star", self.colour), 8, 170, 46, falls=True)


class Bite(Attack):
    sound = Sound.REND
    colour = "#ff8a78"
    manner = Manner.BITE

    def deliver(self) -> Script:
        yield self.wind_up(0.22)
        self.actor.lift.go((clamp(self.actor.hand[1] - self.at[1], 0, 90), 0.24, overshoot))
        self.lunge(0.24)
        yield 0.18
        self._jaws((70, 8), 0.08, (0.5, 0))
        yield self.strike()

    def land(self) -> None:
        self._jaws((8, 16), 0.32, (0, 0.5))
        self.spray(Sprite("streak", "#ff5040"), 10, 180, 60)

    def _jaws(self, gape: tuple[float, float], seconds: float, fade: tuple[float, float]) -> None:
        """For a biter who has none of its own."""
        if any(bone.role == "jaw" for bone in self.actor.puppet.rig.bones):
            return
        x, y = self.at
        for way, turn in ((-1, 0), (1, 180)):
            start, end = ((x, y + way * each) for each in gape)
            self.stage.add(
                Particle(
                    Sprite("jaw"), start, end, (150, 150), seconds, turn=(turn, turn), fade=fade
                )
            )


class Claw(Attack):
    sound = Sound.REND
    colour = "#ff6a50"
    manner = Manner.SWING

    def deliver(self) -> Script:
        yield self.wind_up(0.2)
        yield self.lunge(0.15)
        yield self.strike()
        self.stage.add(Wipe(Sprite("claw", facing=self.facing), self.at, 270))
        self.stage.shake(4)
        yield 0.08

    def land(self) -> None:
        self.stage.add(Wipe(Sprite("claw", facing=-self.facing), self.at, 300))
        self.spray(Sprite("ui/spark", self.colour), 12, 170, 30)
