"""How a card stands now: what its face shows that is not printed on it."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.scenes.spellsaga.board import room
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.effects import Take
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import prompts
from game.spellsaga.text.refusals import Hindrance, hindrance, too_soon


class Standing(NamedTuple):
    hindrance: Hindrance | None = None  # it dims the card
    price: int | None = None  # if that is not its cost
    trophies: int = 0  # a trophy stands for itself, or at the top of the stack for them all
    is_too_soon: bool = False  # its cost is beyond sight
    warning: str = ""  # of what playing it would push out


def standing(view: View, card: str, *, is_asked_for: bool = False) -> Standing:
    """One that a choice asks for can be picked, whether or not it could be played.

    But one that would be taken into the hand warns if it must wait there.
    """
    now = _standings(view)(card)
    if not is_asked_for:
        return now
    is_taken = view.state.choice is not None and isinstance(prompts.asking(view), Take)
    if is_taken and not (view.acknowledges(card) or isinstance(view.deck[card], Enemy)):
        return now._replace(hindrance=too_soon(view, card), is_too_soon=True)
    return now._replace(hindrance=None, warning="")


@until_changed
def _standings(view: View) -> Callable[[str], Standing]:
    return cache(partial(_work_out, view))


def _work_out(view: View, card: str) -> Standing:
    state, printed = view.state, view.deck[card]
    if card in state.hand and isinstance(printed, Enemy):
        return Standing(trophies=1)
    if card not in state.hand + state.action:
        return Standing()
    is_altered = printed.is_bought and printed.cost not in (None, view.price(card))
    price = view.price(card) if is_altered else None
    obstacle, is_too_soon = hindrance(view, card), not view.acknowledges(card)
    warning = "" if obstacle else room.of_playing(view, card)
    return Standing(obstacle, price, is_too_soon=is_too_soon, warning=warning)
