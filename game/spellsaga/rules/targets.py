"""Which cards an effect can act on, and whether a cost can be paid."""

from collections.abc import Iterable
from typing import assert_never

from game.spellsaga.cards import effects
from game.spellsaga.cards.effects import Cost, Targeted
from game.spellsaga.cards.faces import Enemy, Folk, Item, Place, Song
from game.spellsaga.cards.terms import Cards, Pile
from game.spellsaga.rules import circle, entering, piles
from game.spellsaga.rules.tableau import Tableau

_HAND, _DECK = Pile.HAND, Pile.DECK
_NAMED = (Pile.THIS, Pile.IT)


def is_in_sight(table: Tableau, card: str) -> bool:
    state = table.state
    return card in state.arrived or any(card in pile for pile in state.open_piles)


def is_search(table: Tableau, cards: Cards) -> bool:
    """A card that is named and cannot be seen is looked for in the deck."""
    if cards.pile is None:
        return cards.card is not None and not is_in_sight(table, cards.card)
    return cards.pile is _DECK


def candidates(table: Tableau, effect: Targeted, this: str, it: str | None = None) -> list[str]:
    """Text that names a pile means the other cards there."""
    cards, state = effect.cards, table.state
    if is_search(table, cards):
        # Sorted, because the deck's order is secret.
        found = sorted(table.among(state.deck, cards, this))
    elif cards.pile is None:
        found = [cards.card] if cards.card else []
    elif cards.pile in _NAMED:
        found = [card for card in table.select(cards, this, it) if _is_at_hand(table, card)]
    else:
        found = table.select(cards, this, it)
        if this in found and cards.pile not in (Pile.HERE, Pile.FARTHEST):
            found.remove(this)
    if cards.pile is _HAND and type(effect) is effects.Cycle:
        return found  # the commonest cost, and any card of the hand suits it
    return [card for card in found if suits(table, effect, card)]


def _is_at_hand(table: Tableau, card: str) -> bool:
    state = table.state
    return card not in state.unknown and (is_in_sight(table, card) or card in state.deck)


def suits(table: Tableau, effect: Targeted, card: str) -> bool:
    state = table.state
    if type(effect) is effects.Cycle:
        return piles.can_leave(table, card, with_rooms=True)
    if type(effect) is effects.Counters:
        return card in state.arrived
    if type(effect) is effects.Drift:
        return len(state.circle) > 2 and table.is_on_map(card)
    match effect:
        case effects.Take():
            return card not in state.hand and piles.can_leave(table, card, with_rooms=False)
        case effects.Ready():
            return card in state.items and card in state.flipped
        case effects.Mend():
            return card in state.wounds
        case effects.Banish():
            return card not in state.aside and piles.can_leave(table, card, with_rooms=False)
        case effects.Stack() | effects.Shuffle():
            return piles.can_leave(table, card, with_rooms=False)
        case effects.Play():
            is_out = card not in state.arrived and card not in state.fallen
            return is_out and bool(entering.spots(table, card))
        case effects.Summon():
            return isinstance(table.deck[card], Enemy) and card not in state.heeded
        case effects.Send():
            return isinstance(table.deck[card], Enemy)
        case effects.Flip():
            return card in state.items and card not in state.flipped
        case effects.Attach():
            return _can_attach(table, card)
    assert_never(effect)


def _can_attach(table: Tableau, card: str) -> bool:
    """A place must be in the circle already, alone in its slot, and no printed room."""
    printed = table.deck[card]
    if isinstance(printed, Place):
        return (card,) in table.state.circle and printed.room is None
    return isinstance(printed, Folk | Item | Song) and card not in table.state.fallen


def hosts(table: Tableau, card: str, to: Cards, this: str, it: str | None) -> list[str]:
    """What the card could be attached to."""
    state = table.state
    found = [each for each in table.select(to, this, it) if each != card and each in state.arrived]
    if isinstance(table.deck[card], Place):
        rest = circle.roads(table.deck, circle.without(state.circle, [card]))
        return [each for each in found if each in rest]
    return [each for each in found if not _hangs_on(table, each, card)]


def _hangs_on(table: Tableau, card: str, other: str) -> bool:
    while card != other and card in table.state.host:
        card = table.state.host[card]
    return card == other


def can_pay(
    table: Tableau, costs: Iterable[Cost], this: str, it: str | None = None, price: int = 0
) -> bool:
    """An optional cost is paid whole or not at all."""
    state, parted_with = table.state, 0
    given: set[str] = set()
    for cost in costs:
        if type(cost) is effects.Spend:
            price += max(0, table.amount(cost.amount, this, it))
        elif type(cost) is effects.Hurt:
            if table.amount(cost.amount, this, it) > len(state.armor):
                return False
        elif type(cost) is effects.Counters:
            if -table.amount(cost.amount, this, it) > state.counters.get(this, 0):
                return False
        elif type(cost) is effects.Gauge:
            if -table.amount(cost.amount, this, it) > state.gauge:
                return False
        elif cost.cards.count != "all":
            found = {*candidates(table, cost, this, it)}.difference(table.earned)
            given.update(found)
            parted_with += cost.cards.count
            if len(found) < cost.cards.count or len(given) < parted_with:
                return False
    return price <= len(state.source)
