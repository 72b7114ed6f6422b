"""Starting a game of Spell Saga, describing it, and telling its decisions from its formalities."""

from typing import Any

from game.match.match import Match, Seat
from game.spellsaga.cards.deck import Deck
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, State
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text import report

SpellMatch = Match[State, Action, Event, View]

DEFAULT_DECK = "highlands"


def start(deck: Deck, seed: int) -> SpellMatch:
    return Match(SpellSaga(deck), deal(deck, seed), [Seat("Player")], seed)


def position(view: View) -> dict[str, Any]:
    """What the engine protocol tells a program about the game."""
    return {
        "ok": True,
        "mover": None if view.state.result else 0,
        "legal": list(map(str, legal_actions(view))),
        "view": report.describe(view),
    }


def formality(table: Tableau) -> Action | None:
    """The action that the client takes by itself, where the player has nothing to decide or see."""
    state = table.state
    if state.choice or state.phase not in (Phase.SHARE, Phase.CLOSE):
        return None
    legal = legal_actions(table)
    if state.phase is Phase.SHARE:  # items can still change hands at the turn's close
        legal = [each for each in legal if each.verb not in (Verb.PASS, Verb.SWAP)]
    return legal[0] if len(legal) == 1 and not state.action else None
