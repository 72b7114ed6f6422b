"""Why something cannot be done now, as one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import quoted
from game.core.words import listed
from game.spellsaga.cards.faces import Card, Hero, Song, Use, Way
from game.spellsaga.cards.terms import Cannot, Right
from game.spellsaga.rules import moves
from game.spellsaga.rules.actions import FREE_STEPS, PLACINGS, Action, Verb
from game.spellsaga.rules.legality import Obstacle, Offer, legal_actions
from game.spellsaga.rules.state import Phase
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text import prompts
from game.spellsaga.text.gist import Gist
from game.spellsaga.text.phrases import counted
from game.spellsaga.text.wording import Wording

_FIRST = {
    Phase.MOVE: "First move to a neighbouring place.",
    Phase.SHARE: "First share the drawn cards between Source and your hand.",
    Phase.ACKNOWLEDGE: "First play a story card, or proceed.",
    Phase.BATTLE: "First fight the battle.",
    Phase.CLOSE: "First end the turn.",
}
_PLAIN = {
    Obstacle.ENEMY: "An enemy is never played. In your hand it is a trophy, for cards to spend.",
    Obstacle.BLANK: "It has no cost, so it enters play only by card text.",
    Obstacle.NO_BATTLE: "That is for a battle, and there is no enemy.",
    Obstacle.ELSEWHERE: "That works only at the place that you have just visited.",
    Obstacle.FLIPPED: "It is flipped. It turns face up when you next move.",
    Obstacle.USED: "That has been used this turn.",
    Obstacle.NOT_MARTIAL: "In a battle an item may only attack or defend.",
}


def refusal(table: Tableau, action: Action) -> str:
    """Of an action that is not legal."""
    state = table.state
    if state.result:
        return "The game is over."
    if state.choice:
        options = ", ".join(state.choice.options)
        return f"{prompts.prompt(table)[:-1]} (choose one of: {options})."
    if action.verb in FREE_STEPS and not _closed(table):
        return _against_free_step(table, action)
    others = [each.subject for each in legal_actions(table) if each.verb is action.verb]
    if action.verb is Verb.MOVE and others:
        return f"You can move to {listed([table.deck[p].name for p in others], 'or')}."
    if action.verb is Verb.HOLD and state.phase is Phase.MOVE:
        return "Only a hero who would move with another can be held back."
    if action.verb is Verb.SOURCE and others:
        return f"Source can take from 0 to {others[0]} of the drawn cards."
    if action.verb in PLACINGS and state.phase is Phase.SHARE:
        return "Only a known card among several drawn is placed by name, while Source has room."
    return _FIRST[state.phase]


def _closed(table: Tableau) -> str | None:
    """Why no free step at all is open."""
    state = table.state
    if state.result:
        return "The game is over."
    if state.choice:
        return "First make the choice that is waiting."
    return _FIRST[state.phase] if state.phase is Phase.MOVE or state.sharing else None


def against_playing(table: Tableau, card: str) -> str | None:
    """Of a card in the hand or the Action pile."""
    printed = table.deck[card]
    match obstacle := Offer(table).against_playing(card):
        case None:
            return _closed(table)
        case Obstacle.IGNORED:
            more = counted((printed.cost or 0) - table.sight, "more story card")
            return f"It is too soon for a card of cost {printed.cost}: first play {more}."
        case Obstacle.PRICE:
            return f"It costs {table.price(card)} Source, and you have {len(table.state.source)}."
        case Obstacle.FORBIDDEN:
            return _forbidden(table, Right.SING if isinstance(printed, Song) else Right.BUY)
        case Obstacle.NO_ROOM:
            is_hero = isinstance(printed, Hero)
            return "The hero limit allows no ally." if is_hero else "No hero can carry an item."
    return _common(table, obstacle, card, printed)


class Hindrance(NamedTuple):
    """Why a card cannot be played, in words that fit on it."""

    words: str
    briefly: str  # two short words at most


def first_chapter(table: Tableau, card: str) -> int:
    """In which a card that is now beyond sight comes within it."""
    return len(table.state.story) + (table.deck[card].cost or 0) - table.sight


def too_soon(table: Tableau, card: str) -> Hindrance:
    return Hindrance(f"From chapter {first_chapter(table, card)}", "Too soon")


def hindrance(table: Tableau, card: str) -> Hindrance | None:
    """Of a card in the hand or the Action pile. It says nothing of the step of the turn."""
    printed = table.deck[card]
    match Offer(table).against_playing(card):
        case None:
            return None
        case Obstacle.ENEMY:
            is_ignored = card in table.state.action and not table.acknowledges(card)
            return Hindrance("Passes you by", "Won’t fight") if is_ignored else None
        case Obstacle.IGNORED:
            return too_soon(table, card)
        case Obstacle.PRICE:
            return Hindrance(f"Needs {table.price(card)} Source", "Needs Source")
        case Obstacle.NO_BATTLE:
            return Hindrance("Only in a battle", "Battle only")
        case Obstacle.COSTS:
            return Hindrance(f"Needs {Gist(table.deck, printed).price(printed.pay)}", "Can’t pay")
        case Obstacle.NEEDS:
            unmet = [need for need in printed.needs if not table.is_met(need, card)]
            return Hindrance(f"Only {Gist(table.deck, printed).when(unmet)}", "Not yet")
        case Obstacle.NO_ROOM:
            return Hindrance("No room for it", "No room")
        case Obstacle.BLANK:
            return Hindrance("Only another card can play it", "Can’t buy")
    return Hindrance("Another card forbids it", "Barred")


def against_using(table: Tableau, card: str, index: int) -> str | None:
    match obstacle := Offer(table).against_using(card, index):
        case None:
            return _closed(table)
        case Obstacle.FORBIDDEN:
            return _forbidden(table, Right.USE_ITEMS)
        case Obstacle.ELSEWHERE if card in table.state.story:
            return "Only the newest story card's text holds."
        case Obstacle.LOCKED:
            hero = table.deck[table.state.host[card]].name
            return f"{hero} may use no more items in this battle."
    return _common(table, obstacle, card, table.face(card).use[index])


def against_deed(table: Tableau, index: int) -> str | None:
    way = table.tale.deed[index]
    if table.state.deed_done:
        return "The deed is done."
    if not way.pay:
        return "That way is done by playing on, and there is nothing to pay."
    obstacle = Offer(table).against_deed(index)
    return _common(table, obstacle, table.tale.id, way) if obstacle else _closed(table)


def against_answering(table: Tableau, card: str) -> str | None:
    face, move = table.face(card), moves.present(table, card)
    if not (move and move.answer):
        return f"{face.name} has announced no move that can be answered."
    words = Wording(table.deck, face).moves
    match Offer(table).against_answering(card):
        case None:
            return _closed(table)
        case Obstacle.USED:
            return f"{move.name} is already answered."
        case Obstacle.COSTS:
            return f"You cannot pay for it: {words.costs(move.price)}."
    return f"There is nothing to pay. To answer {move.name}, {words.task(move.answer)}."


def _common(table: Tableau, obstacle: Obstacle, card: str, text: Card | Use | Way) -> str:
    words = Wording(table.deck, table.face(card))
    if obstacle is Obstacle.NEEDS:
        unmet = [need for need in text.needs if not table.is_met(need, card)]
        return f"Only if {words.conditions(unmet)}."
    if obstacle is Obstacle.COSTS:
        return f"You cannot pay for it: {words.costs(text.pay)}."
    return _PLAIN[obstacle]


def _forbidden(table: Tableau, right: Right) -> str:
    card, rule = next((c, rule) for _, c, rule in table.in_force(right) if isinstance(rule, Cannot))
    face = table.face(card)
    return f"Because of {face.name}, {Wording(table.deck, face).rule(Cannot(rule.right))}."


def _against_free_step(table: Tableau, action: Action) -> str:
    state, card = table.state, action.subject
    if action.verb is Verb.DEED:
        index = _index(card, table.tale.deed)
        found = None if index is None else against_deed(table, index)
        return found or f"The deed has no way {quoted(card)}."
    if card not in table.deck.by_id:
        return f"There is no card {quoted(card)}."
    name = table.face(card).name
    if action.verb is Verb.PLAY:
        if card not in state.hand + state.action:
            return f"{name} is not in your hand or the Action pile."
        forms = [str(a) for a in legal_actions(table) if (a.verb, a.subject) == (Verb.PLAY, card)]
        return against_playing(table, card) or f"Write {listed(forms, 'or')}."
    if action.verb is Verb.ANSWER and (reason := against_answering(table, card)):
        return reason
    if card not in state.arrived:
        return f"{name} is not in play."
    if action.verb is Verb.USE:
        index = _index(action.target, table.face(card).use)
        found = None if index is None else against_using(table, card, index)
        return found or f"{name} has no use {quoted(action.target)}."
    if state.passed:
        return "Only one item a turn may change hands."
    if table.foes:
        return "Items cannot change hands in a battle."
    return "An item passes to a hero at the same place who has room, or is swapped with theirs."


def _index(number: str, among: Sequence[object]) -> int | None:
    numbers = [str(each + 1) for each in range(len(among))]
    return numbers.index(number) if number in numbers else None
