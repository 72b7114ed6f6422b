"""The checks of meaning: what the engine relies on, and what would puzzle an author."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from game.content.decks import kits, passage_checks, references, route
from game.content.decks.card_checks import face_problems
from game.content.decks.mentions import Mention, mentions
from game.content.decks.problem import Problem, capped
from game.content.decks.term_checks import term_problems, unprintable
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Face, Hero, Item, Place
from game.spellsaga.cards.terms import CardType

_STARTERS = {CardType.HERO: 1, CardType.ITEM: 1, CardType.STORY: 1, CardType.PLACE: 3}


def problems(deck: Deck) -> list[Problem]:
    """Empty for a deck that the engine can play. They name no file: a `Deck` does not know it."""
    if not (deck.kits or deck.setting.kit):
        return _as_set_out(deck)
    if found := problems_of_part(deck.cards, deck.by_id) or list(_starters(deck.cards)):
        return found
    return capped(dict.fromkeys(kits.problems(deck))) or with_each_kit(deck, _as_set_out)


def with_each_kit(deck: Deck, check: Callable[[Deck], Iterable[Problem]]) -> list[Problem]:
    """A problem names a kit unless it shows with them all."""
    if not deck.kits:
        return list(check(deck))
    found: dict[Problem, list[str]] = defaultdict(list)
    for kit in deck.kits:
        ready = kits.kitted(deck, kit.id)
        for problem in dict.fromkeys(check(ready)):
            if problem.passage:  # some may have been left out, so it has another number
                told = replace(ready.passages[problem.passage - 1], cast=())
                whole = [replace(each, cast=()) for each in deck.passages]
                found[problem._replace(passage=whole.index(told) + 1)].append(kit.id)
            else:
                found[problem].append(kit.id)
    return capped(
        problem if len(ids) == len(deck.kits) else problem._replace(kit=ids[0])
        for problem, ids in found.items()
    )


def _as_set_out(deck: Deck) -> list[Problem]:
    cards, text = deck.cards, _text(deck.cards)
    return capped(
        chain(
            _heading(deck),
            _card_by_card(text, cards, deck.by_id),
            _starters(cards),
            _rooms(cards),
            _carried(deck),
            references.dangling_words(text, deck),
            references.wrong_kinds(text, cards),
            route.unreached(text, cards),
            route.unplayable(text, cards),
            route.finale_problems(text, cards),
            passage_checks.problems(deck, references.known_marks(text, deck)),
        )
    )


def problems_of_part(cards: Sequence[Card], ids: Collection[str] | None) -> list[Problem]:
    """Those that no other card could cure. `ids` are the whole deck's, if they are known."""
    return capped(_card_by_card(_text(cards), cards, ids))


def _text(cards: Sequence[Card]) -> list[Mention]:
    return [mention for card in cards for mention in mentions(card)]


def _heading(deck: Deck) -> Iterator[Problem]:
    for field, text in (("name", deck.name), ("blurb", deck.blurb)):
        if message := unprintable(text):
            yield Problem(message, field=field)


def _card_by_card(
    text: Sequence[Mention], cards: Sequence[Card], ids: Collection[str] | None
) -> Iterator[Problem]:
    for card, count in Counter(card.id for card in cards).items():
        if count > 1:
            message = f"{count} cards have the id '{card}'; give each its own, or use 'copies'"
            yield Problem(message, card=card, field="id")
    for at in text:
        if isinstance(at.term, Face):
            yield from face_problems(at, at.term)
        yield from term_problems(at)
    if ids is not None:
        yield from references.dangling_ids(text, ids)


def _starters(cards: Sequence[Card]) -> Iterator[Problem]:
    starters = [card for card in cards if card.start]
    rule = "a deck starts with one hero, one item, one story card and three places"
    for kind in CardType:
        found, wanted = [card for card in starters if card.kind is kind], _STARTERS.get(kind, 0)
        if len(found) != wanted:
            extra = found[wanted].id if len(found) > wanted else ""
            named = f" ({', '.join(card.id for card in found[:6])})" if found else ""
            message = f"{rule}, but start = true is on {len(found)} of type {kind}{named}"
            yield Problem(message, card=extra, field="start")
    first = next((card for card in starters if isinstance(card, Place)), None)
    if first and (first.room or 1) > 1:
        message = "the hero begins at the first starting place, so it cannot be a room above 1"
        yield Problem(message, card=first.id, field="room")


def _carried(deck: Deck) -> Iterator[Problem]:
    if carry := deck.setting.carry:
        card = deck.by_id.get(carry)
        if not isinstance(card, Hero | Item) or card.start:
            yield Problem("only an ally or an item can be carried over", card=carry, field="carry")


def _rooms(cards: Sequence[Card]) -> Iterator[Problem]:
    groups: dict[str, dict[int, Place]] = defaultdict(dict)
    for card in cards:
        if isinstance(card, Place) and card.group and card.room:
            other = groups[card.group].setdefault(card.room, card)
            if other is not card:
                message = f"'{other.id}' is already room {card.room} of {card.group}"
                yield Problem(message, card=card.id, field="room")
    for group, rooms in groups.items():
        for number, card in rooms.items():
            if number > 1 and number - 1 not in rooms:
                message = f"{group} has no room {number - 1}, so room {number} cannot be reached"
                yield Problem(message, card=card.id, field="room")
