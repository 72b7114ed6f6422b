"""Attacks that come from the sky, the ground or nowhere."""

from game.scenes.spellsaga.battle.attacks.attack import Attack, rush
from game.scenes.spellsaga.battle.layout import GROUND
from game.scenes.spellsaga.battle.sprites import Bolt, Gloom, Particle, Sprite
from game.ui.motion.tween import Script, clamp, mix, overshoot, settle
from game.ui.rigs.rig import Manner
from game.ui.sound.sounds import Sound

_CLOUDS = 104


class Storm(Attack):
    sound = Sound.THUNDER
    colour = "#b8d0ff"
    weight = 1.4

    def deliver(self) -> Script:
        self.stage.behind.add(Gloom("#4c5488", 1.1))
        self.gather(Sprite("ui/spark", self.colour), 0.3)
        for step in range(-4, 5):
            cloud = Sprite("puff", "#565c88" if step % 2 else "#383c60")
            x, y = self.near((self.at[0] + 40 * step, _CLOUDS), 8, 16)
            self.stage.add(
                Particle(
                    cloud,
                    (x + 30 * step, y),
                    (x, y),
                    (190, 190),
                    1.05,
                    easing=settle,
                    fade=(0.25, 0.3),
                )
            )
        yield self.wind_up(0.3)
        yield self.strike()
        self.stage.add(Bolt(self.actor.hand, (self.at[0], _CLOUDS), self.rng))
        yield 0.18

    def land(self) -> None:
        for delay in (0, 0.09):
            self.stage.add(
                Bolt(self.near((self.at[0], _CLOUDS), 70, 0), self.floor, self.rng, delay)
            )
        self.ripple(self.floor, self.colour, 400, squash=0.22)
        self.spray(Sprite("streak", self.colour), 14, 200, 60)


class Curse(Attack):
    sound = Sound.CURSE
    colour = "#c880ff"
    weight = 0.8

    def deliver(self) -> Script:
        stage, at = self.stage, self.at
        stage.behind.add(Gloom("#68488c", 1.2))
        sigil = Sprite("sigil", self.colour)
        stage.behind.add(Particle(sigil, at, at, (330, 330), 1.1, turn=(0, 48), fade=(0.3, 0.3)))
        self.actor.lift.go((24, 0.4, settle))
        yield self.wind_up(0.2)
        yield self.strike()
        smoke, skull = Sprite("puff", "#9048e0"), Sprite("skull", "#c8ffd8")
        for arc, lag in ((110, 0), (-70, 0.05), (20, 0.1)):
            wisp = Particle(
                skull,
                self.actor.hand,
                at,
                (60, 90),
                0.42 - lag,
                delay=lag * 0.4,
                arc=arc,
                easing=rush,
                fade=(0.2, 0),
            )
            for step in range(1, 12):
                spot, delay = wisp.at(step / 12), 0.42 * (step / 12) ** 0.5
                stage.add(
                    Particle(smoke, spot, spot, (70, 30), 0.35, delay=delay, fade=(0, 1), alpha=0.8)
                )
            stage.add(wisp)
        yield 0.42

    def land(self) -> None:
        self.spray(Sprite("puff", "#48206c"), 9, 130, 110)
        risen = self.short_of(0, 70)
        self.stage.add(
            Particle(
                Sprite("skull", "#d8b0ff"),
                self.at,
                risen,
                (150, 250),
                0.55,
                easing=settle,
                fade=(0, 0.8),
            )
        )


class Water(Attack):
    sound = Sound.WATER
    colour = "#a8ecff"
    weight = 1.1

    def deliver(self) -> Script:
        self.gather(Sprite("ui/glow", self.colour, light=True), 0.2)
        yield self.wind_up(0.2)
        yield self.strike()
        wave, start, end = (
            Sprite("wave", facing=self.facing),
            self.actor.hand[0],
            self.short_of(70)[0],
        )
        for size, delay in ((170, 0.14), (240, 0.07), (340, 0)):
            low, high = (start, GROUND - 30), (end, GROUND + 14 - size * 0.4)
            self.stage.add(
                Particle(wave, low, high, (100, size), 0.42, delay=delay, fade=(0.2, 0)),
                Particle(
                    wave,
                    high,
                    (end + self.facing * 120, high[1]),
                    (size, size),
                    0.22,
                    delay=delay + 0.42,
                    fade=(0, 1),
                ),
            )
        for step in range(1, 6):
            self.ripple((mix(start, end, step / 6), GROUND), self.colour, 200, 0.2, 0.07 * step)
        yield 0.42

    def land(self) -> None:
        self.spray(Sprite("puff", "#d8f6ff"), 6, 110, 100)
        self.spray(Sprite("drop"), 30, 240, 40, falls=True)
        self.ripple(self.floor, self.colour, 420, squash=0.2)


def _erupt(share: float) -> float:
    """Up at once, and down again late."""
    return min(overshoot(clamp(share * 6)), clamp((1 - share) * 4))


class Quake(Attack):
    sound = Sound.QUAKE
    colour = "#ffc888"
    weight = 1.9
    manner = Manner.SWING

    def deliver(self) -> Script:
        yield self.wind_up(0.12)
        self.actor.hop(70, 0.22)
        yield 0.14
        yield self.strike()
        start = self.actor.rect.centerx
        self.stage.shake(11)
        self.ripple((start, GROUND), self.colour, 380, squash=0.2)
        for step in range(1, 7):
            self._spike(
                mix(start + self.facing * 60, self.at[0], step / 7),
                110 + 32 * step,
                0.042 * (step - 1),
            )
        yield 0.26

    def land(self) -> None:
        self._spike(self.at[0], 440, -0.06)
        self.spray(Sprite("rock", "#e0bc90"), 12, 220, 36, falls=True)

    def _spike(self, x: float, size: float, delay: float) -> None:
        at, spike = (x, GROUND + 8), Sprite("spike", facing=self.facing)
        self.stage.add(
            Particle(
                spike, at, at, (size * 0.3, size), 0.6, delay=delay, easing=_erupt, fade=(0, 0.2)
            )
        )
        self.dust(at, 2, max(0, delay))
