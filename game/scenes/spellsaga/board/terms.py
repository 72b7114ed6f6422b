"""Which of the game's terms matter to the player now, for explaining each one the first time."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from pygame import FRect

from game.content.teaching import rulebook
from game.scenes.spellsaga.hand.layout import trophies
from game.scenes.teaching.tutor import Explanation
from game.spellsaga.cards.faces import Enemy, Folk, Hero, Place, Song
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Phase
from game.spellsaga.text import wording

# The decision at hand cannot be understood without these, so they wait for no other.
_PRESSING = "battle", "move", "deed", "source", "action", "ignored", "roaming"


def _at_hand(view: View) -> list[str]:
    """The cards that the decision is about."""
    state = view.state
    playable = [
        card
        for card in state.hand
        if isinstance(view.deck[card], Song)
        or (view.acknowledges(card) and not isinstance(view.deck[card], Enemy))
    ]
    if state.phase is Phase.BATTLE:
        return [*view.foes, *state.items, *(c for c in playable if isinstance(view.deck[c], Song))]
    here = [state.here, *view.attached_to(state.here)] if state.visiting else []
    return [*state.action, *playable, *here, *state.roaming, *state.heroes[1:], view.tale.id]


def _is_too_soon(view: View, card: str) -> bool:
    return card not in trophies(view) and not view.acknowledges(card)


def situations(view: View) -> Iterator[tuple[str, str]]:
    """Terms that no card has to print, each with the card or the part of the screen to light."""
    state = view.state
    if state.phase is Phase.BATTLE:
        yield "battle", "foes"
    else:
        yield "deed", "deed"
        if state.phase is Phase.SHARE:
            yield "source", "source"
        if state.action and not state.drawn:
            yield "action", "action"
        yield from (("ignored", card) for card in state.hand if _is_too_soon(view, card))
        if any(is_known(card) and _is_too_soon(view, card) for card in state.deck[-1:]):
            yield "ignored", "steps"  # it has just passed by, and this plate gives the limit
    if view.deck.hero.gauge:
        yield "gauge", "gauge"
    if view.camps:
        yield "camp", next(hero for hero in state.heroes if state.at[hero] != state.here)
    yield from (("trophy", card) for card in trophies(view)[-1:])
    yield from (("roaming", card) for card in state.roaming)
    yield from (("flip", card) for card in state.flipped)
    for card in _at_hand(view):
        if isinstance(face := view.face(card), Enemy) and face.move:
            yield "move", card
        match face:
            case Song():
                yield "song", card
            case Folk():
                yield "folk", card
            case Hero():
                yield "ally", card
            case Place(room=int()) | Place(annex=True):
                yield "room", card
            case Enemy(stage=(_, *_)):
                yield "stage", card


def explanations(
    view: View, area: Callable[[str], FRect | None], *, only_pressing: bool = False
) -> Iterator[Explanation]:
    """Only of what this screen shows. What is happening comes before what a card only names."""
    terms = {term.id: term for term in rulebook().term}
    found = list(situations(view))
    pressing = (each for name in _PRESSING for each in found if each[0] == name)
    others = [] if only_pressing else [each for each in found if each[0] not in _PRESSING]
    causes = ((name, part, "") for name, part in (*pressing, *others))
    told = set()
    for name, part, quote in causes if only_pressing else chain(causes, _printed(view)):
        if name not in told and (about := area(part)):
            told.add(name)
            yield Explanation((name,), terms[name].title, quote + terms[name].say, about)


def _printed(view: View) -> Iterator[tuple[str, str, str]]:
    """Each term that a card at hand prints, with what to light and the line that prints it."""
    lines = [
        (card, " ".join(line).strip())
        for card in _at_hand(view)
        for line in wording.rules(view.face(card), view.deck)
    ]
    for term in rulebook().term:
        for card, line in lines if term.id not in _PRESSING else ():
            if term.printed and re.search(term.printed, line):
                part = "here" if card == view.state.here else card  # its panel has the line
                yield term.id, part, f"{view.face(card).name} says “{line}”\n"
