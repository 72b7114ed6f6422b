"""A battle between the Hero pile and the Action pile: one exchange, then prizes and penalties."""

from collections.abc import Container, Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.spellsaga.cards.faces import Moment, faces
from game.spellsaga.cards.terms import Cards, Change, Right, Stat
from game.spellsaga.rules import felling, moves, piles
from game.spellsaga.rules.agenda import Dispose, Question, Stage
from game.spellsaga.rules.events import (
    BattleBegan,
    BattleEnded,
    Clashed,
    EnemiesStruck,
    HeroesStruck,
    MoveMade,
    Transformed,
)
from game.spellsaga.rules.felling import Foe
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Blow, Edict, Phase, State, Zone
from game.spellsaga.rules.tableau import Tableau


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


def foe(table: Tableau, card: str, is_answered: bool | None = None) -> Foe:
    """As it stands, unless told whether its move is answered."""
    enemy = table.enemy(card)
    attack, armor, is_immune, is_cancelled = enemy.attack, enemy.armor, False, False
    if enemy.move and (move := moves.present(table, card)):
        if is_answered is None:
            odds, given = _efforts(table, table.foes, []), moves.given(table.state, card)
            is_answered = moves.meets(
                move.answer, given, odds.damage, odds.block, odds.heroes_first
            )
        attack, armor, is_immune = move.figures(attack, armor, is_answered)
        is_cancelled = is_answered and move.answer is not None and move.answer.attack == 0
    return Foe(
        card,
        0 if is_cancelled else table.figure(Stat.ENEMY_ATTACK, attack, card),
        table.figure(Stat.ENEMY_ARMOR, armor, card),
        _shields(table, card, enemy.behind) if enemy.behind else (),
        enemy.spare,
        is_immune,
        bool(is_answered),
    )


def next_foe(table: Tableau, card: str) -> Foe | None:
    """As it would stand for its next move, unanswered, once this exchange's rules have lapsed."""
    stance = moves.next_stance(table, card)
    if not stance:
        return None
    state, rules = table.state, table.enemy(card).move[stance.move].lasting
    edicts = [edict for edict in state.edicts if edict.until is not None]
    edicts += [Edict(card, rule, state.serial + 1, None) for rule in rules]
    later = replace(state, stances=(stance,), edicts=edicts)
    return foe(Tableau(table.deck, later), card, is_answered=False)


def _shields(table: Tableau, card: str, behind: Cards) -> tuple[str, ...]:
    """One that stands behind others shields nobody, so no two wait for each other."""
    front = (each for each in table.foes if not table.enemy(each).behind)
    return tuple(each for each in front if table.fits(each, behind, card))


def forecast(table: Tableau) -> Forecast:
    cards = table.foes
    return _efforts(table, cards, [foe(table, card) for card in cards])


def _efforts(table: Tableau, cards: list[str], foes: list[Foe]) -> Forecast:
    """The heroes' side, which no enemy's numbers change."""
    state = table.state
    initiative = table.figure(Stat.INITIATIVE, len(state.source))
    highest = max((table.deck[card].cost or 0 for card in cards), default=0)
    block = table.figure(Stat.BLOCK, sum(guard.amount for guard in state.guards))
    return Forecast(
        foes,
        table.may(Right.STRIKE_FIRST, usually=initiative >= highest),
        initiative,
        highest,
        table.figure(Stat.ATTACK, sum(strike.amount for strike in state.strikes)),
        block if table.may(Right.DEFEND) else 0,
    )


def answered(table: Tableau, foes: Iterable[Foe], felled: Container[str]) -> list[str]:
    """The enemies whose moves are answered, if these fall."""
    return [
        each.card
        for each in foes
        if (move := moves.present(table, each.card))
        and (each.is_answered or (move.is_answered_by_felling and each.card in felled))
    ]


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
    moves.announce(game, is_new_battle=True)
    game.emit(BattleBegan(tuple(game.foes)))
    game.fire(Moment.BATTLE)
    game.then(Stage.ACKNOWLEDGE, Stage.WATCH)


def watch(game: Game) -> None:
    moves.announce(game, is_new_battle=False)
    if not game.foes:
        game.then(Stage.AFTERMATH)


def exchange(game: Game) -> None:
    state, odds = game.state, forecast(game)
    felled = felling.share_out(odds.foes, odds.damage, partial(game.ask, Question.FELL, None))
    met = answered(game, odds.foes, felled) if state.stances else []
    standing = [each.card for each in odds.foes if each.card not in felled]
    parts = tuple(blows(game, Stat.ATTACK)) if game.steps is not None else ()
    strike = HeroesStruck(parts, odds.damage, tuple(felled), tuple(standing))
    game.emit(Clashed(odds.heroes_first))
    if odds.heroes_first:
        game.emit(strike)
    attackers, late = odds.attackers(felled), []
    if state.stances:
        # One that is answered only by its fall has struck by then, and one that is cancelled never.
        late = [each for each in attackers if each.card in met and not each.is_answered]
        foiled = met + felled * odds.heroes_first
        _call_moves(game, [each for each in odds.foes if each not in late], foiled)
        attackers = [each for each in attackers if each.attack or not each.is_answered]
    if attackers:
        attacks = tuple(Blow(each.card, each.attack) for each in attackers)
        harm = odds.harm(felled)
        game.emit(EnemiesStruck(attacks, sum(each.amount for each in attacks) - harm, harm))
        for hero in state.heroes:
            piles.harm(game, hero, harm)
    if not odds.heroes_first:
        game.emit(strike)
    _call_moves(game, late, met)
    stand_down(state)
    piles.bury(game)
    _settle_up(game, felled, standing, met)
    game.then(Stage.AFTERMATH)


def _call_moves(game: Game, foes: Iterable[Foe], foiled: Container[str]) -> None:
    for each in foes:
        if move := moves.present(game, each.card):
            game.emit(MoveMade(each.card, move.name, each.card in foiled))


def _settle_up(game: Game, felled: list[str], standing: list[str], met: list[str]) -> None:
    """Prizes, and then penalties. An enemy with moves keeps its own penalty until its last."""
    for card in met:
        if move := moves.present(game, card):
            game.resolve(move.prize, card)
    for card in felled:
        game.resolve(game.enemy(card).prize, card)
        game.then(Dispose(card, felled=True))
    for card in standing:
        if not (game.state.stances and (move := moves.present(game, card))):
            game.resolve(game.enemy(card).penalty, card)
        elif card not in met:
            game.resolve(move.penalty, card)
        game.then(Dispose(card, felled=False))


def stand_down(state: State) -> None:
    """What was readied is spent, and the next battle has an Item Lock of its own."""
    state.strikes, state.guards, state.armed = [], [], []


def dispose(game: Game, task: Dispose) -> None:
    card, state = task.card, game.state
    stays = card in state.staying
    if task.felled:
        state.drop_stance(card)
    elif state.stances and moves.present(game, card):
        if not moves.go_on(game, card):
            game.resolve(game.enemy(card).penalty, card)
            game.then(task)
            return
        stays = True
    if card in state.staying:
        state.staying.remove(card)
    stage = state.turned.get(card, 0) + 1
    has_stage = task.felled and card in state.arrived and stage < len(faces(game.deck[card]))
    if stays or has_stage:
        game.resolve(game.enemy(card).between, card)
    if has_stage:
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
