"""Who stands where, all that is in the air, and the clock that it runs by."""

import math

from game.core.rng import Rng
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.debris import Remains
from game.scenes.spellsaga.battle.fighter import Fighter, Glide
from game.scenes.spellsaga.battle.framing import Framing
from game.scenes.spellsaga.battle.scenery.setting import Scenery
from game.scenes.spellsaga.battle.wielding import Armoury
from game.spellsaga.cards.faces import faces
from game.spellsaga.rules.agenda import Dispose
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.ui.drawing.canvas import Canvas
from game.ui.motion.effects import Effect, Effects
from game.ui.motion.tween import smooth
from game.ui.sound.audio import Audio
from game.ui.theme import Point

_ALLY = 0.86
_FOE = 1.06
_FEW = 2
_CALMING = 60  # units of shake lost each second


def has_next_stage(view: View, card: str) -> bool:
    return view.state.turned.get(card, 0) + 1 < len(faces(view.deck[card]))


def disposals(view: View) -> list[Dispose]:
    """There are some only between an exchange and the end of its prizes and penalties."""
    return [task for task in view.state.agenda if isinstance(task, Dispose)]


class Stage:
    def __init__(self, view: View, audio: Audio) -> None:
        self.audio = audio
        self.rng = Rng(view.state.turn, "battle")
        self.clock = 0.0
        self._frames = 0
        self.is_calm = False  # nothing shakes, and the camera keeps still
        self.reset(view)

    def reset(self, view: View) -> None:
        """Everyone stands at rest where the view has them."""
        self.view, self.place = view, view.face(view.state.here)
        self.scenery = Scenery(view.deck, self.place)
        self.behind, self.before, self.above = Effects(), Effects(), Effects()
        self.fighters: dict[str, Fighter] = {}
        self.framing = Framing()
        self.haste = 1.0
        self.tilt = Glide()
        self._leaving: list[Fighter] = []
        self.remains: list[Remains] = []
        self._shake = self._frozen = self._tilting_to = 0.0
        self._cast(view.state.heroes, 1)
        self._cast(view.foes if view.state.phase is Phase.BATTLE else [], -1)
        self.armoury = Armoury(view)
        self.armoury.follow(view, self.fighters.values())
        for task in disposals(view):
            if task.felled and task.card in self.fighters and not has_next_stage(view, task.card):
                self.fighters[task.card].broken = True
                self.fighters[task.card].vanish()

    def side(self, facing: int) -> list[Fighter]:
        return [each for each in self.standing if each.facing == facing]

    @property
    def standing(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if not each.broken]

    @property
    def hero(self) -> Fighter:
        return self.fighters[self.view.deck.hero.id]

    def bearer(self, card: str) -> Fighter:
        """Who acts when this card does."""
        return self.fighters.get(card) or self.fighters.get(self.view.bearer(card), self.hero)

    def follow(self, view: View) -> bool:
        """Sends off and brings on whoever the view calls for. Returns whether anyone came."""
        self.view = view
        heroes, foes = view.state.heroes, view.foes
        for card in [card for card in self.fighters if card not in heroes + foes]:
            gone = self.fighters.pop(card)
            if not gone.broken:
                gone.leave()
            self._leaving.append(gone)
        newcomers = [card for card in heroes + foes if card not in self.fighters]
        if newcomers:
            self.close_ranks()
        for card in newcomers:
            self.fighters[card].enter()
        self.armoury.follow(view, self.fighters.values())
        return bool(newcomers)

    def close_ranks(self) -> None:
        self._cast(self.view.state.heroes, 1)
        self._cast(self.view.foes, -1)

    def _cast(self, cards: list[str], facing: int) -> None:
        view = self.view
        for card, slot in zip(cards, layout.slots(len(cards), facing), strict=True):
            if card not in self.fighters:
                stature = _FOE if facing < 0 else 1 if card == cards[0] else _ALLY
                self.fighters[card] = Fighter(
                    view.deck, card, view.face(card), facing, slot, stature, self.scenery.light
                )
            elif self.fighters[card].slot != slot:
                self.fighters[card].take(slot)

    def add(self, *effects: Effect) -> None:
        for effect in effects:
            self.before.add(effect)

    def lean(self, x: float, *subjects: Fighter) -> None:
        if self.is_calm:
            self.framing.subjects = subjects
        else:
            self.framing.lean(x, *subjects)

    def sink(self, depth: float, *, at_once: bool = False) -> None:
        if at_once:
            self.tilt, self._tilting_to = Glide(depth), depth
        elif depth != self._tilting_to:
            self._tilting_to = depth
            self.tilt.go((depth, 0.35, smooth))

    def beneath(self, at: Point) -> Point:
        """The point of the sunken stage that lies under this one of the screen."""
        return at[0], at[1] - self._tilting_to

    def shake(self, force: float) -> None:
        self._shake = 0 if self.is_calm else max(self._shake, force)

    def freeze(self, seconds: float, close_up: Point | None = None) -> float:
        """Holds the picture still. Returns the time, for a script to wait out."""
        if close_up and not self.is_calm:
            self.framing.punch(close_up)
        self._frozen = seconds
        return seconds

    @property
    def busy(self) -> bool:
        moving = self.tilt.busy or any(each.busy for each in self.fighters.values())
        flying = self.behind.busy or self.before.busy or self.above.busy
        return (
            moving
            or flying
            or self.framing.busy
            or bool(self.remains or self._leaving or self._shake)
        )

    def update(self, seconds: float) -> None:
        self.clock += 0 if self.is_calm else seconds
        self.tilt.update(seconds)
        self._shake = max(0, self._shake - _CALMING * seconds)
        seconds *= self.haste
        held = min(seconds, self._frozen)
        self._frozen, seconds = self._frozen - held, seconds - held
        self._pose(seconds)
        for remains in self.remains:
            remains.update(seconds)
        self.framing.update(seconds, self._frozen)
        for layer in (self.behind, self.before, self.above):
            layer.update(seconds)
        self._leaving = [each for each in self._leaving if each.busy]
        self.remains = [each for each in self.remains if not each.tween.done]

    def _pose(self, seconds: float) -> None:
        """Those who rest take turns, and so do all but the striker when many act."""
        cast = [*self.fighters.values(), *self._leaving]
        acting = [each for each in cast if each.busy]
        is_crowded = len(acting) > _FEW
        leads = self.framing.subjects[:1] if is_crowded else acting
        is_rough = is_crowded or self._shake > 0
        self._frames += 1
        for turn, each in enumerate(cast, self._frames):
            is_due = each in leads or turn % 2 == 0
            each.update(seconds, is_calm=self.is_calm, is_due=is_due, is_rough=is_rough)

    @property
    def _jolt(self) -> Point:
        x, y = math.sin(self.clock * 83), math.cos(self.clock * 67) * 0.6
        return self._shake * x, self._shake * y

    def draw(self, canvas: Canvas, auras: dict[str, str]) -> None:
        """`auras` has a colour for each card that is to be lit."""
        across, down = self._jolt
        with canvas.lowered(down):
            self._draw_shot(canvas, auras, self.framing.shift.value + across)

    def _draw_shot(self, canvas: Canvas, auras: dict[str, str], shift: float) -> None:
        framing, camera = self.framing, self.framing.camera._replace(shift=shift)
        self.scenery.draw_behind(canvas, self.clock, camera)
        cast = [
            each for each in (*self._leaving, *reversed(self.fighters.values())) if each.alpha.value
        ]
        with canvas.lowered(0, shift):
            for fighter in cast:
                fighter.draw_shadow(canvas)
            self.behind.draw(canvas)
            self._draw_all(canvas, [each for each in cast if each not in framing.subjects], auras)
            framing.dim(canvas)
            self._draw_all(canvas, [each for each in framing.subjects[::-1] if each in cast], auras)
            for remains in () if self.is_calm else self.remains:
                remains.draw(canvas)
        self.scenery.draw_before(canvas, self.clock, camera)
        with canvas.lowered(0, shift):
            self.before.draw(canvas)
            framing.enlarge(canvas)

    def _draw_all(self, canvas: Canvas, cast: list[Fighter], auras: dict[str, str]) -> None:
        for fighter in cast:
            if colour := auras.get(fighter.card):
                fighter.draw_aura(canvas, colour, 0.8 + 0.2 * math.sin(self.clock * 5))
            fighter.draw(canvas)
