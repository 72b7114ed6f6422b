"""Where each card of the hand lies."""

from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.cards.faces import CARD
from game.spellsaga.cards.faces import Song
from game.spellsaga.rules.secrecy import View
from game.ui.theme import STAGE, Point

_BAND = 140
_WIDE = (200, 65)
_TIGHTEST = 14


class Held(NamedTuple):
    card: str
    rect: FRect
    covered: bool = False  # by the next card


def band(text_size: float = 1) -> FRect:
    """The foot of the stage, which is the hand's alone."""
    height = round(_BAND * text_size)
    return FRect(0, STAGE.bottom - height, STAGE.w, height)


def wide_card(text_size: float = 1) -> Point:
    """The size at which a card outside the hand can be read, as in the Action pile."""
    return round(_WIDE[0] * text_size), round(_WIDE[1] * text_size)


def arrange(view: View, text_size: float = 1) -> list[Held]:
    """From the lowest card to the topmost."""
    deck, area = view.deck, band(text_size).inflate(-16, 0)
    hand = sorted(
        view.state.hand, key=lambda c: (deck[c].kind == "enemy", isinstance(deck[c], Song))
    )
    trophies = sum(deck[card].kind == "enemy" for card in hand)
    others = len(hand) - trophies
    step = int(area.w - CARD[0] * (others + 1)) // max(1, trophies - 1)
    if len(hand) * CARD[0] <= area.w or trophies < 2 or step < _TIGHTEST:
        pace = min(CARD[0] + 6, (area.w - CARD[0]) / max(1, len(hand) - 1))
        first = (area.w - CARD[0] - pace * (len(hand) - 1)) / 2
        lefts = [round(first + pace * n) for n in range(len(hand))]
    else:
        lefts = [CARD[0] * n for n in range(others)]
        lefts += [CARD[0] * others + step * n for n in range(trophies)]
    rects = [FRect((area.x + left, area.bottom - 6 - CARD[1]), CARD) for left in lefts]
    return [
        Held(card, rect, after is not None and after.x - rect.x < CARD[0] - 2)
        for card, rect, after in zip_longest(hand, rects, rects[1:])
    ]
