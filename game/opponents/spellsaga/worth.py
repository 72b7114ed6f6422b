"""What card text is worth, in points. A point is about one Source."""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import assert_never

from game.opponents.spellsaga import weights as w
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards import terms
from game.spellsaga.cards.faces import Card, Folk, Hero, Moment, Place, Song, Trigger, Use
from game.spellsaga.cards.terms import Amount, Cards, Condition, Have, Pile, Right, Rule
from game.spellsaga.rules.tableau import Tableau

# As text, these are deliberately worth nothing. A rollout still shows what they do.
_Unpriced = (fx.Stack | fx.Summon | fx.Flip | fx.Ready | fx.Counters | fx.Send) | (
    fx.Drift | fx.Prowl | fx.Travel | fx.Chapter | fx.Mark | fx.Stay
)

Odds = Callable[[int], float]  # that a cut shows at least so much


@cache
def armor_worth(n: int, stories: int) -> float:
    """The last few matter most, and more so later, when blows are heavier."""
    return (w.ARMOR_LOG + stories) * math.log(n) + w.ARMOR_EACH * n if n > 0 else w.NO_ARMOR


def gauge_worth(n: int) -> float:
    return w.GAUGE_LOG * math.log1p(n) + w.GAUGE_EACH * n


def rule_worth(rule: Rule) -> float:
    """If it lasted for good."""
    match rule:
        case terms.Change():
            worth = w.stat(rule.stat) * _typical(rule.by) * (w.SOMETIMES if rule.of else 1)
        case terms.Can() | terms.Cannot():
            worth = w.RIGHT_TO_STRIKE_FIRST if rule.right is Right.STRIKE_FIRST else w.RIGHT
            worth *= 1 if isinstance(rule, terms.Can) else -1
        case _:
            assert_never(rule)
    return worth * how_often(rule.needs)


def how_often(needs: tuple[Condition, ...]) -> float:
    return w.SOMETIMES if needs else 1.0


class Appraiser:
    """Prices text as things stand: a heal is worth nothing to the unhurt."""

    def __init__(self, table: Tableau, odds: Odds) -> None:
        self._table = table
        self._odds = odds

    def effects(self, effects: Iterable[fx.Effect], card: str) -> float:
        total = 0.0
        for effect in effects:
            total += self._effect(effect, card)
        return total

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
        if type(effect) is fx.Cycle:
            return -_loss(effect.cards)
        if type(effect) is fx.Spend:
            return -w.SOURCE * self._amount(effect.amount, card)
        match effect:
            case fx.Draw(amount, to):
                count = self._amount(amount, card)
                if to is fx.Into.SOURCE:
                    return self._source(count)
                return w.DRAW * count if to is fx.Into.HAND else 0.0
            case fx.Heal(amount):
                return self._armor(self._amount(amount, card))
            case fx.Hurt(amount):
                return self._armor(-self._amount(amount, card))
            case fx.Gauge(amount):
                return self._gauge(amount, card)
            case fx.Play(Cards(Pile.BEYOND) as room):
                return w.ROOM * self._chance((Have(room),), card)
            case fx.Banish(cards) | fx.Shuffle(cards):
                return -_loss(cards)
            case fx.Take(cards):
                return w.TAKEN_BACK if cards.pile in (Pile.ITEMS, Pile.ALLIES) else w.FETCH
            case fx.Play():
                return w.FETCH
            case fx.Mend():
                return self._mending()
            case fx.Cut(least, then, otherwise):
                return self._either(self._odds(least), then, otherwise, card)
            case fx.If(needs, then, otherwise):
                return self._either(self._chance(needs, card), then, otherwise, card)
            case fx.Choose(options):
                return max(self._chance(o.needs, card) * self.use(o, card) for o in options)
            case fx.Enact(rule, lasts):
                return w.ONE_TURN * rule_worth(rule) * (1 + lasts if isinstance(lasts, int) else 1)
            case fx.Attack(amount) | fx.Block(amount):
                return w.BLOW * self._amount(amount, card)
            case fx.Transform() | fx.Attach():
                return w.TRANSFORM
            case fx.Peek():
                return w.PEEK
        if isinstance(effect, _Unpriced):
            return 0.0
        assert_never(effect)

    def _either(
        self, chance: float, then: Iterable[fx.Effect], otherwise: Iterable[fx.Effect], card: str
    ) -> float:
        return chance * self.effects(then, card) + (1 - chance) * self.effects(otherwise, card)

    def _amount(self, amount: Amount, card: str) -> float:
        return max(0, self._table.amount(amount, card))

    def _chance(self, needs: tuple[Condition, ...], card: str) -> float:
        return float(self._table.holds(needs, card))

    def _source(self, count: float) -> float:
        return w.SOURCE * min(count, self._table.source_room)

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

    def _mending(self) -> float:
        return w.MEND * max(self._table.state.wounds.values(), default=0)


class TypicalAppraiser(Appraiser):
    """Prices text on a typical turn, which is what a card is worth to keep."""

    def standing(self, face: Card, card: str) -> float:
        """Of a card in play, without its weapons."""
        trust = w.WEAPON_COST if any(use.is_martial for use in face.use) else 1.0
        worth = trust * w.PRINTED_COST * (self._table.deck[card].cost or 0)
        worth += sum(map(rule_worth, face.lasting))
        for trigger in face.trigger:
            worth += w.TIMES.get(trigger.when, w.USUAL_TIMES) * self.trigger(trigger, card)
        times = w.USUAL_TIMES if isinstance(face, Place | Folk) else w.ITEM_TIMES
        uses = (self.use(use, card) for use in face.use if not use.is_martial)
        worth += times * min(max(0.0, max(uses, default=0.0)), w.USE_MOST)
        if isinstance(face, Hero):
            return worth + w.ALLY + w.ALLY_ARMOR * face.armor
        return w.FOLK * worth if isinstance(face, Folk) else worth

    def song(self, song: Song) -> float:
        """In hand. It is less than its text, so that it is sung once it does its full good."""
        return w.CARD + min(w.SONG_MOST, w.SONG_SHARE * max(0.0, self.effects(song.do, song.id)))

    def _amount(self, amount: Amount, card: str) -> float:
        return max(0.0, _typical(amount))

    def _chance(self, needs: tuple[Condition, ...], card: str) -> float:
        return how_often(needs)

    def _source(self, count: float) -> float:
        return w.SOURCE * count

    def _armor(self, change: float) -> float:
        return w.TYPICAL_ARMOR * change

    def _gauge(self, amount: Amount, card: str) -> float:
        return w.TYPICAL_GAUGE * _typical(amount)

    def _mending(self) -> float:
        return w.TYPICAL_MEND


def _typical(amount: Amount) -> float:
    if isinstance(amount, int):
        return amount
    return w.TYPICAL_COUNT / amount.per * amount.times + amount.plus


@lru_cache(maxsize=256)
def _loss(cards: Cards) -> float:
    count = w.SEVERAL if cards.count == "all" else cards.count
    if cards.pile is Pile.HAND:
        return count * (w.DISCARDS.get(cards.type, w.CARD) if cards.type else w.DISCARD)
    return count * w.LOSSES.get(cards.pile, 0.0) if cards.pile else 0.0
