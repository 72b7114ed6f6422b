"""The moves that are worth a simulation: where to go, and whom to leave behind."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import assert_never

from game.content.decks.mentions import mentions
from game.opponents.spellsaga import weights as w
from game.spellsaga.cards import terms
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.terms import At, Camp, Condition, Count, Have, Near, Tally
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import destinations, legal_actions
from game.spellsaga.rules.state import State
from game.spellsaga.rules.tableau import Tableau

Line = tuple[Action, ...]


def moves(table: Tableau, value: Callable[[State], float]) -> list[Line]:
    """`value` ranks the ways to split a band, which are too many to try."""
    if len(table.state.heroes) > 1 and _has_camps(table.deck):
        return _best_splits(table, value)
    legal = legal_actions(table)
    found: list[Line] = [(action,) for action in legal if action.verb is Verb.MOVE]
    for hold in legal:
        if hold.verb is Verb.HOLD and _minds_place(table, hold.subject):
            after = Tableau(table.deck, table.state.copy())
            after.state.held.append(hold.subject)
            found += [(hold, move) for move in legal_actions(after) if move.verb is Verb.MOVE]
    return found


def _best_splits(table: Tableau, value: Callable[[State], float]) -> list[Line]:
    ranked = []
    for place, going, staying in _splits(table):
        after = table.state.copy()
        after.at |= dict.fromkeys(going, place)
        after.here = place
        line = (*(Action(Verb.HOLD, hero) for hero in staying), Action(Verb.MOVE, place))
        ranked.append((value(after), place, line))
    found, tried = [], Counter[str]()
    for _, place, line in sorted(ranked, key=lambda each: -each[0]):
        tried[place] += 1
        if tried[place] <= w.MOST_TO_A_PLACE:
            found.append(line)
    return found[: w.MOST_SPLITS]


def _splits(table: Tableau) -> Iterator[tuple[str, list[str], list[str]]]:
    """A place, who goes and who is held: everyone, all but one, one alone, or the party alone."""
    state = table.state
    reach = {hero: destinations(table, hero) for hero in state.heroes if hero not in state.held}
    for place in dict.fromkeys(place for each in reach.values() for place in each):
        able = [hero for hero in reach if place in reach[hero]]
        bands = [able, [hero for hero in able if state.at[hero] == state.here]]
        for hero in able:
            bands += [[hero], [other for other in able if other != hero]]
        for going in dict.fromkeys(tuple(band) for band in bands if band):
            yield place, list(going), [hero for hero in able if hero not in going]


@lru_cache(maxsize=8)
def _has_camps(deck: Deck) -> bool:
    """A card that was carried in does not make a deck one about camps."""
    cards = (card for card in deck.cards if card.id != deck.setting.carry)
    for term in (at.term for card in cards for at in mentions(card)):
        match term:
            case Camp() | Count(of=Tally.CAMPS) | Have(what=Tally.CAMPS):
                return True
    return False


def _minds_place(table: Tableau, hero: str) -> bool:
    face = table.face(hero)
    return any(
        is_about_place(need) for text in (*face.lasting, *face.trigger) for need in text.needs
    )


def is_about_place(need: Condition) -> bool:
    match need:
        case At() | Near() | Camp():
            return True
        case Have() | terms.Marked():
            return False
        case terms.Not():
            return is_about_place(need.condition)
        case terms.Either():
            return any(map(is_about_place, need.conditions))
    assert_never(need)
