"""What card text is worth, in points. A point is about one Source."""

import math
from collections.abc import Callable, Iterable

from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Card, Folk, Hero, Moment, Place, Song, Trigger, Use
from game.spellsaga.cards.terms import (
    Amount,
    Can,
    Cards,
    CardType,
    Change,
    Condition,
    Have,
    Pile,
    Right,
    Rule,
    Stat,
)
from game.spellsaga.rules.tableau import Tableau

SOURCE = 0.9
CARD = 0.3  # any card in hand: it pays tolls and feeds weapons
TROPHY = 0.5
DRAW = 0.8  # an unseen card for the hand
SEARCH = 1.8
BLOW = 0.5  # a point of attack or block, for one battle
NO_ARMOR = -30.0

_TYPICAL_ARMOR = 2.2
_TYPICAL_GAUGE = 1.2
_ROOM = 4.0  # opening the next one
_TYPICAL_COUNT = 1.5  # of whatever a card counts
_SOMETIMES = 0.5  # how often a condition holds
_PRINTED_COST = 0.6  # the deck's author knew something when pricing it
_ALLY = 5.0  # a draw each turn, and another hand for a weapon

# For one more of the figure, for good. Attack and block in force are counted by `arms`.
_STATS = {
    Stat.ATTACK: 1.0,
    Stat.BLOCK: 1.0,
    Stat.INITIATIVE: 0.8,
    Stat.ENEMY_ATTACK: -3.0,
    Stat.ENEMY_ARMOR: -2.5,
    Stat.ITEM_USES: 4.0,
    Stat.PRICE: -1.5,
    Stat.SIGHT: 0.0,
    Stat.DRAWS: 4.0,
    Stat.ACTIONS: 0.0,
    Stat.SOURCE_LIMIT: 0.7,
    Stat.ITEM_LIMIT: 2.0,
    Stat.HERO_LIMIT: 2.0,
    Stat.ARMOR_LIMIT: 2.0,
}
# How many times over a trigger pays, next to a single use of its text.
_TIMES = {Moment.ENTER: 0.0, Moment.DRAWN: 0.0, Moment.CYCLED: 0.3, Moment.TURN_END: 4.0}
_USUAL_TIMES = 1.5
_ITEM_USES = 3.0

Odds = Callable[[int], float]  # that a cut shows at least so much


def armor_worth(count: int, stories: int) -> float:
    """The last few matter most, and more so later, when blows are heavier."""
    return (8 + stories) * math.log(count) + 0.6 * count if count > 0 else NO_ARMOR


def gauge_worth(count: int) -> float:
    return 4 * math.log1p(count) + 0.5 * count


def rule_worth(rule: Rule) -> float:
    """If it lasted for good."""
    if isinstance(rule, Change):
        by = rule.by if isinstance(rule.by, int) else _typical(rule.by)
        worth = _STATS[rule.stat] * by * (_SOMETIMES if rule.of else 1)
    else:
        worth = 3.0 if rule.right is Right.STRIKE_FIRST else 1.5
        worth *= 1 if isinstance(rule, Can) else -1
    return worth * (_SOMETIMES if rule.needs else 1)


