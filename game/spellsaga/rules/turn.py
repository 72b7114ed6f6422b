"""The eight mandatory steps, and the end of a turn."""

from collections.abc import Callable

from game.spellsaga.cards.faces import Enemy, Folk, Moment
from game.spellsaga.cards.terms import Stat
from game.spellsaga.rules import battle, deeds, entering, piles, strays
from game.spellsaga.rules.agenda import Claim, Enter, Question, Stage
from game.spellsaga.rules.events import Flipped, Ignored, Mended, TurnBegan, Walked
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.legality import Offer, destinations
from game.spellsaga.rules.resolve import summon
from game.spellsaga.rules.state import MAX_BATTLES, Phase, Result, Zone


def move(game: Game, place: str) -> None:
    state = game.state
    willing = (hero for hero in state.heroes if hero not in state.held)
    party = tuple(hero for hero in willing if place in destinations(game, hero))
    state.at |= dict.fromkeys(party, place)
    state.here, state.visiting, state.held = place, True, []
    game.emit(Walked(party, place))
    game.then(Stage.READY, Stage.VISIT, Stage.DRAW)


def _ready(game: Game) -> None:
    state = game.state
    state.phase = Phase.READY
    while state.flipped:
        game.emit(Flipped(state.flipped.pop(0), face_down=False))


def _visit(game: Game) -> None:
    game.state.phase = Phase.VISIT
    game.fire(Moment.VISIT, game.state.here)


def _draw(game: Game) -> None:
    state = game.state
    state.phase = Phase.DRAW
    draws = game.figure(Stat.DRAWS, len(state.heroes))
    lacking = draws + game.figure(Stat.ACTIONS, len(state.heroes)) - len(state.deck)
    if lacking > 0:
        for card in game.pick(Question.REFILL, None, state.hand, lacking, game.earned):
            piles.cycle(game, card)
    piles.draw(game, draws, Zone.DRAWN)
    state.phase = Phase.SHARE


def place_drawn(game: Game, card: str, to: Zone) -> None:
    game.state.sharing = True
    game.emit(piles.shift(game, card, Zone.DRAWN, to))


def share(game: Game, to_source: int) -> None:
    game.state.sharing = False
    for index, card in enumerate(game.state.drawn.copy()):
        to = Zone.SOURCE if index < to_source else Zone.HAND
        game.emit(piles.shift(game, card, Zone.DRAWN, to))
    game.then(Stage.DRAW_ACTIONS, Stage.OFFER_STORY)


def _draw_actions(game: Game) -> None:
    state = game.state
    state.phase = Phase.ACTION
    piles.draw(game, game.figure(Stat.ACTIONS, len(state.heroes)), Zone.ACTION)
    met, state.met = state.met, []
    for enemy in state.roaming.copy():
        if enemy in met or (state.visiting and state.at[enemy] == state.here):
            summon(game, enemy)


def _offer_story(game: Game) -> None:
    """Waits before step 7 if playing story cards could save a card from being Ignored."""
    state = game.state
    state.phase = Phase.ACKNOWLEDGE
    if deeds.notice(game):  # which may bring one
        game.then(Stage.OFFER_STORY)
        return
    stories = _stories(game, state.hand + state.action)
    if stories and _can_play_any(game, stories):
        sight = now = game.sight
        for cost in sorted(game.deck[card].cost or 0 for card in stories):
            sight += cost <= sight  # one may lead to the next
        if any(printed.card in stories for printed in game.deck.rules[Stat.SIGHT]):
            sight = max(game.deck[card].cost or 0 for card in stories + state.action)
        for card in state.action:
            if game.acknowledges(card, sight) and not game.acknowledges(card, now):
                return
    game.then(Stage.ACKNOWLEDGE, Stage.SETTLE)


def _stories(game: Game, cards: list[str]) -> list[str]:
    return [card for card in cards if card in game.deck.stories]


def _can_play_any(game: Game, cards: list[str]) -> bool:
    return any(Offer(game).against_playing(card) is None for card in cards)


