"""As a turn begins, what the story cannot go on without comes back within reach.

A card that the deck's own text may yet bring is left to it, so a deck's riddles stay riddles.
"""

from collections.abc import Container

from game.spellsaga.cards import wants
from game.spellsaga.cards.faces import Card, Enemy, Folk, Moment, Song, Story, Way
from game.spellsaga.cards.terms import Cards, Have, Tally
from game.spellsaga.cards.wants import Fetcher, Want
from game.spellsaga.rules import circle, piles
from game.spellsaga.rules.agenda import Advance, Enter
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.resolve import send
from game.spellsaga.rules.state import Zone
from game.spellsaga.rules.tableau import Tableau

_BURIED = (Zone.SOURCE, Zone.ARMOR)


def recall(game: Game) -> None:
    state, tale = game.state, game.tale
    if not tale.deed or tale.next in state.story:
        _resume_story(game)
    elif not state.deed_done:
        due = [want for want in wants.enemies(game.deck, tale.id) if _is_strayed_quarry(game, want)]
        due = due or _reopen_a_way(game)
        for want in due:
            if _is_lost(game, want):  # two ways may want one card
                _bring_back(game, want)
        _loosen_armor(game)


def _reopen_a_way(game: Game) -> list[Want]:
    """If no way is open, it credits one that came early, or says what the nearest has lost."""
    tale, lost_by_way = game.tale, []
    for way, wanted in zip(tale.deed, wants.of_deed(game.deck, tale.id), strict=True):
        lost_by_way.append([want for want in wanted if _is_lost(game, want)])
        if not (lost_by_way[-1] or _came_early(game, way)):
            return []
    for index, way in enumerate(tale.deed):
        if _came_early(game, way):
            game.then(Advance(tale.id, index))
            return []
    return min(lost_by_way, key=len)


def _came_early(table: Tableau, way: Way) -> bool:
    """Whether all that it waits to see played, or transformed, has been so already."""
    state = table.state
    if way.when not in (Moment.PLAY, Moment.TRANSFORM) or not table.holds(way.needs, table.tale.id):
        return False
    fitting = wants.fitting(table.deck, way.of or Cards())
    if way.when is Moment.TRANSFORM:
        done: Container[str] = state.turned
        cards = [card.id for card in fitting if type(card) is Folk and card.item]
    else:
        done, cards = state.arrived, [card.id for card in fitting]
    awaited = (card for card in cards if card not in done)
    return any(card in done for card in cards) and not any(
        card not in state.aside or _may_be_fetched(table, card) for card in awaited
    )


def _is_lost(table: Tableau, want: Want) -> bool:
    cards = table.serving(want)
    lacking = min(want.copies, len(cards))
    for card in cards:
        lacking -= _is_within_reach(table, card, want)
        if lacking <= 0:
            break
    return lacking > 0


def _is_strayed_quarry(table: Tableau, want: Want) -> bool:
    """An enemy that the story's marks keep out belongs to another branch of it."""
    return want.is_named and want.cards[0].is_due(table.state.marks) and _is_lost(table, want)


def _only_text_lays(table: Tableau, card: Card) -> bool:
    is_blank = card.cost is None and not (card.pay or isinstance(card, Song))
    return is_blank or not table.acknowledges(card.id)


def _is_within_reach(table: Tableau, card: Card, want: Want) -> bool:
    state = table.state
    if card.id in state.arrived:
        return True
    zone = state.zone_of(card.id)
    if zone in _BURIED:
        return not state.deck  # nothing could take its place
    if type(card) is Enemy:
        if zone is Zone.HAND:
            return want.in_hand
    elif (card.aside or card.start) and not want.in_hand and _only_text_lays(table, card):
        zone = Zone.ASIDE
    return zone is not Zone.ASIDE or _may_be_fetched(table, card.id)


def _may_be_fetched(table: Tableau, card: str) -> bool:
    """By a card that is in the game, or by one that such a card may fetch in its turn."""
    waiting, seen = [card], {card}
    while waiting:
        for text in wants.fetchers(table.deck, waiting.pop()):
            if text.card.id not in seen and _may_yet_happen(table, text):
                if text.card.id not in table.state.aside:
                    return True
                seen.add(text.card.id)
                waiting.append(text.card.id)
    return False


def _may_yet_happen(table: Tableau, text: Fetcher) -> bool:
    card, trigger, state = text.card, text.trigger, table.state
    for need in trigger.needs if trigger else ():
        match need:
            case Have(Tally.TURN, most=int(last)) if last < state.turn:
                return False
    if card is table.tale:
        return not (trigger and trigger.when is Moment.ENTER)
    return not isinstance(card, Story) or card.id not in state.story + state.aside


def _bring_back(game: Game, want: Want) -> None:
    """An enemy stands on the map. Any other card comes to hand, unless only text could lay it."""
    state = game.state
    lost = (each for each in game.serving(want) if not _is_within_reach(game, each, want))
    card = min(lost, key=lambda each: each.id in state.aside)
    origin = state.zone_of(card.id)
    if isinstance(card, Enemy):
        send(game, card.id, circle.farthest(game.deck, state.circle, state.here))
    else:
        if origin is not Zone.HAND:
            game.emit(piles.shift(game, card.id, origin, Zone.HAND))
        if not want.in_hand and _only_text_lays(game, card):
            game.then(Enter(card.id))
    if origin in _BURIED:
        piles.draw(game, 1, origin)


def _loosen_armor(game: Game) -> None:
    """In a deck that has run dry, the Armor may hold the very cards that every way asks for."""
    state = game.state
    loose = len(state.deck) + len(state.hand) + len(state.source)
    is_dry = len(state.deck) < 2 * len(state.heroes)
    if is_dry and len(state.armor) > 1 and loose < min(map(wants.toll, game.tale.deed)):
        game.emit(piles.shift(game, state.armor[0], Zone.ARMOR, Zone.DECK, shown=True))


def _resume_story(game: Game) -> None:
    """A story card that leads nowhere was played over a deed, which can then never be done."""
    state = game.state
    told = (game.deck[card] for card in reversed(state.story))
    awaited = [story.next for story in told if isinstance(story, Story) and story.next]
    card = next((each for each in awaited if each not in state.story), None)
    is_waiting = any(isinstance(game.deck[each], Story) for each in state.hand)
    if card in state.aside and not is_waiting and not _may_be_fetched(game, card):
        game.emit(piles.shift(game, card, Zone.ASIDE, Zone.HAND))
