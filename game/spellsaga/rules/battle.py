"""A battle between the Hero pile and the Action pile: one exchange, then prizes and penalties."""

from typing import NamedTuple

from game.spellsaga.cards.faces import Moment, faces
from game.spellsaga.cards.terms import Change, Right, Stat
from game.spellsaga.rules import piles
from game.spellsaga.rules.agenda import Dispose, Question, Stage
from game.spellsaga.rules.events import (
    BattleBegan,
    BattleEnded,
    Clashed,
    EnemiesStruck,
    HeroesStruck,
    Transformed,
)
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Blow, Phase, State, Zone
from game.spellsaga.rules.tableau import Tableau


class Foe(NamedTuple):
    card: str
    attack: int
    armor: int


class Forecast(NamedTuple):
    """How the exchange stands, with what has been used so far."""

    foes: list[Foe]  # in the order drawn
    heroes_first: bool
    initiative: int  # Source, as it counts
    highest_cost: int
    damage: int
    block: int

    def harm(self, felled: list[str]) -> int:
        """To each hero. An enemy felled by a first strike does not attack."""
        return max(0, sum(foe.attack for foe in self.attackers(felled)) - self.block)

    def attackers(self, felled: list[str]) -> list[Foe]:
        return [foe for foe in self.foes if not (self.heroes_first and foe.card in felled)]


def foe(table: Tableau, card: str) -> Foe:
    enemy = table.enemy(card)
    attack = table.figure(Stat.ENEMY_ATTACK, enemy.attack, card)
    return Foe(card, attack, table.figure(Stat.ENEMY_ARMOR, enemy.armor, card))


def forecast(table: Tableau) -> Forecast:
    state, foes = table.state, [foe(table, card) for card in table.foes]
    initiative = table.figure(Stat.INITIATIVE, len(state.source))
    highest = max((table.deck[each.card].cost or 0 for each in foes), default=0)
    block = table.figure(Stat.BLOCK, sum(guard.amount for guard in state.guards))
    return Forecast(
        foes,
        table.may(Right.STRIKE_FIRST, usually=initiative >= highest),
        initiative,
        highest,
        table.figure(Stat.ATTACK, sum(strike.amount for strike in state.strikes)),
        block if table.may(Right.DEFEND) else 0,
    )


def blows(table: Tableau, stat: Stat) -> list[Blow]:
    """Each card's part in the heroes' attack, or block: what was used, then lasting rules."""
    used = table.state.strikes if stat is Stat.ATTACK else table.state.guards
    lasting = [
        Blow(card, table.amount(rule.by, card))
        for _, card, rule in sorted(table.in_force(stat), key=lambda each: each[0])
        if isinstance(rule, Change)
    ]
    return used + [blow for blow in lasting if blow.amount]


def begin(game: Game) -> None:
    game.state.battles += 1
    game.state.phase = Phase.BATTLE
    game.emit(BattleBegan(tuple(game.foes)))
    game.fire(Moment.BATTLE)
    game.then(Stage.ACKNOWLEDGE, Stage.WATCH)


def watch(game: Game) -> None:
    if not game.foes:
        game.then(Stage.AFTERMATH)


def exchange(game: Game) -> None:
    state, odds = game.state, forecast(game)
    felled = _share_out(game, odds)
    standing = [each.card for each in odds.foes if each.card not in felled]
    parts = tuple(blows(game, Stat.ATTACK)) if game.steps is not None else ()
    strike = HeroesStruck(parts, odds.damage, tuple(felled), tuple(standing))
    game.emit(Clashed(odds.heroes_first))
    if odds.heroes_first:
        game.emit(strike)
    if attackers := odds.attackers(felled):
        attacks = tuple(Blow(each.card, each.attack) for each in attackers)
        harm = odds.harm(felled)
        game.emit(EnemiesStruck(attacks, sum(each.amount for each in attacks) - harm, harm))
        for hero in state.heroes:
            piles.harm(game, hero, harm)
    if not odds.heroes_first:
        game.emit(strike)
    stand_down(state)
    piles.bury(game)
    for card in felled:
        game.resolve(game.enemy(card).prize, card)
        game.then(Dispose(card, felled=True))
    for card in standing:
        game.resolve(game.enemy(card).penalty, card)
        game.then(Dispose(card, felled=False))
    game.then(Stage.AFTERMATH)


def _share_out(game: Game, odds: Forecast) -> list[str]:
    """The enemies that fall, in the order drawn. The player picks while not all in reach can."""
    damage, felled = odds.damage, []
    while reach := [f for f in odds.foes if f.armor <= damage and f.card not in felled]:
        if sum(each.armor for each in reach) > damage:
            card = game.ask(Question.FELL, None, [each.card for each in reach])
            reach = [each for each in reach if each.card == card]
        felled += [each.card for each in reach]
        damage -= sum(each.armor for each in reach)
    return [each.card for each in odds.foes if each.card in felled]


def stand_down(state: State) -> None:
    """What was readied is spent, and the next battle has an Item Lock of its own."""
    state.strikes, state.guards, state.armed = [], [], []


def dispose(game: Game, task: Dispose) -> None:
    card, state = task.card, game.state
    stays = card in state.staying
    if stays:
        state.staying.remove(card)
    stage = state.turned.get(card, 0) + 1
    if task.felled and card in state.arrived and stage < len(faces(game.deck[card])):
        state.turned[card] = stage
        game.emit(Transformed(card))
        return
    if card in state.action and not stays:
        if task.felled:
            piles.remove(game, card, Zone.HAND)
        else:
            withdraw(game, card)
    if task.felled:
        game.fire(Moment.DEFEAT, card)


def withdraw(game: Game, card: str) -> None:
    """An Action card cycles, unless it is an enemy with a place to go back to."""
    if card in game.state.at:
        game.emit(piles.shift(game, card, Zone.ACTION, Zone.ROAMING))
    else:
        piles.cycle(game, card)


def aftermath(game: Game) -> None:
    state = game.state
    state.edicts = [edict for edict in state.edicts if edict.until is not None]
    game.emit(BattleEnded())
    game.then(Stage.ACKNOWLEDGE, Stage.SETTLE)
