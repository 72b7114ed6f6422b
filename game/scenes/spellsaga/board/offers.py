"""What the player can do at the visited place, each in a few words and with its price."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.core.words import capitalised
from game.match.formalities import is_idle
from game.scenes.spellsaga.board import room
from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.board.popup import Entry
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import Gauge, Hurt, Spend, Transform
from game.spellsaga.cards.faces import Card, Folk, Use
from game.spellsaga.rules.legality import Offer
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import gist
from game.spellsaga.text.summary import main_use


def here(view: View, controller: Controller, *, briefly: bool = False) -> list[Entry]:
    """A hero's or the story's own use where it applies, as digging; then the place and its folk."""
    state = view.state
    own = [
        entry
        for card in (*state.heroes, view.tale.id)
        for use, entry in _uses(view, controller, card)
        if not use.is_martial and view.holds(use.needs, card)
    ]
    cards = state.here, *view.attached_to(state.here)
    return own + [
        entry for card in cards for _, entry in _uses(view, controller, card, briefly=briefly)
    ]


def carried(view: View, controller: Controller) -> list[Entry]:
    """The items that would do some good now."""
    offer = Offer(view)
    return [
        entry
        for item in view.state.items
        for index, (use, entry) in enumerate(_uses(view, controller, item))
        if offer.against_using(item, index) is None and not is_idle(view, use)
    ]


def _uses(
    view: View, controller: Controller, card: str, *, briefly: bool = False
) -> Iterator[tuple[Use, Entry]]:
    face, state = view.face(card), view.state
    is_plain_whose = card in (state.here, state.heroes[0], view.tale.id)
    for use, entry in zip(face.use, controller.uses(card, view), strict=True):
        words = _words(view.deck, face, _priced(view, card, use), briefly=briefly)
        if warning := room.of_using(view, use):
            words += f".{warning}"
        lead = use.name if is_plain_whose else face.name
        if isinstance(face, Folk) and Transform() in use.do:
            lead = f"Help {face.name}"
        yield use, entry._replace(lead=f"{lead}:", words=words)


@lru_cache(maxsize=64)
def _words(deck: Deck, face: Card, use: Use, *, briefly: bool) -> str:
    words = gist.offer(use, face, deck) or capitalised(use.name)
    if not briefly and isinstance(face, Folk) and face.item and use.do == (Transform(),):
        return f"{words}, and leaves. Item: {main_use(face.item, deck)}"
    return words


def _priced(view: View, card: str, use: Use) -> Use:
    """With a price that varies, as it stands now."""
    pay = tuple(
        replace(cost, amount=view.amount(cost.amount, card))
        if isinstance(cost, Spend | Hurt | Gauge)
        else cost
        for cost in use.pay
    )
    return replace(use, pay=pay)
