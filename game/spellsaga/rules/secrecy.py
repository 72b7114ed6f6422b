"""What the player knows of the face-down cards, the odds that follow, and guesses that fit.

A card that was seen as it cycled is followed wherever it goes, until a shuffle. An unknown card can
lie in any face-down position that took part in the shuffle that hid it, or in a later one. So a
position is written `?N`, after its last shuffle, and `unknown` keeps only each card's first.

That forgets one thing: that a card lay outside the deck during a shuffle between those two. Then
the odds are close rather than exact, and still never rule out the truth.
"""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter

from msgspec import msgpack

from game.core.rng import MAX_SEED, Rng
from game.spellsaga.cards.deck import Deck
from game.spellsaga.rules.state import FACE_DOWN, State
from game.spellsaga.rules.tableau import Tableau

_UNKNOWN = "?"
# What is face down, and the counts that only the engine reads.
_UNSEEN = {"seed", "rolls", "serial", "actions", "unknown", *FACE_DOWN}
_open_fields = attrgetter(*(field for field in State.__struct_fields__ if field not in _UNSEEN))
_encode = msgpack.Encoder().encode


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


def position_key(state: State) -> bytes:
    """The same for states that differ only in their face-down cards.

    Whatever is worked out from the open cards can be kept under it.
    """
    drawn = state.drawn and [_UNKNOWN if card in state.unknown else card for card in state.drawn]
    return _encode((_open_fields(state), len(state.source), len(state.armor), drawn))


def sample(view: View, rng: Rng) -> State:
    return next(samples(view, rng))


def samples(view: View, rng: Rng) -> Iterator[State]:
    """Without end. Every arrangement that fits is equally likely."""
    gaps = sorted(
        (int(card[1:]), number, index)
        for number, zone in enumerate(FACE_DOWN)
        for index, card in enumerate(view.state.pile(zone))
        if not is_known(card)
    )
    hidden = sorted((since, card) for card, (since, _) in view.state.unknown.items())
    while True:
        state = view.state.copy()
        state.seed = rng.below(MAX_SEED)
        piles = [state.pile(zone) for zone in FACE_DOWN]
        waiting = hidden[::-1]
        pool: list[tuple[int, str]] = []
        for shuffle, number, index in gaps:
            while waiting and waiting[-1][0] <= shuffle:
                pool.append(waiting.pop())
            since, card = pool.pop(rng.below(len(pool)))
            piles[number][index] = card
            state.unknown[card] = since, shuffle
        yield state


def transplanted(state: State, origin: State, world: State) -> State:
    """What `world` would have become by the actions that made `state` of `origin`.

    The two are samples of one view, and those actions have shown no card and drawn on no chance.
    """
    names: dict[str, str] = {}
    for zone in FACE_DOWN:
        names.update(zip(origin.pile(zone), world.pile(zone), strict=True))
    twin = state.copy()
    twin.seed, twin.unknown = world.seed, world.unknown.copy()
    for zone in FACE_DOWN:
        pile = twin.pile(zone)
        pile[:] = map(names.get, pile, pile)
    return twin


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
