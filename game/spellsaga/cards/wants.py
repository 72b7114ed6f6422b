"""What a deed cannot be done without, and which text could bring such a card from aside."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Moment, Place, Song, Story, Trigger, Way, faces
from game.spellsaga.cards.terms import (
    At,
    Camp,
    Cards,
    CardType,
    Condition,
    Either,
    Have,
    Near,
    Pile,
    Tally,
)

_FETCHES = (fx.Take, fx.Play, fx.Stack, fx.Shuffle, fx.Summon, fx.Send, fx.Attach, fx.Cycle)


@dataclass(frozen=True)
class Want:
    """A card that a way needs."""

    cards: tuple[Card, ...]  # any one of them will do; the cheapest first
    is_named: bool = False  # they are one card, or its copies
    in_hand: bool = False  # so an enemy is wanted as a trophy
    copies: int = 1  # how many of them at once

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards)

    @cached_property
    def is_enemy(self) -> bool:
        return all(isinstance(card, Enemy) for card in self.cards)


class Fetcher(NamedTuple):
    card: Card
    trigger: Trigger | None  # if the text is a trigger's


@lru_cache(maxsize=64)
def of_deed(deck: Deck, story: str) -> tuple[tuple[Want, ...], ...]:
    """Way by way."""
    card = deck[story]
    return tuple(_of_way(deck, way) for way in card.deed) if isinstance(card, Story) else ()


@lru_cache(maxsize=64)
def enemies(deck: Deck, story: str) -> tuple[Want, ...]:
    return tuple(want for way in of_deed(deck, story) for want in way if want.is_enemy)


def _of_way(deck: Deck, way: Way) -> tuple[Want, ...]:
    found = [want for need in way.needs for want in _of_condition(deck, need)]
    for cost in way.pay:
        if isinstance(cost, fx.Cycle | fx.Banish | fx.Flip) and cost.cards.count != "all":
            found += _of_cards(deck, cost.cards, cost.cards.count)
    if way.when is Moment.DEFEAT:
        foes = tuple(card for card in fitting(deck, way.of or Cards()) if isinstance(card, Enemy))
        found.append(Want(foes, bool(way.of) and _are_one(deck, foes)))
    elif way.of:
        found += _of_cards(deck, way.of)
    return tuple(want for want in found if want.cards)


def _of_condition(deck: Deck, need: Condition) -> list[Want]:
    match need:
        case At(cards) | Near(cards) | Camp(cards):
            return _of_cards(deck, cards)
        case Have(Cards() as cards) if need.floor:
            return _of_cards(deck, cards, need.floor)
        case Either(conditions):
            branches = [_of_condition(deck, each) for each in conditions]
            if all(branches):
                firsts = [branch[0] for branch in branches]
                any_one = _by_cost({card.id: card for w in firsts for card in w.cards}.values())
                in_hand = any(want.in_hand for want in firsts)
                return [Want(any_one, _are_one(deck, any_one), in_hand)]
    return []


def _of_cards(deck: Deck, cards: Cards, copies: int = 1) -> list[Want]:
    """A room is no use without those before it."""
    if cards.pile in (Pile.THIS, Pile.ASIDE) or not (cards.card or cards.type or cards.tag):
        return []
    fits = fitting(deck, cards)
    found = [Want(fits, _are_one(deck, fits), cards.pile is Pile.HAND, copies)]
    if len(fits) == 1 and isinstance(room := fits[0], Place) and room.group:
        places = (card for card in deck.cards if isinstance(card, Place))
        before = (p for p in places if p.group == room.group and (p.room or 0) < (room.room or 0))
        found += [Want((place,), is_named=True) for place in before]
    return found


@lru_cache(maxsize=256)
def fitting(deck: Deck, cards: Cards) -> tuple[Card, ...]:
    return _by_cost(card for card in deck.cards if _could_fit(deck, card, cards))


def _could_fit(deck: Deck, card: Card, cards: Cards) -> bool:
    """Whichever face it shows."""
    kinds: set[CardType | None] = {None, *(face.kind for face in faces(card))}
    return (
        cards.card in (None, card.id, deck.originals.get(card.id))
        and cards.type in kinds
        and (cards.tag is None or any(cards.tag in face.tags for face in faces(card)))
        and (cards.cost is None or (card.cost or 0) <= cards.cost)
    )


def _by_cost(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.cost or 0, card.id)))


def _are_one(deck: Deck, cards: Iterable[Card]) -> bool:
    return len({deck.originals.get(card.id, card.id) for card in cards}) == 1


def toll(way: Way) -> int:
    """The cards that Source and the hand must hold together, at the least."""
    held = {Tally.SOURCE: 0, Pile.HAND: 0}
    for term in (*way.needs, *way.pay):
        match term:
            case fx.Spend(int(count)):
                held[Tally.SOURCE] = max(held[Tally.SOURCE], count)
            case Have(Tally.SOURCE):
                held[Tally.SOURCE] = max(held[Tally.SOURCE], term.floor)
            case Have(Cards(Pile.HAND)):
                held[Pile.HAND] = max(held[Pile.HAND], term.floor)
            case fx.Cycle(Cards(Pile.HAND, count=int(count))) | fx.Banish(
                Cards(Pile.HAND, count=int(count))
            ):
                held[Pile.HAND] = max(held[Pile.HAND], count)
    return sum(held.values())


@lru_cache(maxsize=1024)
def fetchers(deck: Deck, card: str) -> tuple[Fetcher, ...]:
    """The other cards' text that could bring this one from aside, short of doing a deed."""
    return tuple(
        fetcher
        for fetcher, effects in _fetching(deck)
        if fetcher.card.id != card and any(_fetches(deck, each, deck[card]) for each in effects)
    )


@lru_cache(maxsize=8)
def _fetching(deck: Deck) -> list[tuple[Fetcher, Sequence[fx.Effect]]]:
    kinds = (fx.Chapter, *_FETCHES)
    return [
        (Fetcher(card, trigger), found)
        for card in deck.cards
        for trigger, effects in texts(card)
        if (found := [effect for effect in fx.unfolded(effects) if isinstance(effect, kinds)])
    ]


def texts(card: Card) -> Iterator[tuple[Trigger | None, tuple[fx.Effect, ...]]]:
    """Every run of effects on a card but its deed's."""
    for face in faces(card):
        yield None, face.pay
        yield from ((None, use.pay + use.do) for use in face.use)
        yield from ((trigger, trigger.do) for trigger in face.trigger)
        if isinstance(face, Song):
            yield None, face.do
        if isinstance(face, Enemy):
            yield None, face.prize + face.penalty + face.between
            yield from ((None, move.price + move.prize + move.penalty) for move in face.move)


def _fetches(deck: Deck, effect: fx.Effect, card: Card) -> bool:
    if isinstance(effect, fx.Chapter):
        return card.chapter == effect.number and not card.aside
    if not isinstance(effect, _FETCHES):
        return False
    named = effect.cards
    if named.pile is Pile.BEYOND:
        return card.id in deck.next_rooms.values()
    return named.pile in (None, Pile.ASIDE) and _could_fit(deck, card, named)
