"""What the heroes put in the way of a blow."""

from game.scenes.spellsaga.battle.debris import Blast, flat
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.sprites import Particle, Sprite, burst
from game.scenes.spellsaga.battle.stage import Stage
from game.spellsaga.cards.terms import Stat
from game.spellsaga.rules import battle
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Tween, overshoot
from game.ui.rigs.rig import Anchor
from game.ui.sound.sounds import Sound
from game.ui.theme import Point

_SHIELD = 170
_GLOW = "#70b8ff"


class Shield(Effect):
    """For a block that has no thing to show, as a song's. It stands until it is dropped."""

    def __init__(self, at: Point) -> None:
        self.tween = Tween(60)
        self.at, self.front = at, (at[0] + _SHIELD * 0.55, at[1])

    @property
    def _risen(self) -> float:
        return min(1, self.tween.progress * 300)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("ui/glow", around(self.at, 2 * _SHIELD), _GLOW, 0.7 * self._risen)
        Sprite("shield").draw(canvas, self.at, _SHIELD * overshoot(self._risen), 0, self._risen)

    def lower(self, stage: Stage) -> None:
        stage.add(Particle(Sprite("shield"), self.at, self.at, (_SHIELD, _SHIELD), 0.6))

    def shatter(self, stage: Stage) -> None:
        stage.audio.play(Sound.SHATTER)
        whole = flat(pictures.original("spell/fx-shield"), around(self.at, _SHIELD))
        stage.remains.append(Blast(whole, -160, 4, stage.rng))


class Parry(Shield):
    """The item is raised by its bearer, so this is only a light on it."""

    def __init__(self, bearer: Fighter, anchor: Anchor) -> None:
        super().__init__((bearer.home.right - 24, bearer.chest[1] - 10))
        self.front = self.at[0] + 30, self.at[1]
        self._bearer, self._anchor = bearer, anchor

    def draw(self, canvas: Canvas) -> None:
        at = self._bearer.puppet.socket(self._anchor)
        canvas.picture("ui/glow", around(at, _SHIELD), _GLOW, 0.35 * self._risen)

    def lower(self, stage: Stage) -> None:
        """The arm does that."""

    def shatter(self, stage: Stage) -> None:
        stage.add(*burst(Sprite("streak", "#ffd890"), self.front, stage.rng, 10, 150, 44, 120))


def raise_guard(stage: Stage) -> Shield:
    """Each hero takes up their best block. The blows meet the best of all."""
    raised: dict[Fighter, Shield] = {}
    for blow in sorted(battle.blows(stage.view, Stat.BLOCK), key=lambda blow: -blow.amount):
        bearer = stage.bearer(blow.card)
        if bearer not in raised and (anchor := stage.armoury.parry(bearer, blow.card)):
            raised[bearer] = Parry(bearer, anchor)
    hero = stage.hero
    return next(iter(raised.values()), Shield((hero.home.right + 36, hero.chest[1] + 16)))
