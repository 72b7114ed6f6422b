"""Attacks that are shot or thrown."""

from game.scenes.spellsaga.battle.attacks.attack import DUST, Attack
from game.scenes.spellsaga.battle.sprites import Gloom, Particle, Sprite
from game.ui.motion.tween import Script, mix
from game.ui.rigs.rig import Manner
from game.ui.sound.sounds import Sound

_FLAME = Sprite("flame")
_EMBER = Sprite("ui/glow", "#ff8a28", light=True)


class Arrow(Attack):
    sound = Sound.ARROW
    weight = 0.7
    manner = Manner.SHOOT

    def deliver(self) -> Script:
        yield self.wind_up(0.36)
        arrow, (x, y) = Sprite("arrow", facing=self.facing), self.actor.hand
        drawn = x + self.facing * 60, y
        self.strike()
        self.stage.armoury.loose(self.actor, self.card, arrow, 150)
        self.ripple(drawn, "#ffffff", 120)
        for delay, rise in ((0, 0), (0.05, 38), (0.1, -32)):
            end = self.short_of(60, rise)
            for sprite, size, lag in ((Sprite("streak"), 260, 0.03), (Sprite("arrow"), 150, 0)):
                self.stage.add(
                    Particle(
                        sprite,
                        drawn,
                        end,
                        (size, size),
                        0.18,
                        delay=delay + lag,
                        arc=16 + rise / 2,
                        aimed=True,
                        fade=(0, 0),
                    )
                )
            self.stage.add(
                Particle(arrow, end, end, (150, 150), 0.3, delay=delay + 0.18, turn=(9, 0))
            )
        yield 0.18

    def land(self) -> None:
        self.spray(Sprite("streak", self.colour), 8, 130, 50)


class Stone(Attack):
    colour = "#e8dcc8"
    manner = Manner.SWING
    weight = 1.2

    def deliver(self) -> Script:
        yield self.wind_up(0.2)
        yield self.strike()
        missile, size = self.stage.armoury.loose(self.actor, self.card, Sprite("rock"), 100)
        rock = Particle(
            missile,
            self.actor.hand,
            self.at,
            (size, size * 1.15),
            0.42,
            turn=(0, 400 * self.facing),
            arc=105,
            fade=(0, 0),
        )
        for step in range(1, 12):
            at = rock.at(step / 12)
            self.stage.add(
                Particle(
                    DUST, at, at, (30, 56), 0.3, delay=0.42 * step / 12, fade=(0, 1), alpha=0.5
                )
            )
        self.stage.add(rock)
        yield 0.42

    def land(self) -> None:
        self.spray(DUST, 4, 120, 130)
        self.spray(Sprite("rock"), 12, 230, 44, falls=True)


class Fire(Attack):
    sound = Sound.FIRE
    colour = "#ffb040"
    weight = 1.2

    def deliver(self) -> Script:
        self.stage.behind.add(Gloom("#c07858", 1.15))
        self.gather(_EMBER, 0.26)
        yield self.wind_up(0.26)
        yield self.strike()
        comet = Sprite("flame", facing=self.facing)
        missile, size = self.stage.armoury.loose(self.actor, self.card, comet, 100)
        ball = Particle(
            missile,
            self.actor.hand,
            self.at,
            (size, size * 1.5),
            0.3,
            turn=(-96, -84),
            arc=30,
            fade=(0, 0),
        )
        for step in range(24):
            at, delay = ball.at(step / 24), 0.3 * step / 24
            end = self.near((at[0], at[1] - 36), 20, 26)
            self.stage.add(
                Particle(_EMBER, at, at, (140, 140), 0.25, delay=delay, fade=(0, 1), alpha=0.6),
                Particle(
                    comet,
                    self.near(at, 8, 16),
                    end,
                    (self.rng.choice((60, 96)), 20),
                    0.34,
                    delay=delay,
                    turn=(-72, -24),
                ),
            )
        self.stage.add(ball)
        yield 0.3

    def land(self) -> None:
        self.ripple(self.at, self.colour, 340)
        for step in range(22):
            x, y = self.near((self.at[0], self.floor[1] - 60), 80, 30)
            end = mix(x, self.at[0], 0.6), y - self.rng.uniform(90, 220)
            self.stage.add(
                Particle(_FLAME, (x, y), end, (130, 40), 0.45, delay=step * 0.014, fade=(0.15, 0.4))
            )
        self.spray(_EMBER, 18, 230, 40)
