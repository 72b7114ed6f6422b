"""What weapons and songs do in a battle, and how hard the party can hit."""

from collections.abc import Iterable
from typing import NamedTuple

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.worth import Odds
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Song, Use
from game.spellsaga.cards.terms import Amount, Can, Cards, Change, Count, Pile, Right, Stat, Tally
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.rules.targets import can_pay

_DISCHARGE = fx.Attack(Count(Tally.COUNTERS))


class Hit(NamedTuple):
    """If its cut, should it have one, comes off."""

    attack: int = 0
    block: int = 0
    first: bool = False
    chance: float = 1.0


class Strength(NamedTuple):
    steady: float  # in an ordinary battle, with blocks counted in
    peak: float  # the attack when nothing is held back
    block: int  # that needs no item use
    first: bool  # card text grants the first strike


def hit_of(table: Tableau, effects: Iterable[fx.Effect], card: str, odds: Odds) -> Hit:
    attack = block = 0
    first, chance = False, 1.0
    for effect in effects:
        if type(effect) is fx.Attack:
            attack += _in_battle(table, effect.amount, card)
            continue
        match effect:
            case fx.Block(amount):
                block += _in_battle(table, amount, card)
            case fx.Cut() | fx.If():
                if isinstance(effect, fx.Cut):
                    branch, likelihood = effect.then, odds(effect.least)
                else:
                    holds = table.holds(effect.needs, card)
                    branch, likelihood = effect.then if holds else effect.otherwise, 1.0
                inner = hit_of(table, branch, card, odds)
                attack, block = attack + inner.attack, block + inner.block
                first, chance = first or inner.first, chance * likelihood * inner.chance
            case fx.Choose(options):
                inner = max(hit_of(table, option.do, card, odds) for option in options)
                attack, block = attack + inner.attack, block + inner.block
            case fx.Enact(Can(Right.STRIKE_FIRST)):
                first = True
            case fx.Enact(Change(stat, by)):
                change = table.amount(by, card)
                attack += {Stat.ATTACK: change, Stat.ENEMY_ARMOR: -change}.get(stat, 0)
                block += {Stat.BLOCK: change, Stat.ENEMY_ATTACK: -change}.get(stat, 0)
            case _ if fx.is_martial((effect,)):
                block += w.EVASION
    return Hit(attack, block, first, chance)


def weapon(table: Tableau, uses: Iterable[Use], card: str, odds: Odds) -> tuple[float, float]:
    """The steady and the peak strength of a card's best uses."""
    steady = peak = 0.0
    for use in uses:
        if use.is_martial:
            hit = hit_of(table, use.do, card, odds)
            share = hit.chance * (
                w.SOMETIMES if use.needs and not table.holds(use.needs, card) else 1
            )
            if use.pay and not can_pay(table, use.pay, card):
                share *= w.UNAFFORDABLE
            peak = max(peak, hit.attack * share)
            usual = max(hit.attack, w.CHARGE) if _DISCHARGE in use.do else hit.attack
            usual_hit = usual + w.GUARD * hit.block + w.QUICKNESS * hit.first
            steady = max(steady, share * (usual_hit - w.UPKEEP * sum(map(_outlay, use.pay))))
    return steady, peak


def strength_of(table: Tableau, odds: Odds) -> Strength:
    state = table.state
    steady = peak = float(table.figure(Stat.ATTACK, 0))
    for hero in state.heroes:
        held = [weapon(table, table.face(i).use, i, odds) for i in table.items_of(hero)]
        hands = table.figure(Stat.ITEM_USES, 1, hero) if len(held) > 1 else 1
        usual = sorted([each[0] for each in held], reverse=True)
        own = weapon(table, table.face(hero).use, hero, odds)
        steady += sum(usual[:hands]) + w.SPARE * sum(usual[hands:]) + own[0]
        peak += sum(sorted([each[1] for each in held], reverse=True)[:hands]) + own[1]
    for card in state.hand:
        song = table.deck.by_id[card]
        if type(song) is Song and song.is_martial:
            peak += w.SUNG * hit_of(table, song.do, card, odds).attack
    first = table.may(Right.STRIKE_FIRST, usually=False)
    return Strength(steady, peak, table.figure(Stat.BLOCK, 0), first)


def _outlay(cost: fx.Cost) -> int:
    size = cost.amount if isinstance(cost, fx.Spend | fx.Hurt | fx.Gauge) else cost.cards.count
    if isinstance(cost, fx.Gauge):
        return w.GAUGE_UPKEEP * (-size if isinstance(size, int) else w.SEVERAL)
    rate = w.ARMOR_UPKEEP if isinstance(cost, fx.Hurt) else 1
    return rate * (size if isinstance(size, int) else w.SEVERAL)


def _in_battle(table: Tableau, amount: Amount, card: str) -> int:
    """A count of the Action pile is never 0 when the time comes."""
    if isinstance(amount, int):
        return max(0, amount)
    value = table.amount(amount, card)
    if type(amount.of) is Cards and amount.of.pile is Pile.ACTION:
        return max(value, amount.times + amount.plus)
    return max(0, value)
