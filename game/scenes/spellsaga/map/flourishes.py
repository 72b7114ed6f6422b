"""Cards that show for a moment and are gone."""

import math

from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.map.layout import CENTRE
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.spellsaga.rules.state import Zone
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Align, Canvas, around
from game.ui.motion.effects import Effect
from game.ui.motion.tween import Tween, mix, overshoot, smooth
from game.ui.theme import Point

_FLYING = (44, 60)


class Flight(Effect):
    """A card on its way to a pile. With no `face` it is face down."""

    def __init__(self, deck: Deck, face: Card | None, start: Point, end: Point, to: Zone) -> None:
        self.tween = Tween(0.45, smooth)
        self._deck, self._face, self._start, self._end, self._to = deck, face, start, end, to

    def draw(self, canvas: Canvas) -> None:
        share, start, end = self.tween.value, self._start, self._end
        y = mix(start[1], end[1], share) + 40 * math.sin(math.pi * share)
        rect = around((mix(start[0], end[0], share), y), *_FLYING)
        alpha = min(1, 5 * (1 - share))
        if self._face:
            faces.draw_plain(canvas, self._deck, self._face, rect, alpha=alpha)
        else:
            faces.draw_back(canvas, rect, self._to, alpha)


class Showing(Effect):
    """Cards held up in the middle of the map, with a verdict."""

    def __init__(
        self,
        deck: Deck,
        cards: list[Card],
        words: str,
        colour: str,
        seconds: float,
        suspense: float = 0,
    ) -> None:
        """For the first `suspense` seconds the cards are face down, and there is no verdict."""
        self.tween, self._turns_at = Tween(seconds), suspense / seconds
        self._deck, self._cards, self._words, self._colour = deck, cards[:6], words, colour

    def draw(self, canvas: Canvas) -> None:
        alpha = self.tween.visibility(0.18)
        x, y = CENTRE[0], CENTRE[1] + 24 * (1 - overshoot(alpha))
        plate = around((x, y), max(260, 88 * len(self._cards) + 24), 168)
        canvas.halo(plate, "#000000", 20, alpha)
        canvas.skin(PLAQUE, plate, alpha=alpha)
        if self.tween.progress < self._turns_at:
            faces.draw_back(canvas, around((x, y - 16), *faces.CARD), alpha=alpha)
            return
        if alpha > 0.5:
            for index, face in enumerate(self._cards):
                at = x + 88 * (index - (len(self._cards) - 1) / 2), y - 16
                faces.draw_card(canvas, self._deck, face, around(at, *faces.CARD))
        style = theme.STRONG.coloured(self._colour)
        canvas.text(self._words, style, (x, plate.bottom - 22), Align.CENTRE, alpha=alpha)
