"""The checks of meaning: what the engine relies on, and what would puzzle an author."""

from collections.abc import Collection, Sequence

from game.content.decks.problem import Problem
from game.spellsaga.cards import Card
from game.spellsaga.deck import Deck


def problems(deck: Deck) -> list[Problem]:
    return problems_of_part(deck.cards, deck.by_id)


def problems_of_part(cards: Sequence[Card], ids: Collection[str] | None) -> list[Problem]:
    return []
