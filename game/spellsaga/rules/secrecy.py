"""What the player knows of the face-down cards, the odds that follow, and guesses that fit.

A card that was seen as it cycled is followed wherever it goes, until a shuffle. An unknown card can
lie in any face-down position that took part in the shuffle that hid it, or in a later one. So a
position is written `?N`, after its last shuffle, and `unknown` keeps only each card's first.

That forgets one thing: that a card lay outside the deck during a shuffle between those two. Then
the odds are close rather than exact, and still never rule out the truth.
"""

from collections import Counter

from game.core.rng import MAX_SEED, Rng
from game.spellsaga.cards.deck import Deck
from game.spellsaga.rules.state import FACE_DOWN, State
from game.spellsaga.rules.tableau import Tableau

_UNKNOWN = "?"


class View(Tableau):
    """A table whose state has no seed, and hides each card that the player cannot place."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.deck, self.state) == (other.deck, other.state)


def is_known(card: str) -> bool:
    """Of an entry in a view's face-down pile."""
    return not card.startswith(_UNKNOWN)


def observe(deck: Deck, state: State) -> View:
    seen, unknown = state.copy(), state.unknown
    seen.seed = 0
    for zone in FACE_DOWN:
        pile = seen.pile(zone)
        pile[:] = [f"{_UNKNOWN}{unknown[card][1]}" if card in unknown else card for card in pile]
    seen.unknown = {card: (unknown[card][0], 0) for card in sorted(unknown)}
    return View(deck, seen)


def sample(view: View, rng: Rng) -> State:
    """Every arrangement that fits is equally likely."""
    state = view.state.copy()
    state.seed = rng.below(MAX_SEED)
    piles = [state.pile(zone) for zone in FACE_DOWN]
    gaps = sorted(
        (int(card[1:]), number, index)
        for number, pile in enumerate(piles)
        for index, card in enumerate(pile)
        if not is_known(card)
    )
    waiting = sorted(((since, card) for card, (since, _) in state.unknown.items()), reverse=True)
    pool: list[tuple[int, str]] = []
    for shuffle, number, index in gaps:
        while waiting and waiting[-1][0] <= shuffle:
            pool.append(waiting.pop())
        since, card = pool.pop(rng.below(len(pool)))
        piles[number][index] = card
        state.unknown[card] = since, shuffle
    return state


def chances(view: View, positions: list[str]) -> dict[str, float]:
    """For each card, the chance that it is among these entries of the face-down piles."""
    state, wanted = view.state, Counter(positions)
    found = {card: 1.0 for card in wanted if is_known(card)}
    gaps = Counter(card for zone in FACE_DOWN for card in state.pile(zone) if not is_known(card))
    unplaced = dict.fromkeys(state.unknown, 1.0)
    for gap in sorted(gaps, key=lambda gap: int(gap[1:])):
        pool = [card for card in unplaced if state.unknown[card][0] <= int(gap[1:])]
        size = round(sum(unplaced[card] for card in pool))
        for card in pool:
            if share := unplaced[card] * wanted[gap] / size:
                found[card] = found.get(card, 0) + share
            unplaced[card] *= 1 - gaps[gap] / size
    return found


def cut_odds(view: View, least: int, spent: int = 0) -> float:
    """The chance that a cut shows `least` or more, once `spent` Source has gone under the deck."""
    cards = view.state.deck + view.state.source[:spent]
    if not cards:
        return float(least == 0)
    likelihood = chances(view, cards).items()
    return sum(p for card, p in likelihood if (view.deck[card].cost or 0) >= least) / len(cards)
