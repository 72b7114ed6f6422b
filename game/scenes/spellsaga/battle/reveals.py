"""Effects that tell the player something: numbers, notices, and cards that turn over."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import FRect, Surface

from game.scenes.spellsaga.cards import faces, gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui import theme
from game.ui.drawing import pictures, text
from game.ui.drawing.canvas import PLAQUE, Align, Canvas, around
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Tween, clamp, mix, overshoot, settle, smooth
from game.ui.theme import Point

_CARD_ZOOM = 4
TURNING = 0.28  # seconds


class Shout(Effect):
    """A number or a word that springs up, outlined to stand out from anything."""

    def __init__(
        self, words: str, at: Point, colour: str, size: float = 26, seconds: float = 0.95
    ) -> None:
        self.tween = Tween(seconds)
        self._words, self._style = words, theme.NUMBER.sized(size).coloured(colour)
        room = theme.STAGE.inflate(-text.width(words, self._style) - 20, 0)
        self._at = clamp(at[0], room.left, room.right), max(at[1], 160)

    def draw(self, canvas: Canvas) -> None:
        age = self.tween.progress
        made = canvas.cached(("shout", self._words, self._style), lambda: self._outlined(canvas))
        if swell := (1 - clamp(age * 7)) / 2:
            made = pygame.transform.scale_by(made, 1 + swell)
        canvas.stamp(made, (self._at[0], self._at[1] - 30 * settle(age)), 4 * (1 - age))

    def _outlined(self, canvas: Canvas) -> Surface:
        style = self._style
        ink = text.render(self._words, style.coloured(theme.NIGHT), canvas.scale)
        line = canvas.pixels(1 + style.size / 22)
        surface = pictures.blank((ink.width + 2 * line, ink.height + 2 * line))
        for step in range(12):
            angle = math.tau * step / 12
            surface.blit(
                ink, (round(line * (1 + math.cos(angle))), round(line * (1 + math.sin(angle))))
            )
        surface.blit(text.render(self._words, style, canvas.scale), (line, line))
        return surface


class Notice(Effect):
    """A prize or a penalty."""

    def __init__(self, title: str, words: str, colour: str, at: Point, width: float) -> None:
        self.tween = Tween(3.2)
        self._title, self._words, self._colour = title, words, colour
        self._rect = around(at, width, text.height(words, theme.BODY, width - 36) + 58)

    def draw(self, canvas: Canvas) -> None:
        alpha = self.tween.visibility(0.25)
        rect = self._rect.move(0, 24 * (1 - overshoot(alpha)))
        canvas.halo(rect, self._colour, 12, alpha * 0.7)
        canvas.skin(PLAQUE, rect, alpha=alpha)
        style, at = theme.LABEL.sized(18).coloured(self._colour), (rect.centerx, rect.y + 24)
        canvas.text(self._title, style, at, Align.CENTRE, room=rect.w - 24, alpha=alpha)
        column = rect.inflate(-36, 0).move(0, 42)
        canvas.paragraph(self._words, theme.BODY, column, Align.CENTRE, alpha)


def card_picture(deck: Deck, face: Card) -> Surface:
    """A card with no words, as one surface that can be turned or broken."""
    size = faces.CARD[0] * _CARD_ZOOM, faces.CARD[1] * _CARD_ZOOM
    surface = pictures.blank(size)
    window = pictures.covering(gallery.picture(deck, face), (78 * _CARD_ZOOM, 68 * _CARD_ZOOM))
    surface.blit(window, (2 * _CARD_ZOOM, 2 * _CARD_ZOOM))
    surface.blit(pictures.scaled(f"spell/frame-{face.kind}", size), (0, 0))
    return surface


@dataclass(eq=False)
class Reveal(Effect):
    """A card that turns face up as it grows from `start` to `rect`, stays, and may fly `away`."""

    deck: Deck
    face: Card
    start: FRect
    rect: FRect
    seconds: float
    _: KW_ONLY
    back: str = "spell/back"
    glow: str = theme.GOLD
    value: int | None = None
    suspense: float = 0  # the seconds for which it first hangs face down
    away: FRect | None = None
    then: Callable[[], None] | None = None

    def __post_init__(self) -> None:
        self.tween = Tween(self.seconds)

    def finish(self) -> None:
        if self.then:
            self.then()

    def draw(self, canvas: Canvas) -> None:
        elapsed = self.tween.progress * self.seconds
        coming, going = clamp(elapsed / TURNING), clamp(1 - (self.seconds - elapsed) / 0.4)
        rect = _between(self.start, self.rect, settle(coming))
        if self.suspense:
            coming = clamp((elapsed - self.suspense) / TURNING)
            if not (coming or canvas.is_calm):
                rect = rect.move(5 * elapsed / self.suspense * math.sin(elapsed * 55), 0)
        if self.away and going:
            rect = _between(rect, self.away, smooth(going))
        if coming < 0.5:
            picture = pictures.original(self.back)
        else:
            key = self.deck, "card", self.face.id
            picture = canvas.cached(key, lambda: card_picture(self.deck, self.face))
        is_still = rect == self.rect and coming == 1
        if is_still:
            canvas.halo(rect, self.glow, 16)
        size = canvas.pixels(rect.w * abs(math.cos(math.pi * coming))), canvas.pixels(rect.h)
        if is_still:
            shown = canvas.cached(
                (picture, size), lambda: pygame.transform.smoothscale(picture, size)
            )
        else:
            shown = pygame.transform.scale(picture, size)  # unfiltered, which motion hides
        canvas.stamp(shown, rect.center)
        if is_still:
            self._draw_words(canvas, rect)

    def _draw_words(self, canvas: Canvas, rect: FRect) -> None:
        style = theme.STRONG.sized(max(theme.SMALLEST, round(rect.w / 9)))
        lines = text.wrap(self.face.name, style, rect.w - 10)[:2]
        for row, line in enumerate(lines):
            y = rect.y + rect.h * 0.81 + style.size * 1.15 * (row - (len(lines) - 1) / 2)
            canvas.text(line, style, (rect.centerx, y), Align.CENTRE)
        if self.value is not None:
            faces.draw_rank(canvas, self.value, (rect.x + 14, rect.y + 14), 72)


def _between(start: FRect, end: FRect, share: float) -> FRect:
    if share >= 1:
        return end
    return FRect([mix(one, other, share) for one, other in zip(start, end, strict=True)])
