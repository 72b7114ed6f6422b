"""A hero or an enemy on the stage: a cut-out figure that breathes, leans, leaps and flinches."""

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
from game.ui.theme import Point

_FEET = 0.97
_SOLID = 40  # fainter than this is a figure's glow, and no part of its body
_MOST_BANDS = 80
_BLURRED_SPEED = 1100
_AURA = 14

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
    """`facing` is 1 to the right, and `step` and `lean` are measured that way."""

    def __init__(self, deck: Deck, card: str, face: Card, facing: int, slot: Slot) -> None:
        self.deck, self.card, self.facing, self.slot = deck, card, facing, slot
        self.stature = 1.0
        self.x, self.alpha = Glide(slot.x), Glide(1)
        self.step, self.lift, self.lean, self.crouch, self.flash = (Glide() for _ in range(5))
        self.broken = False  # felled, though its card has yet to leave
        self._speed = 0.0
        self._clock = slot.x  # so that no two breathe together
        self.wear(face)

    def wear(self, face: Card) -> None:
        self.face, whole = face, gallery.figure(self.deck, face)
        bounds = whole.get_bounding_rect(_SOLID) or whole.get_rect()
        self.picture = whole.subsurface(bounds)
        unit = max(whole.size)
        self._shape = bounds.w / unit, bounds.h / unit
        self._sole = (bounds.bottom - _FEET * whole.height) / unit

    @property
    def home(self) -> FRect:
        """Its body, at rest."""
        size = self.slot.size * self.stature
        rect = FRect(0, 0, self._shape[0] * size, self._shape[1] * size)
        rect.midbottom = self.slot.x, GROUND + self._sole * size
        return rect

    @property
    def rect(self) -> FRect:
        x = self.x.value - self.slot.x + self.facing * self.step.value
        return self.home.move(x, -self.lift.value)

    @property
    def reach(self) -> FRect:
        """Where a click means this one and not its neighbour."""
        home = self.home
        return FRect(around(home.center, min(home.w, self.slot.room), home.h))

    @property
    def chest(self) -> Point:
        rect = self.rect
        return rect.centerx, rect.y + rect.h * 0.45

    @property
    def hand(self) -> Point:
        return self.chest[0] + self.facing * self.rect.w * 0.35, self.chest[1]

    @property
    def _glides(self) -> tuple[Glide, ...]:
        return self.x, self.alpha, self.step, self.lift, self.lean, self.crouch, self.flash

    @property
    def busy(self) -> bool:
        return any(glide.busy for glide in self._glides)

    def take(self, slot: Slot) -> None:
        self.slot = slot
        self.x.go((slot.x, 0.35, smooth))

    def enter(self) -> None:
        self.broken, self.step.value, self.alpha.value, self.lean.value = False, -320, 0, 30
        self.step.go((0, 0.45, settle))
        self.alpha.go((1, 0.25, linear))
        self.lean.go((-16, 0.35, smooth), (0, 0.25, smooth))

    def leave(self) -> None:
        self.step.go((-240, 0.55, smooth))
        self.alpha.go((0, 0.5, smooth))

    def collapse(self) -> None:
        self.lean.go((-70, 0.5, settle))
        self.crouch.go((0.3, 0.6, settle))
        self.alpha.go((1, 0.3, linear), (0, 0.5, smooth))

    def hop(self, height: float, seconds: float) -> None:
        self.lift.go(
            (height, seconds / 2, lambda t: t * (2 - t)), (0, seconds / 2, lambda t: t * t)
        )

    def blink(self, seconds: float = 0.2) -> None:
        self.flash.value = 1
        self.flash.go((0, seconds, linear))

    def flinch(self, force: float) -> None:
        self.blink()
        self.lean.value = -0.5 * force
        self.step.go((-force, 0.1, settle), (0, 0.35, smooth))
        self.lean.go((-force, 0.08, settle), (0, 0.35, smooth))

    def recover(self) -> None:
        for glide in (self.step, self.lean, self.crouch):
            glide.go((0, 0.32, smooth))
        self.lift.go((0, 0.15, smooth))

    def update(self, seconds: float) -> None:
        before = self.step.value
        self._clock += seconds
        for glide in self._glides:
            glide.update(seconds)
        self._speed = (self.step.value - before) / seconds if seconds else 0

    def draw_shadow(self, canvas: Canvas) -> None:
        shadow = around((self.rect.centerx, GROUND - 2), self.home.w * 1.5, 58)
        size = canvas.pixels(shadow.w), canvas.pixels(shadow.h)

        def make() -> Surface:
            faint = pictures.scaled("ui/glow", size, "#000000b3")
            faint.blit(faint.copy(), (0, 0))  # twice, for a broader core
            return faint

        canvas.stamp(canvas.cached(("shadow", size), make), shadow.center, self.alpha.value)

    def draw_aura(self, canvas: Canvas, colour: str, alpha: float) -> None:
        def make() -> Surface:
            home = self.home
            small = pictures.blank((round(home.w / 2) + 2 * _AURA, round(home.h / 2) + 2 * _AURA))
            body = pygame.transform.smoothscale(self.picture, (home.w / 2, home.h / 2))
            for turn in range(8):
                small.blit(
                    body, (_AURA + 3 * math.cos(turn * 0.8), _AURA + 3 * math.sin(turn * 0.8))
                )
            small = pygame.transform.box_blur(pygame.transform.box_blur(small, 3), 3)
            small.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
            small.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return pygame.transform.smoothscale_by(small, 2 * canvas.scale)

        key = self.deck, "aura", self.face.id, self.home.size, colour
        canvas.stamp(canvas.cached(key, make), self.rect.center, alpha)

    def draw(self, canvas: Canvas) -> None:
        body, rect = self._sized(canvas, white=False), self.rect
        if abs(self._speed) > _BLURRED_SPEED and not canvas.is_calm:
            for lag, alpha in ((0.036, 0.14), (0.018, 0.3)):
                ghost = rect.move(-self.facing * self._speed * lag, 0)
                self._draw_bent(canvas, body, ghost, alpha * self.alpha.value)
        self._draw_bent(canvas, body, rect, self.alpha.value)
        if self.flash.value > 0 and not canvas.is_calm:
            white = self._sized(canvas, white=True)
            self._draw_bent(canvas, white, rect, self.flash.value * self.alpha.value)

    def _sized(self, canvas: Canvas, *, white: bool) -> Surface:
        size = canvas.pixels(self.home.w), canvas.pixels(self.home.h)

        def make() -> Surface:
            surface = pygame.transform.smoothscale(self.picture, size)
            if white:
                surface.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
            return surface

        return canvas.cached((self.deck, "fighter", self.face.id, size, white), make)

    def _draw_bent(self, canvas: Canvas, body: Surface, rect: FRect, alpha: float) -> None:
        """Sliding bands of one picture bends it on its feet, with nothing to rotate or rescale."""
        width, height = body.size
        breath = 0 if canvas.is_calm else 0.009 * (1 + math.sin(self._clock * 2.1))
        squat = round(height * (1 - self.crouch.value - breath))
        lean = self.facing * self.lean.value * canvas.scale * rect.h / 280
        bands = max(1, min(_MOST_BANDS, max(abs(height - squat), round(abs(lean)))))
        left, foot = canvas.to_pixels(rect.bottomleft)
        body.set_alpha(round(255 * max(0, min(1, alpha))))
        for band in range(bands):
            top, bottom = squat * band // bands, squat * (band + 1) // bands
            at = left + round(lean * (1 - band / bands)), foot - squat + top
            canvas.surface.blit(body, at, (0, height * band // bands, width, bottom - top))
