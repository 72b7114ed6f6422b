"""A deck as one of its starting kits sets it out, and the checks of a kit."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.content.decks.problem import Problem
from game.content.decks.term_checks import unprintable
from game.content.decks.words import advice, fold, guess
from game.core.errors import SetupError, quoted
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Folk, Hero, Item, Place, Story, faces
from game.spellsaga.cards.kits import EVERY_KIT, Kit


def named(deck: Deck, name: str | None) -> Kit | None:
    """With no name, the deck's first, if it has any."""
    if name is None:
        return next(iter(deck.kits), None)
    known = {kit.id: kit for kit in deck.kits}
    if not known:
        raise SetupError(f"{deck.name} has no starting kits.")
    if fold(name) not in known:
        hint = advice(fold(name), known)
        raise SetupError(f"{deck.name} has no kit {quoted(name)}{hint}{'.' * (hint[-1:] != '?')}")
    return known[fold(name)]


@lru_cache(maxsize=64)
def kitted(deck: Deck, name: str | None = None) -> Deck:
    """With only the cards of that kit. A deck that has no kits, or has its kit, stays as it is."""
    kit = named(deck, name)
    if kit is None or deck.setting.kit:
        return deck
    absent = _absent(deck, kit)
    cards = tuple(_changed(deck, kit, card) for card in deck.cards if card.id not in absent)
    gone = {face.id for card in absent for face in faces(deck[card])}
    gone -= {face.id for card in cards for face in faces(card)}
    passages = tuple(
        replace(each, cast=tuple(name for name in each.cast if name not in gone))
        for each in deck.passages
        if gone.isdisjoint((each.card, each.speaker, each.at, each.ally))
    )
    setting = replace(deck.setting, kit=kit.id)
    ready = replace(deck, cards=cards, passages=passages, kits=(kit,), setting=setting)
    return ready.with_hero_text(kit.lasting, kit.trigger)


def _absent(deck: Deck, kit: Kit) -> set[str]:
    others = {card for each in deck.kits for card in each.only}
    if kit.item:
        others.add(deck.item.id)
    others -= set(kit.only)
    absent = {card.id for card in deck.cards if deck.originals.get(card.id, card.id) in others}
    return (absent | others) - set(kit.dealt)


def _changed(deck: Deck, kit: Kit, card: Card) -> Card:
    if card.id in kit.dealt:
        is_item = card.id == kit.item
        return replace(card, start=is_item, aside=False, chapter=1, after=None, unless=None)
    return replace(card, start=False) if kit.item and card is deck.item else card


def problems(deck: Deck) -> Iterator[Problem]:
    """Of a deck whose starting cards are right."""
    if deck.setting.kit and [kit.id for kit in deck.kits] != [deck.setting.kit]:
        yield Problem("the deck is set out with a kit that it does not have", field="kit")
    ids = Counter(kit.id for kit in deck.kits)
    for kit in deck.kits:
        found = [*_words(kit, ids), *_unknown(deck, kit)] or [*_misplaced(deck, kit)]
        yield from (Problem(message, field=field, kit=kit.id) for field, message in found)


def _words(kit: Kit, ids: Counter[str]) -> Iterator[tuple[str, str]]:
    if ids[kit.id] > 1:
        yield "id", f"{ids[kit.id]} kits have the id '{kit.id}'; give each its own"
    if kit.id == EVERY_KIT:
        yield "id", f"'{kit.id}' is one of the game's own words; give another 'id'"
    for field, text in (("name", kit.name), ("blurb", kit.blurb)):
        if message := unprintable(text):
            yield field, message


def _mentioned(kit: Kit) -> Iterator[tuple[str, str, str]]:
    """Each card that it names, after its key and its whole field."""
    for key, card in (("item", kit.item), ("cover", kit.cover)):
        if card:
            yield key, key, card
    for key, cards in (("play", kit.play), ("hand", kit.hand), ("only", kit.only)):
        yield from ((key, f"{key}[{number}]", card) for number, card in enumerate(cards, 1))


def _unknown(deck: Deck, kit: Kit) -> Iterator[tuple[str, str]]:
    for _, field, card in _mentioned(kit):
        if card not in deck.by_id:
            yield field, f"no card has the id '{card}'{guess(card, deck.by_id)}"


def _misplaced(deck: Deck, kit: Kit) -> Iterator[tuple[str, str]]:
    for key, field, name in _mentioned(kit):
        if message := _against(deck, kit, key, deck[name]):
            yield field, message
    kinds = Counter(type(deck[card]) for card in kit.play)
    for kind, limit, key in (
        (Item, deck.hero.item_limit, "item_limit"),
        (Hero, deck.hero.hero_limit, "hero_limit"),
    ):
        if kinds[kind] >= limit:
            yield "play", f"with these in play the starting hero is over its {key} of {limit}"


def _against(deck: Deck, kit: Kit, key: str, card: Card) -> str | None:
    if key == "cover":
        is_absent = card.id in _absent(deck, kit)
        return f"'{card.id}' is not in the game with this kit" if is_absent else None
    if key == "item" and not isinstance(card, Item):
        return f"'{card.id}' is of type {card.kind}, and must be an item"
    if isinstance(card, Story):
        return "a story card cannot belong to a kit"
    is_replaceable = card is deck.item and (key == "item" or kit.item)
    if card.start and not is_replaceable:
        return f"'{card.id}' is a starting card, which is in play already"
    if key != "only" and (kit.dealt.count(card.id) > 1 or card.id == deck.setting.carry):
        return f"'{card.id}' is set out twice; its copies are '{card.id}-2' and so on"
    if key == "play" and not isinstance(card, Hero | Item | Folk | Place):
        return f"a card of type {card.kind} cannot start in play; put it in 'hand'"
    if key == "play" and isinstance(card, Place) and (card.annex or (card.room or 1) > 1):
        return "an annex or an inner room cannot start in play"
    return None
