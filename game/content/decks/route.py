"""Checks that cards can be reached, and the finale above all.

Conditions and costs are taken to be met, so what is refused here could never happen.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from game.content.decks.mentions import Mention
from game.content.decks.problem import Problem
from game.spellsaga.cards.effects import (
    Attach,
    Chapter,
    Cycle,
    Enact,
    Play,
    Send,
    Shuffle,
    Stack,
    Summon,
    Take,
)
from game.spellsaga.cards.faces import Card, Enemy, Moment, Place, Song, Story
from game.spellsaga.cards.terms import Cards, CardType, Change, Count, Pile, Stat

_MOVES = (Take, Play, Stack, Shuffle, Summon, Send, Attach, Cycle)


class _Stock:
    """Cards that are struck off as text names them, so that each is looked at only once."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.left = {card.id: card for card in cards}
        self._sorts: dict[tuple[CardType | None, str | None], list[Card]] = defaultdict(list)
        self._rooms = [c for c in self.left.values() if isinstance(c, Place) and (c.room or 0) > 1]
        self._chapters: dict[int, list[Card]] = defaultdict(list)
        for card in sorted(self.left.values(), key=lambda card: -(card.cost or 0)):
            self._chapters[card.chapter].append(card)
            for kind in (None, card.kind):
                for tag in (None, *card.tags):
                    self._sorts[kind, tag].append(card)

    def name(self, named: Cards) -> list[Card]:
        if named.card:
            return self._strike([self.left[named.card]] if named.card in self.left else [])
        sort, found = self._sorts[named.type, named.tag], []
        while sort and (named.cost is None or (sort[-1].cost or 0) <= named.cost):
            found.append(sort.pop())
        return self._strike(found)

    def rooms(self) -> list[Card]:
        """Those that could lie beyond another."""
        rooms, self._rooms = self._rooms, []
        return self._strike(rooms)

    def fetch(self, at: Mention) -> list[Card]:
        """What the term could bring in from the cards set aside."""
        match at.term:
            case Story(next=str(card)) if card != at.card.id:
                return self.name(Cards(card=card))
            case Chapter(number):
                return self._strike(c for c in self._chapters.pop(number, []) if not c.aside)
            case term if isinstance(term, _MOVES):
                cards = term.cards
                if cards.pile is Pile.BEYOND:
                    return self.rooms()
                if cards.pile is Pile.ASIDE or (cards.pile is None and cards.card):
                    return self.name(cards) if cards.card != at.card.id else []
        return []

    def _strike(self, cards: Iterable[Card]) -> list[Card]:
        return [self.left.pop(card.id) for card in cards if card.id in self.left]


def _starts_aside(card: Card) -> bool:
    return not card.start and (card.aside or card.chapter > 1)


def unreached(text: Sequence[Mention], cards: Sequence[Card]) -> Iterator[Problem]:
    chapters = {card.chapter for card in cards if not card.aside}
    stock = _Stock(filter(_starts_aside, cards))
    for at in text:
        stock.fetch(at)
        if isinstance(at.term, Chapter) and at.term.number not in chapters:
            yield at.problem(f"no card is in chapter {at.term.number}", "number")
    closed = set()
    for card in stock.left.values():
        if card.aside:
            message = "it is set aside, and no 'next' or effect of another card brings it in"
            yield Problem(message, card=card.id, field="aside")
        elif card.chapter not in closed:
            closed.add(card.chapter)
            message = f"nothing opens this chapter; some card needs {{ chapter = {card.chapter} }}"
            yield Problem(message, card=card.id, field="chapter")


def unplayable(text: Sequence[Mention], cards: Sequence[Card]) -> Iterator[Problem]:
    blank = [
        card
        for card in cards
        if card.cost is None
        and not (card.start or card.pay or isinstance(card, Enemy | Song))
        and all(trigger.when is not Moment.DRAWN for trigger in card.trigger)
    ]
    for card in _never_played(text, blank):
        message = "with no cost, no 'pay' and no effect that plays it, it can never enter play"
        yield Problem(f"{message}; cost = 0 makes it free", card=card.id, field="cost")


def _never_played(text: Sequence[Mention], cards: Iterable[Card]) -> list[Card]:
    stock = _Stock(cards)
    for at in text:
        if isinstance(at.term, Play | Attach):
            named = at.term.cards
            if named.pile is Pile.BEYOND:
                stock.rooms()
            else:
                stock.name(Cards(card=at.card.id) if named.pile is Pile.THIS else named)
    return list(stock.left.values())


def finale_problems(text: Sequence[Mention], cards: Sequence[Card]) -> Iterator[Problem]:
    finales = [card for card in cards if isinstance(card, Story) and card.finale]
    if not finales:
        yield Problem("no story card has finale = true, so nobody can win", field="finale")
        return
    told, ignored, sight = _tell(text, cards)
    if not (missed := [finale for finale in finales if finale.id not in told]):
        return
    for card in ignored:
        message = f"it can never be Acknowledged: the story cards before it allow {sight:.0f}"
        yield Problem(f"{message} at most", card=card.id, field="cost")
    ends = [s.id for s in told.values() if not s.finale and (s.next == s.id or s.next not in told)]
    hint = f"; the story stops at '{ends[-1]}'" if ends else ""
    too_dear = {card.id for card in ignored}
    for finale in missed:
        if finale.id not in too_dear:
            message = f"nothing leads to this finale from the start{hint}"
            yield Problem(message, card=finale.id, field="finale")


def _tell(
    text: Sequence[Mention], cards: Sequence[Card]
) -> tuple[dict[str, Story], list[Story], float]:
    """The story cards that could be played, those that stay Ignored, and the greatest sight."""
    printed = defaultdict(list)
    for at in text:
        printed[at.card.id].append(at)
    bought = {card.id for card in _never_played(text, cards) if not card.start}
    least_sight, bonus = _changes_of_sight(text)
    stock = _Stock(filter(_starts_aside, cards))
    waiting = [card for card in cards if not _starts_aside(card)]
    told: dict[str, Story] = {}
    ignored: list[Story] = []
    count = 0
    while waiting:
        card = waiting.pop()
        if isinstance(card, Story):
            if card.id in bought and (card.cost or 0) > max(count, least_sight) + bonus:
                ignored.append(card)
                continue
            told[card.id] = card
            count += not card.finale
            waiting, ignored = [*ignored, *waiting], []
        waiting += [found for at in printed[card.id] for found in stock.fetch(at)]
    return told, ignored, max(count, least_sight) + bonus


def _changes_of_sight(text: Sequence[Mention]) -> tuple[int, float]:
    """The most that text sets it to, and the most that text adds."""
    highest, added = 0, 0.0
    for at in text:
        if isinstance(change := at.term, Change) and change.stat is Stat.SIGHT:
            highest = max(highest, change.to or 0)
            if isinstance(change.by, Count) or (change.by > 0 and isinstance(at.parent, Enact)):
                return highest, inf  # it grows, or can be made again and again
            added += max(change.by, 0)
    return highest, added
