"""A hero or an enemy on the stage: where its puppet stands, and how it comes and goes."""

import math
from collections import deque

import pygame
from pygame import FRect, Surface

from game.scenes.spellsaga.battle.layout import GROUND, Slot
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.tween import Easing, Tween, linear, mix, settle, smooth
from game.ui.rigs.clips import Clip
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import Anchor, Plan
from game.ui.theme import Point

_AURA = 24
_LONGEST_POSE = 0.03  # seconds
_ALLOWANCE = 10_000  # pixels that it may turn smoothly in a frame

Leg = tuple[float, float, Easing]  # a value to reach, in so many seconds


class Glide:
    """A number that travels from wherever it is."""

    def __init__(self, value: float = 0) -> None:
        self.value = self._start = value
        self._legs: deque[tuple[float, Tween]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._legs)

    def go(self, *legs: Leg) -> None:
        self._start = self.value
        self._legs = deque((end, Tween(seconds, easing)) for end, seconds, easing in legs)

    def update(self, seconds: float) -> None:
        if self._legs:
            end, tween = self._legs[0]
            tween.update(seconds)
            self.value = mix(self._start, end, tween.value)
            if tween.done:
                self._start = self._legs.popleft()[0]


class Fighter:
    """`facing` is 1 to the right, and `step` is measured that way."""

    def __init__(
        self, deck: Deck, card: str, face: Card, facing: int, slot: Slot, stature: float, light: str
    ) -> None:
        self.deck, self.card, self.facing, self.slot = deck, card, facing, slot
        self.stature, self._light = stature, light
        self._unposed = 0.0
        self.x, self.alpha = Glide(slot.x), Glide(1)
        self.step, self.lift, self.flash = (Glide() for _ in range(3))
        self.broken = False  # felled, though its card has yet to leave
        self.wear(face)

    def wear(self, face: Card) -> None:
        self.face, self.puppet = face, self._puppet(face)
        self.puppet.place(self._offset)

    def _puppet(self, face: Card) -> Puppet:
        figure, size = gallery.figure(self.deck, face), self.slot.size * self.stature
        return Puppet(figure.lit(self._light), self.facing, (self.slot.x, GROUND), size)

    @property
    def _offset(self) -> Point:
        if self.puppet.rig.acting.plan is Plan.ROOTED:
            return 0, 0
        return self.facing * self.step.value, -self.lift.value

    @property
    def home(self) -> FRect:
        """Its body, at rest."""
        return self.puppet.bounds.move(self.slot.x - self.puppet.home[0], 0)

    @property
    def rect(self) -> FRect:
        return self.puppet.bounds.move(self._offset)

    @property
    def reach(self) -> FRect:
        """Where a click means this one and not its neighbour."""
        home = self.home
        return FRect(around(home.center, min(home.w, self.slot.room), home.h))

    @property
    def chest(self) -> Point:
        return self.puppet.socket(Anchor.CHEST)

    @property
    def hand(self) -> Point:
        return self.puppet.socket(Anchor.HAND)

    @property
    def _glides(self) -> tuple[Glide, ...]:
        return self.x, self.alpha, self.step, self.lift, self.flash

    @property
    def busy(self) -> bool:
        return self.puppet.player.busy or any(glide.busy for glide in self._glides)

    @property
    def is_down(self) -> bool:
        return self.puppet.player.clip is Clip.FALL

    def take(self, slot: Slot) -> None:
        self.slot, self.puppet.size = slot, slot.size * self.stature
        self.x.go((slot.x, 0.35, smooth))

    def enter(self) -> None:
        self.puppet.strays = {}
        self.broken, self.step.value, self.alpha.value = False, -320, 0
        self.puppet.place(self._offset)
        self.puppet.play(Clip.ENTER)
        self.step.go((0, 0.4, settle))
        self.alpha.go((1, 0.25, linear))

    def leave(self) -> None:
        self.step.go((-240, 0.55, smooth))
        self.alpha.go((0, 0.5, smooth))

    def collapse(self) -> float:
        """Falls, lies a moment and fades. Returns the time until it is down."""
        seconds = self.puppet.play(Clip.FALL)
        self.alpha.go((1, seconds + 0.35, linear), (0, 0.4, smooth))
        return seconds

    def vanish(self) -> None:
        self.alpha = Glide(0)

    def hop(self, height: float, seconds: float) -> None:
        self.lift.go(
            (height, seconds / 2, lambda t: t * (2 - t)), (0, seconds / 2, lambda t: t * t)
        )

    def blink(self, seconds: float = 0.12) -> None:
        self.flash.value = 0.7
        self.flash.go((0, seconds, linear))

    def flinch(self, force: float) -> None:
        self.blink()
        self.puppet.play(Clip.REEL, force=force)
        driven = -30 * force / self.puppet.rig.acting.weight
        self.step.go((driven, 0.1, settle), (driven, 0.14, linear), (0, 0.22, smooth))

    def recover(self) -> None:
        """It hops home once its blow has followed through."""
        self.step.go((self.step.value, 0.1, linear), (0, 0.28, smooth))
        self.lift.go((0, 0.15, smooth))

    def update(
        self, seconds: float, *, is_calm: bool, is_due: bool = True, is_rough: bool = False
    ) -> None:
        """Unless it `is_due`, it may hold its pose for a frame."""
        puppet, was_busy = self.puppet, self.busy
        for glide in self._glides:
            glide.update(seconds)
        puppet.allowance = 0 if is_rough and (was_busy or not is_due) else _ALLOWANCE
        self._unposed += seconds
        if is_due or self._unposed >= _LONGEST_POSE or was_busy != self.busy:
            seconds, self._unposed = self._unposed, 0
            puppet.home, puppet.player.is_calm = (self.x.value, GROUND), is_calm
            puppet.update(seconds, self._offset)

    def draw_shadow(self, canvas: Canvas) -> None:
        if self.puppet.strays:
            return
        shadow = around((self.rect.centerx, GROUND - 2), self.home.w * 1.5, 58)
        size = canvas.pixels(shadow.w), canvas.pixels(shadow.h)

        def make() -> Surface:
            faint = pictures.scaled("ui/glow", size, "#000000b3")
            faint.blit(faint.copy(), (0, 0))  # twice, for a broader core
            return faint

        canvas.stamp(canvas.cached(("shadow", size), make), shadow.center, self.alpha.value)

    def draw_aura(self, canvas: Canvas, colour: str, alpha: float) -> None:
        def make() -> Surface:
            home, (body, area) = self.home, self._puppet(self.face).snapshot(0.5)
            small = pictures.blank((round(home.w / 2) + 2 * _AURA, round(home.h / 2) + 2 * _AURA))
            x, y = _AURA + (area.x - home.x) / 2, _AURA + (area.y - home.y) / 2
            for turn in range(8):
                small.blit(body, (x + 3 * math.cos(turn * 0.8), y + 3 * math.sin(turn * 0.8)))
            small = pygame.transform.box_blur(pygame.transform.box_blur(small, 3), 3)
            small.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
            small.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.smoothscale_by(small, 2 * canvas.scale)

        key = self.deck, "aura", self.face.id, self.home.size, colour
        canvas.piecemeal(lambda: canvas.stamp(canvas.cached(key, make), self.rect.center, alpha))

    def draw(self, canvas: Canvas) -> None:
        self.puppet.alpha, self.puppet.flash = self.alpha.value, self.flash.value
        self.puppet.draw(canvas)
