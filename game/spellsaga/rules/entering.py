"""Cards coming into play, each to its own pile, and items changing hands."""

from game.spellsaga.cards.faces import Enemy, Folk, Hero, Item, Moment, Place, Song, Story
from game.spellsaga.rules import circle, moves, piles
from game.spellsaga.rules.agenda import KEEP, LEAVE, NONE, Claim, Enter, Hand, Question, Stage
from game.spellsaga.rules.events import Transformed
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Zone
from game.spellsaga.rules.tableau import Tableau


def bearers(table: Tableau) -> list[str]:
    return [hero for hero in table.state.heroes if table.item_limit(hero)]


def spots(table: Tableau, card: str) -> list[str]:
    """The heroes or places that it could go to; "" if it has no choice; none if it has no room."""
    printed, state = table.deck.by_id[card], table.state
    if type(printed) is Item:
        return bearers(table)
    if type(printed) is Place:
        if printed.annex:
            return list(circle.entrances(table.deck, state.circle))
        if circle.group_slot(table.deck, state.circle, card) is None:
            return [slot[0] for slot in state.circle]
    if type(printed) is Enemy or (type(printed) is Hero and table.hero_limit < 2):
        return []
    return [""]


def enter(game: Game, task: Enter) -> None:
    card, state = task.card, game.state
    printed, options = game.deck[card], spots(game, card)
    if card in state.arrived or card in state.unknown or not options:
        return
    if task.drawn and card not in state.action:
        return
    if task.spot in options:
        options = [task.spot]
    match printed:
        case Item():
            hero = game.ask(Question.BEARER, card, options)
            _cycle_all(game, _to_drop(game, card, hero))
            state.host[card] = hero
            _arrive(game, card, Zone.ITEM)
        case Hero():
            excess = max(0, len(state.heroes) + 1 - game.hero_limit)
            _cycle_all(game, game.pick(Question.DISMISS, card, state.heroes[1:], excess))
            state.at[card] = state.here
            _arrive(game, card, Zone.HERO)
        case Place():
            _lay(game, printed, game.ask(Question.SPOT, card, options))
        case Folk():
            state.host[card] = state.here
            _arrive(game, card, Zone.ATTACHED)
        case Song():
            _arrive(game, card, Zone.SONG)
            moves.hear_song(game)
            game.resolve(printed.do, card)
        case Story():
            state.progress, state.deed_done = [0] * len(printed.deed), False
            _arrive(game, card, Zone.STORY)
            piles.draw(game, 1, Zone.ARMOR)
    game.fire_own(Moment.ENTER, card)
    game.fire(Moment.PLAY, card)
    if type(printed) is Story and printed.finale:
        game.then(Stage.WIN)


def _arrive(game: Game, card: str, zone: Zone, origin: Zone | None = None) -> None:
    game.state.arrived[card] = game.next_serial()
    game.emit(piles.shift(game, card, origin or game.state.zone_of(card), zone))


def _lay(game: Game, place: Place, spot: str) -> None:
    state, deck = game.state, game.deck
    slot = circle.group_slot(deck, state.circle, place.id)
    if place.annex:
        slot = circle.slot_of(state.circle, spot)
    if slot is None:
        state.circle = circle.inserted(state.circle, place.id, spot)
    else:
        state.circle = circle.joined(deck, state.circle, place.id, slot)
    _arrive(game, place.id, Zone.PLACE)


def _cycle_all(game: Game, cards: list[str]) -> None:
    for card in cards:
        piles.cycle(game, card)


def _to_drop(game: Game, card: str, hero: str) -> list[str]:
    held = game.items_of(hero)
    return game.pick(Question.DROP, card, held, max(0, len(held) + 1 - game.item_limit(hero)))


def excess(table: Tableau) -> tuple[Question, str, list[str]] | None:
    """If a limit has fallen below what is held: what to ask, whose limit it is, and the options."""
    leader, *allies = table.state.heroes
    if allies and len(allies) >= table.hero_limit:
        return Question.DISMISS, leader, allies
    for hero in table.state.heroes:
        if (held := table.items_of(hero)) and len(held) > table.item_limit(hero):
            return Question.DROP, hero, held
    return None


def shed(game: Game) -> None:
    if question := excess(game):
        piles.cycle(game, game.ask(*question))


def hand_over(game: Game, task: Hand) -> None:
    """To the task's hero; or, with none, a folk becomes an item for a hero of the player's."""
    card, state = task.card, game.state
    if task.hero:
        if card not in state.items or task.hero not in state.heroes:
            return
        hero, dropped, origin = task.hero, [], Zone.ITEM
    else:
        folk = game.face(card)
        if not (isinstance(folk, Folk) and folk.item and card in state.attached and bearers(game)):
            return
        hero = game.ask(Question.BEARER, card, bearers(game))
        dropped, origin = _to_drop(game, card, hero), Zone.ATTACHED
    left = [
        each
        for each in game.attached_to(card)
        if game.ask(Question.FOLLOW, each, (KEEP, LEAVE)) == LEAVE
    ]
    state.host |= dict.fromkeys(left, state.host[card])
    state.host[card] = hero
    if origin is Zone.ITEM:
        game.emit(piles.shift(game, card, origin, Zone.ITEM))
        return
    _cycle_all(game, dropped)
    state.turned[card] = 1
    state.counters.pop(card, None)
    state.used = [use for use in state.used if use[0] != card]
    _arrive(game, card, Zone.ITEM, origin)
    game.emit(Transformed(card))
    game.fire_own(Moment.ENTER, card)
    game.fire(Moment.TRANSFORM, card)


def claim(game: Game, task: Claim) -> None:
    """One of a fallen ally's items may be saved, and the rest cycle."""
    state = game.state
    items = [item for item in state.fallen if state.host[item] == task.card]
    saved = game.ask(Question.CLAIM, task.card, [*items, NONE]) if bearers(game) else NONE
    if saved != NONE:
        hero = game.ask(Question.BEARER, saved, bearers(game))
        _cycle_all(game, _to_drop(game, saved, hero))
        state.host[saved] = hero
        _arrive(game, saved, Zone.ITEM)
    _cycle_all(game, [item for item in items if item != saved])
