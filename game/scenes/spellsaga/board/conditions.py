"""What a way of a deed asks for, part by part, and whether each part holds."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Moment, Way
from game.spellsaga.cards.terms import At, Cards, Condition, Have, Near, Not, Pile, Tally
from game.spellsaga.rules import targets
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text.plain import Plain

_NOT_STOCKS = (Tally.TURN, Tally.CUT, Tally.DEPTH)
_PARTY = "in the party", "here"  # the line has no room for the longer


class Check(NamedTuple):
    words: str
    holds: bool


class Checklist(NamedTuple):
    task: Check | None  # what has to happen, so many times
    needs: tuple[Check, ...]
    costs: tuple[Check, ...]


def checklist(table: Tableau, index: int) -> Checklist:
    """Of the newest story card's way. The needs and costs all hold just when the rules allow it."""
    way, checker = table.tale.deed[index], _Checker(table)
    task = checker.task(way, table.state.progress[index])
    needs = tuple(checker.need(way, need) for need in way.needs)
    return Checklist(task, needs, tuple(checker.price(way)))


def _is_caught(table: Tableau, way: Way, need: Condition) -> bool:
    """An enemy in battle is nowhere on the map, but that is no keeping away from it.

    The way is weighed only after the battle, by when the enemy may be back.
    """
    if way.when not in (Moment.TURN_END, Moment.VISIT) or not isinstance(need, Not):
        return False
    shunned = need.condition
    if not isinstance(shunned, At | Near) or shunned.place.pile not in (None, Pile.ROAMING):
        return False
    return bool(table.among(table.foes, shunned.place, table.tale.id))


def _stock(held: int, wanted: int, noun: str, *, holds: bool) -> Check:
    return Check(f"{wanted} {noun}" if holds else f"{min(held, wanted - 1)}/{wanted} {noun}", holds)


class _Checker(Plain):
    def __init__(self, table: Tableau) -> None:
        super().__init__(table.deck, table.tale)
        self._table, self._story = table, table.tale.id

    def task(self, way: Way, progress: int) -> Check | None:
        count = f"{progress}/{way.times}"
        if way.when:
            words = self.way(replace(way, needs=())).removesuffix(".")
            return Check(f"{words}: {count}" if way.times > 1 else words, progress >= way.times)
        return Check(f"{count} times", progress >= way.times) if way.times > 1 else None

    def need(self, way: Way, need: Condition) -> Check:
        holds = self._table.is_met(need, self._story) and not _is_caught(self._table, way, need)
        if isinstance(need, Have) and need.most is None and need.what not in _NOT_STOCKS:
            is_named = isinstance(need.what, Cards) and self._named(need.what)
            if not is_named:
                noun = self._unit(need.what, many=need.floor != 1).replace(*_PARTY)
                held = self._table.tally(need.what, self._story)
                return _stock(held, need.floor, noun, holds=holds)
        words = self.condition(need).removeprefix("you are ").removeprefix("you have ")
        return Check(words.replace(*_PARTY), holds)

    def price(self, way: Way) -> Iterator[Check]:
        """Each cost is weighed with those before it, since two may want the same cards."""
        covered: list[fx.Cost] = []
        for cost in way.pay:
            if holds := targets.can_pay(self._table, [*covered, cost], self._story):
                covered.append(cost)
            yield self._cost(cost, holds=holds)

    def _cost(self, cost: fx.Cost, *, holds: bool) -> Check:
        table, state, story = self._table, self._table.state, self._story
        match cost:
            case fx.Spend():
                stock = len(state.source), table.amount(cost.amount, story), "Source"
            case fx.Hurt():
                stock = len(state.armor), table.amount(cost.amount, story), "armor"
            case fx.Gauge():
                stock = state.gauge, -table.amount(cost.amount, story), self.gauge
            case fx.Counters():
                owed = -table.amount(cost.amount, story)
                stock = state.counters.get(story, 0), owed, "counter" + "s" * (owed != 1)
            case fx.Cycle() | fx.Banish() | fx.Flip():
                cards = cost.cards
                if cards.count == "all" or self._named(cards) or isinstance(cost, fx.Flip):
                    return Check(self.costs([cost]), holds)
                held = len({*targets.candidates(table, cost, story)} - {*table.earned})
                stock = held, cards.count, self._kind(cards, many=cards.count != 1)
            case _:
                assert_never(cost)
        return _stock(*stock, holds=holds)
