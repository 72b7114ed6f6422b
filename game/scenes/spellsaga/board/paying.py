"""Paying with trophies, which lie in a stack and are all alike to whatever asks for them."""

from game.scenes.spellsaga.hand.layout import trophies
from game.spellsaga.cards.effects import Banish, Cycle
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import prompts


def is_stack_asked_for(view: View) -> bool:
    """Then some answers are only edges in the hand, and must be spread out to be read."""
    choice = view.state.choice
    return choice is not None and not {*trophies(view)[:-1]}.isdisjoint(choice.options)


def weakest(view: View) -> list[Action]:
    """The rest of the payment, if trophies can make it. They may return, so the weakest go."""
    choice = view.state.choice
    if not choice or choice.question is not Question.TARGET:
        return []
    offered, left = [c for c in trophies(view) if c in choice.options], prompts.picks_left(view)
    if not isinstance(prompts.asking(view), Cycle | Banish) or len(offered) < max(2, left):
        return []
    offered.sort(key=lambda card: view.enemy(card).attack + view.enemy(card).armor)
    return [Action(Verb.CHOOSE, card) for card in offered[:left]]
