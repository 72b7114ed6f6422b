"""A pending choice, in words."""

from game.spellsaga.cards import effects
from game.spellsaga.cards.effects import Effect, Option
from game.spellsaga.cards.faces import Place
from game.spellsaga.rules import battle, felling
from game.spellsaga.rules.agenda import KEEP, LEAVE, NONE, Question, Resolve
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text.plain import Plain

_WORDS = {NONE: "Take none", KEEP: "Bring it along", LEAVE: "Leave it"}


def asking(table: Tableau) -> Effect | None:
    """The effect that the pending choice belongs to."""
    task = table.state.agenda[-1]
    return task.effect if isinstance(task, Resolve) else None


def prompt(table: Tableau) -> str:
    choice = table.state.choice
    assert choice
    name, effect = table.face(choice.card).name if choice.card else "", asking(table)
    match choice.question:
        case Question.TARGET:
            assert choice.card and isinstance(effect, effects.Targeted)
            left = picks_left(table)
            more = "one more" if left == 1 else f"{left} more"
            what = more if choice.answers else "a card" if left == 1 else f"{left} cards"
            _, purpose = Plain(table.deck, table.face(choice.card)).targeted(effect)
            return f"{name}: choose {what} {purpose}."
        case Question.DESTINATION:
            if isinstance(effect, effects.Attach):
                return f"Choose what {name} is attached to."
            if isinstance(effect, effects.Travel):
                return f"{name}: choose where you go."
            return f"Choose where {name} stands."
        case Question.OPTION:
            return f"{name}: choose one."
        case Question.REFILL:
            return "The deck cannot cover this turn's draws. Give up a card from your hand."
        case Question.SPOT:
            place = table.deck[choice.card or ""]
            if isinstance(place, Place) and place.annex:
                return f"Choose the place that {name} becomes a room of."
            return f"Choose where {name} joins the circle."
        case Question.BEARER:
            return f"Choose who takes {_item_name(table, choice.card or '')}."
        case Question.DROP if choice.card in table.state.heroes:
            return f"{name} holds more than their item limit. Drop an item."
        case Question.DISMISS if choice.card in table.state.heroes:
            return "You are over the hero limit. Part with an ally."
        case Question.DROP:
            return f"Drop an item to make room for {_item_name(table, choice.card or '')}."
        case Question.DISMISS:
            return f"Part with an ally to make room for {name}."
        case Question.CLAIM:
            return f"{name} is gone. You may claim one of their items."
        case Question.FOLLOW:
            return f"{name} is attached to it. Does it come along?"
        case Question.FELL:
            mercy = ", or hold back" * (NONE in choice.options)
            return f"You have {damage_left(table)} damage to deal. Choose an enemy to fell{mercy}."


def picks_left(table: Tableau) -> int:
    choice, effect = table.state.choice, asking(table)
    if choice and isinstance(effect, effects.Targeted) and isinstance(effect.cards.count, int):
        return effect.cards.count - len(choice.answers)
    return 1


def _item_name(table: Tableau, card: str) -> str:
    return (getattr(table.deck[card], "item", None) or table.deck[card]).name


def damage_left(table: Tableau) -> int:
    """While it is being shared out."""
    odds, choice = battle.forecast(table), table.state.choice
    felled = felling.so_far(odds.foes, odds.damage, choice.answers) if choice else []
    return odds.damage - sum(foe.armor for foe in odds.foes if foe.card in felled)


def option_of(table: Tableau, answer: str) -> Option | None:
    choice, effect = table.state.choice, asking(table)
    if choice and choice.question is Question.OPTION and isinstance(effect, effects.Choose):
        return effect.options[int(answer) - 1]
    return None


def label(table: Tableau, answer: str) -> str:
    choice = table.state.choice
    if choice and choice.card and (option := option_of(table, answer)):
        return f"{option.name}: {Plain(table.deck, table.face(choice.card)).option(option)}"
    if choice and choice.question is Question.FELL and answer == NONE:
        return "Hold back"
    return _WORDS.get(answer) or table.face(answer).name
