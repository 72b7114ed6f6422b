"""What every attack has: someone who makes it, somewhere it lands, and a few common moves."""

from abc import ABC, abstractmethod

from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.layout import GROUND
from game.scenes.spellsaga.battle.sprites import Particle, Sprite, burst
from game.scenes.spellsaga.battle.stage import Stage
from game.ui.motion.tween import Script, mix, settle, smooth
from game.ui.rigs.clips import Clip, has_signature
from game.ui.rigs.rig import Acting, Manner, Plan
from game.ui.sound.sounds import Sound
from game.ui.theme import Point

DUST = Sprite("puff", "#ddd0bc")
_CLOSE = Manner.SWING, Manner.THRUST, Manner.BITE
_STRIKE = 0.08  # seconds
_SKIN = 22  # from the middle of a body to where a blow meets it


def rush(share: float) -> float:
    return share * share


def own_manner(acting: Acting, usual: Manner) -> Manner:
    """How a figure strikes the blow of its own card."""
    if has_signature(acting):
        return Manner.SIGNATURE
    return acting.manner if usual in _CLOSE and acting.manner in _CLOSE else usual


class Attack(ABC):
    colour = "#fff2c8"  # of the flash where it lands
    sound = Sound.BLUNT  # as it lands
    weight = 1.0  # how hard it shakes the stage
    manner = Manner.CAST

    def __init__(self, stage: Stage, actor: Fighter, at: Point, card: str) -> None:
        self.stage, self.actor, self.at, self.card = stage, actor, at, card
        self.rng, self.facing = stage.rng, actor.facing
        self.floor = at[0], GROUND
        self.manner = stage.armoury.take_up(actor, card) or self.manner
        if card == actor.card:
            self.manner = own_manner(actor.puppet.rig.acting, self.manner)

    @abstractmethod
    def deliver(self) -> Script:
        """All that comes before the impact."""

    @abstractmethod
    def land(self) -> None: ...

    def near(self, at: Point, across: float, down: float) -> Point:
        return at[0] + self.rng.uniform(-across, across), at[1] + self.rng.uniform(-down, down)

    def short_of(self, gap: float, rise: float = 0) -> Point:
        return self.at[0] - self.facing * gap, self.at[1] - rise

    def wind_up(self, seconds: float) -> float:
        """A boss takes as long as its own move needs."""
        puppet = self.actor.puppet
        is_own = self.manner is Manner.SIGNATURE
        return puppet.play(Clip.WIND_UP, self.manner, seconds=None if is_own else seconds)

    def lunge(self, seconds: float) -> float:
        """Crosses the stage, wound up, to within reach. Returns the time until it should strike."""
        actor = self.actor
        distance = abs(self.at[0] - actor.slot.x) - actor.puppet.reach(self.manner) - _SKIN
        self.dust((actor.rect.centerx, GROUND), 4)
        actor.step.go((max(0, distance), seconds, smooth))
        if actor.puppet.rig.acting.plan is Plan.ROOTED:  # the blow runs under the ground instead
            for step in range(1, 7):
                self.dust((mix(actor.slot.x, self.at[0], step / 6), GROUND), 2, seconds * step / 6)
        return seconds - _STRIKE / 2

    def strike(self) -> float:
        """Returns the time until the blow lands, or the missile leaves."""
        is_own = self.manner is Manner.SIGNATURE
        return self.actor.puppet.play(Clip.STRIKE, self.manner, seconds=None if is_own else _STRIKE)

    def gather(self, sprite: Sprite, seconds: float) -> None:
        """Light is drawn in to the hand."""
        hand = self.actor.hand
        for _ in range(12):
            start = self.near(hand, 110, 110)
            self.stage.add(
                Particle(sprite, start, hand, (34, 20), seconds, easing=rush, fade=(0.5, 0))
            )

    def dust(self, at: Point, count: int, delay: float = 0) -> None:
        for _ in range(count):
            end = self.near((at[0], at[1] - 22), 24 * count, 14)
            self.stage.add(
                Particle(
                    DUST,
                    at,
                    end,
                    (50, 96),
                    0.55,
                    delay=delay,
                    easing=settle,
                    fade=(0, 0.9),
                    alpha=0.6,
                )
            )

    def ripple(
        self, at: Point, colour: str, size: float, squash: float = 1, delay: float = 0
    ) -> None:
        ring = Sprite("ring", colour, squash=squash)
        self.stage.add(
            Particle(
                ring, at, at, (size * 0.3, size), 0.4, delay=delay, easing=settle, fade=(0, 0.7)
            )
        )

    def spray(
        self, sprite: Sprite, count: int, reach: float, size: float, *, falls: bool = False
    ) -> None:
        fall = GROUND + 10 - self.at[1] if falls else 0
        self.stage.add(*burst(sprite, self.at, self.rng, count, reach, size, fall))
