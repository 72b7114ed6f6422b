"""Attacks that are shot or thrown."""

from game.scenes.spellsaga.battle.attacks.attack import DUST, Attack
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.sprites import Gloom, Particle, Sprite
from game.scenes.spellsaga.battle.stage import Stage
from game.scenes.spellsaga.battle.wielding import own_missile
from game.ui.motion.tween import Script, mix
from game.ui.rigs.rig import Manner, Plan
from game.ui.sound.sounds import Sound
from game.ui.theme import Point

_LOB = 0.42  # seconds
_ROCK = Sprite("rock")
_FLAME = Sprite("flame")
_EMBER = Sprite("ui/glow", "#ff8a28", light=True)


class _Missile(Attack):
    """A hero with no item uses their own manner, and what they let go of is what flies."""

    def __init__(self, stage: Stage, actor: Fighter, at: Point, card: str) -> None:
        super().__init__(stage, actor, at, card)
        self.is_own = card == actor.card and actor.facing > 0
        self.thrown = own_missile(actor.puppet) if self.is_own else None
        if self.is_own and actor.puppet.rig.acting.plan is not Plan.CUTOUT:
            self.manner = actor.puppet.rig.acting.manner

    def lob(self, missile: Sprite, size: float, start: Point, arc: float) -> Script:
        flight = Particle(
            missile,
            start,
            self.at,
            (size, size * 1.15),
            _LOB,
            turn=(0, 400 * self.facing),
            arc=arc,
            fade=(0, 0),
        )
        puff = min(30, size * 0.5), min(56, size)
        for step in range(1, 12):
            at, delay = flight.at(step / 12), _LOB * step / 12
            self.stage.add(Particle(DUST, at, at, puff, 0.3, delay=delay, fade=(0, 1), alpha=0.5))
        self.stage.add(flight)
        yield _LOB


class Arrow(_Missile):
    sound = Sound.ARROW
    weight = 0.7
    manner = Manner.SHOOT

    def deliver(self) -> Script:
        yield self.wind_up(0.36)
        if self.thrown:
            yield self.strike()
            yield from self.lob(*self.thrown, self.actor.hand, 60)
            return
        arrow, (x, y) = Sprite("arrow", facing=self.facing), self.actor.hand
        drawn, end = (x + self.facing * 60, y), self.short_of(60)
        self.strike()
        self.stage.armoury.loose(self.actor, self.card, arrow, 150)
        self.ripple(drawn, "#ffffff", 120)
        for sprite, size, lag in ((Sprite("streak"), 260, 0.03), (Sprite("arrow"), 150, 0)):
            self.stage.add(
                Particle(
                    sprite,
                    drawn,
                    end,
                    (size, size),
                    0.18,
                    delay=lag,
                    arc=16,
                    aimed=True,
                    fade=(0, 0),
                )
            )
        self.stage.add(Particle(arrow, end, end, (150, 150), 0.3, delay=0.18, turn=(9, 0)))
        yield 0.18

    def land(self) -> None:
        self.spray(Sprite("streak", self.colour), 8, 130, 50)


class Stone(_Missile):
    colour = "#e8dcc8"
    manner = Manner.SWING
    weight = 1.2
    _missile, _size = _ROCK, 100.0

    def deliver(self) -> Script:
        yield self.wind_up(0.2)
        yield self.strike()
        loosed = self.stage.armoury.loose(self.actor, self.card, self._missile, self._size)
        self._missile, self._size = self.thrown or loosed
        if self.is_own and self.manner is Manner.CAST and not self.thrown:  # it is called down
            yield from self.lob(*loosed, (self.at[0] - self.facing * 40, -self._size), 90)
        else:
            yield from self.lob(self._missile, self._size, self.actor.hand, 105)

    def land(self) -> None:
        self.spray(DUST, 4, 120, 130)
        if self._missile == _ROCK:
            self.spray(_ROCK, 12, 230, self._size * 0.44, falls=True)
        else:  # it bounces off whole
            self.spray(self._missile, 1, 160, self._size, falls=True)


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
