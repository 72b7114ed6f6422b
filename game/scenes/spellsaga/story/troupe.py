"""Who stands in a staged scene, and what they do at each beat."""

import math

import pygame

from game.core.rng import Rng
from game.match.telling import Happening
from game.scenes.spellsaga.battle.fighter import Fighter, Glide
from game.scenes.spellsaga.battle.layout import GROUND, HORIZON, Slot
from game.scenes.spellsaga.battle.wielding import Armoury
from game.scenes.spellsaga.cards import faces, gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Hero, Moment, Story
from game.spellsaga.cards.faces import faces as stages
from game.spellsaga.cards.passages import Occasion, Passage
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.pictures import WHOLE
from game.ui.motion.effects import Effects, Sparks
from game.ui.motion.tween import linear, settle, smooth
from game.ui.rigs import painting
from game.ui.rigs.clips import Clip

_MIDDLE = theme.STAGE.centerx
_INNER, _OUTER = 160, 490  # how far from the middle the first and the last of a side may stand
_SIZE, _ALLY, _FOE = 330, 0.88, 1.08
_FAR = 0.36
_WALK = 1.1  # seconds
_ARRIVALS = Occasion.MEET, Occasion.JOIN


class Likeness:
    """One who has no figure: their picture, in a ring of light."""

    def __init__(self, deck: Deck, face: Card, slot: Slot) -> None:
        self._deck, self.face, self.slot = deck, face, slot
        self.alpha = Glide(1)
        self.rect = around((slot.x, GROUND - 170), min(264, slot.room))

    def draw(self, canvas: Canvas, clock: float) -> None:
        rect, alpha = self.rect.move(0, 4 * math.sin(clock * 1.1 + self.slot.x)), self.alpha.value
        canvas.picture("ui/glow", around((rect.centerx, GROUND - 2), rect.w, 50), "#000000", alpha)
        canvas.picture("ui/glow", rect.inflate(rect.size), faces.HUES[self.face.kind], alpha * 0.8)
        gallery.draw(canvas, self._deck, self.face, rect, focus=WHOLE, radius=rect.w, alpha=alpha)
        canvas.box(rect.inflate(4, 4), None, theme.GOLD, radius=rect.w / 2 + 2, line=3, alpha=alpha)


class Actor(Fighter):
    """A hero is drawn facing right and an enemy left, so one who looks back is mirrored."""

    def __init__(self, deck: Deck, face: Card, slot: Slot, light: str) -> None:
        is_enemy = isinstance(face, Enemy)
        stature = _FOE if is_enemy else 1 if face is deck.hero else _ALLY
        super().__init__(deck, face.id, face, -1 if is_enemy else 1, slot, stature, light)
        self.looks = 1 if slot.x < _MIDDLE else -1

    @property
    def rect(self) -> pygame.FRect:
        return self._as_seen(super().rect)

    def _as_seen(self, rect: pygame.FRect) -> pygame.FRect:
        return rect.move(2 * (self.slot.x - rect.centerx) * (self.looks != self.facing), 0)

    def draw(self, canvas: Canvas) -> None:
        if self.looks == self.facing:
            super().draw(canvas)
        else:
            picture, area = self.puppet.likeness(canvas)
            mirrored = pygame.transform.flip(picture, flip_x=True, flip_y=False)
            room = mirrored.get_rect(topleft=canvas.to_pixels(self._as_seen(area).topleft))
            painting.paint(canvas.surface, [(painting.faded(mirrored, self.alpha.value), room)], 0)


class Distant(Actor):
    """Small, and on the horizon."""

    def __init__(self, deck: Deck, face: Card, slot: Slot, light: str) -> None:
        x = min(slot.x + 150, _MIDDLE + _OUTER)
        super().__init__(deck, face, slot._replace(x=x, size=slot.size * _FAR), light)
        self.lift.value = GROUND - HORIZON - 8

    def hop(self, height: float, seconds: float) -> None:
        """It would not show from here."""

    def draw_shadow(self, canvas: Canvas) -> None:
        foot = around(self.rect.midbottom, self.rect.w * 1.5, 18)
        canvas.picture("ui/glow", foot, "#000000", self.alpha.value)


def _is_far_off(face: Card, happening: Happening, view: View) -> bool:
    state = view.state
    is_elsewhere = face.id in state.roaming and state.at[face.id] != state.here
    return is_elsewhere and happening.occasion is Occasion.MEET


def _slots(count: int, side: int) -> list[Slot]:
    """From the middle outward."""
    step = min(230 if side > 0 else 175, (_OUTER - _INNER) / max(1, count - 1))
    size, room = _SIZE - 14 * max(0, count - 2), step if count > 1 else _SIZE
    first = _INNER + 30 * max(0, 3 - count)
    return [Slot(_MIDDLE + side * (first + step * n), size, room) for n in range(count)]


def _quarry(happening: Happening, deck: Deck) -> list[Card]:
    """The enemy by whose defeat a deed was done, as it was at the last."""
    ways = happening.face.deed if isinstance(happening.face, Story) else ()
    named = [
        w.of.card for w in ways if w.name == happening.way and w.when is Moment.DEFEAT and w.of
    ]
    return [stages(deck[card])[-1] for card in named if card]