def _acknowledge(game: Game) -> None:
    """Step 7, which also deals with any card that text adds to the Action pile later."""
    state = game.state
    if state.action == state.heeded:
        return
    fresh, sight = [card for card in state.action if card not in state.heeded], game.sight
    for card in fresh:
        printed = game.deck.by_id[card]
        if not game.acknowledges(card, sight):
            game.emit(Ignored(card))
            piles.cycle(game, card)
            continue
        state.heeded.append(card)
        if type(printed) is Enemy:
            state.arrived[card] = game.next_serial()
        game.fire_own(Moment.DRAWN, card)
        is_free = type(printed) is Folk and printed.cost is not None and not printed.pay
        if is_free and game.holds(printed.needs, card):
            game.then(Enter(card, drawn=True))
    if fresh:
        game.then(Stage.ACKNOWLEDGE)  # what they set off may have drawn more


def _joins_battle(game: Game) -> bool:
    """Begins a battle if an enemy waits. Past the turn's limit, it leaves unfought."""
    if foes := game.foes:
        if game.state.battles < MAX_BATTLES:
            battle.begin(game)
            return True
        for card in foes:
            battle.withdraw(game, card)
    battle.stand_down(game.state)
    return False


def _settle(game: Game) -> None:
    if not _joins_battle(game):
        game.state.phase = Phase.CLOSE


def end(game: Game) -> None:
    if not game.state.dusk:
        game.state.dusk = True
        game.fire(Moment.TURN_END)
    game.then(Stage.ACKNOWLEDGE, Stage.DUSK)


def _dusk(game: Game) -> None:
    state = game.state
    if not _joins_battle(game):
        if state.fallen:
            game.then(*map(Claim, dict.fromkeys(state.host[item] for item in state.fallen)))
        game.then(Stage.NIGHT, Stage.ACKNOWLEDGE, Stage.DAWN)


def _night(game: Game) -> None:
    state = game.state
    foes = game.foes
    for card in state.action + state.songs:
        if card not in foes:
            piles.cycle(game, card)


def _dawn(game: Game) -> None:
    state = game.state
    is_untidy = bool(state.action or state.fallen)  # from text that the night's cycling set off
    if _joins_battle(game):
        return
    if is_untidy or entering.excess(game):
        game.then(Stage.SHED, Stage.ACKNOWLEDGE, Stage.DUSK)
        return
    if not state.armor and deeds.notice(game):
        game.then(Stage.ACKNOWLEDGE, Stage.DUSK)
        return
    if state.reprieve and not state.armor and _can_play_any(game, _stories(game, state.hand)):
        state.phase = Phase.CLOSE
        return
    if state.source:
        piles.spend(game, len(state.source) - game.source_limit)
    for ally in state.heroes[1:]:
        if ally in state.wounds and game.hero(ally).regenerating:
            del state.wounds[ally]
            game.emit(Mended(ally))
    if not state.armor:
        state.result = Result.LOST
        return
    state.edicts = [edict for edict in state.edicts if (edict.until or 0) > state.turn]
    state.turn, state.phase = state.turn + 1, Phase.MOVE
    state.actions = state.battles = 0
    state.visiting = state.passed = state.dusk = False
    state.used, state.staying = [], []
    game.emit(TurnBegan(state.turn))
    strays.recall(game)


def _win(game: Game) -> None:
    game.state.result = Result.WON


STAGES: dict[Stage, Callable[[Game], None]] = {
    Stage.READY: _ready,
    Stage.VISIT: _visit,
    Stage.DRAW: _draw,
    Stage.DRAW_ACTIONS: _draw_actions,
    Stage.OFFER_STORY: _offer_story,
    Stage.ACKNOWLEDGE: _acknowledge,
    Stage.SETTLE: _settle,
    Stage.WATCH: battle.watch,
    Stage.EXCHANGE: battle.exchange,
    Stage.AFTERMATH: battle.aftermath,
    Stage.DUSK: _dusk,
    Stage.NIGHT: _night,
    Stage.DAWN: _dawn,
    Stage.SHED: entering.shed,
    Stage.WIN: _win,
}