class Appraiser:
    """Prices text as things stand: a heal is worth nothing to the unhurt."""

    def __init__(self, table: Tableau, odds: Odds) -> None:
        self._table = table
        self._odds = odds

    def effects(self, effects: Iterable[fx.Effect], card: str) -> float:
        return sum(self._effect(effect, card) for effect in effects)

    def use(self, use: Use | fx.Option, card: str) -> float:
        return self.effects(use.pay, card) + self.effects(use.do, card)

    def trigger(self, trigger: Trigger, card: str) -> float:
        chance = self._chance(trigger.needs, card)
        return chance and chance * self.effects(trigger.do, card) / trigger.every

    def visit(self, card: str) -> float:
        """What a place, or a card attached to one, gives a visitor."""
        face = self._table.face(card)
        rules = sum(self.trigger(each, card) for each in face.trigger if each.when is Moment.VISIT)
        uses = (self._chance(use.needs, card) * self.use(use, card) for use in face.use)
        return rules + sum(max(0.0, worth) for worth in uses)

    def _effect(self, effect: fx.Effect, card: str) -> float:
        match effect:
            case fx.Draw(amount, to):
                count = self._amount(amount, card)
                if to is fx.Into.SOURCE:
                    return self._source(count)
                return DRAW * count if to is fx.Into.HAND else 0.0
            case fx.Spend(amount):
                return -SOURCE * self._amount(amount, card)
            case fx.Heal(amount):
                return self._armor(self._amount(amount, card))
            case fx.Hurt(amount):
                return self._armor(-self._amount(amount, card))
            case fx.Gauge(amount):
                return self._gauge(amount, card)
            case fx.Play(Cards(Pile.BEYOND) as room):
                return _ROOM * self._chance((Have(room),), card)
            case fx.Cycle(cards) | fx.Banish(cards) | fx.Shuffle(cards):
                return -_loss(cards)
            case fx.Take(cards):
                return -2.0 if cards.pile in (Pile.ITEMS, Pile.ALLIES) else SEARCH
            case fx.Play():
                return SEARCH
            case fx.Mend(cards):
                return self._mending(cards, card)
            case fx.Cut(least, then, otherwise):
                return self._either(self._odds(least), then, otherwise, card)
            case fx.If(needs, then, otherwise):
                return self._either(self._chance(needs, card), then, otherwise, card)
            case fx.Choose(options):
                return max(self._chance(o.needs, card) * self.use(o, card) for o in options)
            case fx.Enact(rule, lasts):
                return 0.12 * rule_worth(rule) * (1 + lasts if isinstance(lasts, int) else 1)
            case fx.Attack(amount) | fx.Block(amount):
                return BLOW * self._amount(amount, card)
            case fx.Transform() | fx.Attach():
                return 3.0
            case fx.Peek():
                return 0.05
        return 0.0

    def _either(
        self, chance: float, then: Iterable[fx.Effect], otherwise: Iterable[fx.Effect], card: str
    ) -> float:
        return chance * self.effects(then, card) + (1 - chance) * self.effects(otherwise, card)

    def _amount(self, amount: Amount, card: str) -> float:
        return max(0, self._table.amount(amount, card))

    def _chance(self, needs: tuple[Condition, ...], card: str) -> float:
        return float(self._table.holds(needs, card))

    def _source(self, count: float) -> float:
        return SOURCE * min(count, self._table.source_room)

    def _armor(self, change: float) -> float:
        state = self._table.state
        now, stories = len(state.armor), len(state.story)
        after = now + int(change)
        if change > 0:
            after = max(now, min(after, self._table.armor_limit))
        return armor_worth(after, stories) - armor_worth(now, stories)

    def _gauge(self, amount: Amount, card: str) -> float:
        table = self._table
        after = max(0, min(table.state.gauge + table.amount(amount, card), table.gauge_limit))
        return gauge_worth(after) - gauge_worth(table.state.gauge)

    def _mending(self, cards: Cards, card: str) -> float:
        return 0.4 * max(self._table.state.wounds.values(), default=0)


class TypicalAppraiser(Appraiser):
    """Prices text on a typical turn, which is what a card is worth to keep."""

    def standing(self, face: Card, card: str) -> float:
        """Of a card in play, without its weapons."""
        # A weapon's cost is for its attack, which is counted where it is held.
        trust = 0.25 if any(use.is_martial for use in face.use) else 1.0
        worth = trust * _PRINTED_COST * (self._table.deck[card].cost or 0)
        worth += sum(map(rule_worth, face.lasting))
        for trigger in face.trigger:
            worth += _TIMES.get(trigger.when, _USUAL_TIMES) * self.trigger(trigger, card)
        times = _USUAL_TIMES if isinstance(face, Place | Folk) else _ITEM_USES
        uses = (self.use(use, card) for use in face.use if not use.is_martial)
        worth += times * min(max(0.0, max(uses, default=0.0)), 1.5)
        if isinstance(face, Hero):
            return worth + _ALLY + 0.3 * face.armor
        return 0.5 * worth if isinstance(face, Folk) else worth

    def song(self, song: Song) -> float:
        """In hand. It is less than its text, so that it is sung once it does its full good."""
        return CARD + min(2.0, 0.45 * max(0.0, self.effects(song.do, song.id)))

    def _amount(self, amount: Amount, card: str) -> float:
        return max(0.0, _typical(amount))

    def _chance(self, needs: tuple[Condition, ...], card: str) -> float:
        return _SOMETIMES if needs else 1.0

    def _source(self, count: float) -> float:
        return SOURCE * count

    def _armor(self, change: float) -> float:
        return _TYPICAL_ARMOR * change

    def _gauge(self, amount: Amount, card: str) -> float:
        return _TYPICAL_GAUGE * _typical(amount)

    def _mending(self, cards: Cards, card: str) -> float:
        return 0.3


def _typical(amount: Amount) -> float:
    if isinstance(amount, int):
        return amount
    return _TYPICAL_COUNT / amount.per * amount.times + amount.plus


def _loss(cards: Cards) -> float:
    count = 2 if cards.count == "all" else cards.count
    if cards.pile is Pile.HAND:
        kinds = {CardType.ENEMY: TROPHY, CardType.SONG: 1.0}
        return count * (kinds.get(cards.type, CARD) if cards.type else CARD + 0.1)
    return count * {Pile.ITEMS: 3.0, Pile.ALLIES: 3.0, Pile.MAP: 2.0, None: 0.0}.get(
        cards.pile, 0.0
    )