def _sides(happening: Happening, passage: Passage, view: View) -> tuple[list[Card], list[Card]]:
    """The band, and those who face it."""
    deck, occasion = view.deck, happening.occasion
    subject = deck[happening.card] if occasion is Occasion.TRANSFORM else happening.face
    band = [deck[hero] for hero in view.state.heroes]
    if occasion in (*_ARRIVALS, Occasion.FALL):
        band = [hero for hero in band if hero is not subject]
    named = [deck.by_face.get(name or "") for name in (passage.speaker, *passage.cast)]
    others = [face for face in named if face and face.id not in (happening.card, passage.card)]
    others += [] if others else _quarry(happening, deck)
    others = [face for face in others if face not in band]
    if subject not in band and not isinstance(subject, Story):
        others.insert(0, subject)
    return band, list({face.id: face for face in others}.values())


class Troupe:
    def __init__(self, happening: Happening, passage: Passage, view: View, light: str) -> None:
        self._happening, self._deck = happening, view.deck
        self._figures: list[Actor] = []
        self._likenesses: list[Likeness] = []
        self._effects = Effects()
        for side, cast in zip((-1, 1), _sides(happening, passage, view), strict=True):
            for face, slot in zip(cast, _slots(len(cast), side), strict=True):
                if _is_far_off(face, happening, view):
                    self._figures.append(Distant(view.deck, face, slot, light))
                elif isinstance(face, Hero | Enemy):
                    self._figures.append(Actor(view.deck, face, slot, light))
                else:
                    self._likenesses.append(Likeness(view.deck, face, slot))
        everyone: dict[str, Fighter | Likeness] = {
            each.face.id: each for each in self._likenesses
        } | {each.face.id: each for each in self._figures}
        self._subject = everyone.get(happening.face.id) or everyone.get(happening.card)
        is_own = passage.speaker in (passage.card, happening.card)
        self.speaker = self._subject if is_own else everyone.get(passage.speaker or "")
        if self.speaker and happening.occasion not in (Occasion.FALL, Occasion.DEFEAT):
            self._turn_to(self.speaker.slot.x)
        heroes = [each for each in self._figures if each.card in view.state.heroes]
        is_threatened = any(isinstance(each.face, Enemy) for each in self._figures)
        Armoury(view).pose(heroes, is_threatened=is_threatened)

    @property
    def busy(self) -> bool:
        fading = any(each.alpha.busy for each in self._likenesses)
        return fading or self._effects.busy or any(each.busy for each in self._figures)

    def _turn_to(self, x: float) -> None:
        for figure in self._figures:
            if figure.slot.x != x:
                figure.looks = 1 if x > figure.slot.x else -1

    def enter(self) -> None:
        """Whoever is new to the band walks on. The others are found there."""
        for likeness in self._likenesses:
            likeness.alpha.value = 0
            likeness.alpha.go((1, _WALK, smooth))
        subject, occasion = self._subject, self._happening.occasion
        if isinstance(subject, Fighter) and occasion in _ARRIVALS:
            subject.enter()
            subject.step.value = -220
            subject.step.go((0, _WALK, settle))
            subject.alpha.go((1, _WALK / 2, linear))
        elif isinstance(subject, Fighter):
            subject.puppet.play(Clip.REEL if occasion is Occasion.FALL else Clip.SHUDDER)

    def speak(self) -> None:
        if isinstance(speaker := self.speaker, Fighter) and not speaker.busy:
            speaker.hop(7, 0.3)

    def close(self) -> None:
        """At the last beat, what the scene is about comes to pass."""
        subject, band = self._subject, [each for each in self._figures if each.slot.x < _MIDDLE]
        match self._happening.occasion, subject:
            case Occasion.JOIN, Fighter() as ally:
                for figure in (ally, *band):
                    figure.puppet.play(Clip.REJOICE)
            case Occasion.FALL | Occasion.DEFEAT, Fighter() as fallen:
                self._fell(fallen)
                band[0].step.go((60, 0.9, smooth))
            case Occasion.TRANSFORM, Likeness() as folk:
                item = Likeness(self._deck, self._happening.face, folk.slot)
                item.alpha.value = 0
                item.alpha.go((1, _WALK, smooth))
                folk.alpha.go((1, _WALK, linear), (0, 0.1, linear))
                self._likenesses.append(item)
                self._effects.add(Sparks(item.rect.center, theme.GOLD, Rng(0, "scene"), 30, 190))
            case Occasion.DEED, _:
                band[0].puppet.play(Clip.SING)
                for figure in self._figures:
                    if figure.face in _quarry(self._happening, self._deck):
                        self._fell(figure)

    def _fell(self, figure: Fighter) -> None:
        """An enemy's fall is drawn to be seen for a moment, so here it reels and fades."""
        if isinstance(figure.face, Enemy):
            figure.puppet.play(Clip.REEL)
            figure.step.go((-70, _WALK, settle))
            figure.alpha.go((1, 0.4, linear), (0, _WALK, smooth))
            self._effects.add(Sparks(figure.rect.center, theme.CREAM, Rng(0, "scene"), 30, 190))
        else:
            figure.puppet.play(Clip.FALL)

    def update(self, seconds: float, *, is_calm: bool) -> None:
        for figure in self._figures:
            figure.update(seconds, is_calm=is_calm)
        for likeness in self._likenesses:
            likeness.alpha.update(seconds)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas, clock: float) -> None:
        for likeness in self._likenesses:
            likeness.draw(canvas, clock)
        for figure in self._figures:
            figure.draw_shadow(canvas)
        for figure in reversed(self._figures):
            figure.draw(canvas)
        if not canvas.is_calm:
            self._effects.draw(canvas)
