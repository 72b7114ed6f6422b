"""Which of the game's terms matter to the player now, for explaining each one the first time."""

import re
from collections.abc import Callable, Iterator

from pygame import FRect

from game.content.teaching import rulebook
from game.scenes.teaching.tutor import Explanation
from game.spellsaga.cards.faces import Enemy, Folk, Hero, Place, Song
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.spellsaga.text import wording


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


def situations(view: View) -> Iterator[tuple[str, str]]:
    """Terms that no card has to print, each with the card or the part of the screen to light."""
    state = view.state
    if state.phase is Phase.BATTLE:
        yield "battle", "foes"
    else:
        yield "deed", "deed"
        if state.phase is Phase.SHARE:
            yield "source", "source"
        if state.action:
            yield "action", "action"
        if state.phase is Phase.CLOSE and not state.action:
            yield "ignored", "action"
    if view.deck.hero.gauge:
        yield "gauge", "gauge"
    if view.camps:
        yield "camp", next(hero for hero in state.heroes if state.at[hero] != state.here)
    yield from (("trophy", card) for card in state.hand if isinstance(view.deck[card], Enemy))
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


def explanations(view: View, area: Callable[[str], FRect | None]) -> Iterator[Explanation]:
    """Only of what this screen shows."""
    found = list(situations(view))
    lines = [
        (card, " ".join(line).strip())
        for card in _at_hand(view)
        for line in wording.rules(view.face(card), view.deck)
    ]
    for term in rulebook().term:
        causes = [(part, term.say) for name, part in found if name == term.id]
        causes += [
            (card, f"{view.face(card).name} says “{line}”\n{term.say}")
            for card, line in lines
            if term.printed and re.search(term.printed, line)
        ]
        for part, words in causes:
            if about := area(part):
                yield Explanation((term.id,), term.title, words, about)
                break
