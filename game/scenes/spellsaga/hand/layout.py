"""Where each card of the hand lies: in one row while they fit, and then in two.

No card overlaps another, so whatever shows of a card is the whole of its rect. A stacked trophy's
is only its edge.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.spellsaga.cards.terms import CardType
from game.spellsaga.rules.secrecy import View
from game.ui.theme import STAGE, Point

KINDS = (
    CardType.STORY,
    CardType.HERO,
    CardType.ITEM,
    CardType.SONG,
    CardType.FOLK,
    CardType.PLACE,
    CardType.ENEMY,
)
_BAND = 140
_WIDE = (200, 65)
_NARROWEST_TALL, _WIDEST_TALL = 126, 140
_MARGIN, _GAP = 4, 4
_EDGE = 20  # of a trophy under the next
_MOST_EDGES = 420


class Held(NamedTuple):
    card: str
    rect: FRect
    covered: bool = False  # by the next trophy


def band(text_size: float = 1) -> FRect:
    """The foot of the stage, which is the hand's alone."""
    height = round(_BAND * text_size)
    return FRect(0, STAGE.bottom - height, STAGE.w, height)


def wide_card(text_size: float = 1) -> Point:
    """The size at which a card outside the hand can be read, as in the Action pile."""
    return round(_WIDE[0] * text_size), round(_WIDE[1] * text_size)


def trophies(view: View) -> list[str]:
    return [card for card in view.state.hand if view.deck[card].kind is CardType.ENEMY]


def grouped(view: View) -> list[str]:
    """By kind, and then as they came, so that a new card moves few others."""
    return sorted(view.state.hand, key=lambda card: KINDS.index(view.deck[card].kind))


def arrange(view: View, text_size: float = 1) -> list[Held]:
    hand = grouped(view)
    if not hand:
        return []
    area = band(text_size).inflate(-2 * _MARGIN, -4)
    stacked = trophies(view)[:-1]
    edge = min(_EDGE, _MOST_EDGES / max(1, len(stacked)))
    edges, whole = edge * len(stacked), len(hand) - len(stacked)

    def width(count: int, taken: float = 0) -> int:
        return max(1, int((area.w - taken + _GAP) / count - _GAP))

    if whole == 1 or width(whole, edges) >= _NARROWEST_TALL * text_size:
        rows: Sequence[list[str]] = [hand]
        size = min(width(whole, edges), round(_WIDEST_TALL * text_size)), area.h
    else:
        fits = {n: min(width(n), width(whole - n, edges)) for n in range(whole - 1, 0, -1)}
        upper = max(fits, key=fits.__getitem__)
        rows = hand[:upper], hand[upper:]
        size = min(fits[upper], round(_WIDE[0] * text_size)), (area.h - _GAP) // 2
    found = []
    for index, row in enumerate(rows):
        x, y = 0.0, area.y + index * (size[1] + _GAP)
        for card in row:
            is_under = card in stacked
            found.append(Held(card, FRect(x, y, edge if is_under else size[0], size[1]), is_under))
            x += edge if is_under else size[0] + _GAP
    left = round(area.centerx - max(each.rect.right for each in found) / 2)
    return [each._replace(rect=each.rect.move(left, 0)) for each in found]
