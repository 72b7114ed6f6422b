"""Checks that a deck opens with enough cards to do its first deed."""

from collections.abc import Iterator

from game.content.decks.problem import Problem
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards import wants
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Moment, Story, Way
from game.spellsaga.text.phrases import counted

_LOOSENS = fx.Targeted | fx.Hurt | fx.Chapter
# With no card to draw and no text that moves one, these never come.
_NEED_A_CARD = (Moment.PLAY, Moment.TRANSFORM, Moment.BATTLE, Moment.DEFEAT, Moment.HURT)


def shortages(deck: Deck) -> Iterator[Problem]:
    """Of a deck with no other problem. It is refused only if no play could find more cards."""
    starters = [card for card in deck.cards if card.start]
    opening = [card for card in deck.cards if card.chapter == 1 and not (card.start or card.aside)]
    armor = 1 + deck.hero.armor
    loose = max(0, len(opening) - armor)
    if any(map(_loosens, starters)) or (loose and any(map(_may_help, opening))):
        return
    needed = min(map(_cards_for, deck.opening.deed), default=1)
    if loose < needed:
        message = (
            f"the deck opens with too few cards: the armor takes {armor} of {len(opening)}, and "
            f"the story cannot go on without {counted(needed, 'other')}; add cards, or lower this"
        )
        yield Problem(message, card=deck.hero.id, field="armor")


def _cards_for(way: Way) -> int:
    return max(wants.toll(way), way.when in _NEED_A_CARD)


def _may_help(card: Card) -> bool:
    return isinstance(card, Enemy | Story) or _loosens(card)


def _loosens(card: Card) -> bool:
    effects = (effect for _, text in wants.texts(card) for effect in fx.unfolded(text))
    return any(isinstance(effect, _LOOSENS) for effect in effects)
