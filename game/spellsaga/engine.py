"""Spell Saga behind the engine protocol."""

from typing import Any

import msgspec

from game.core.engine import Step
from game.core.errors import IllegalActionError, ImpossibleStateError, cause
from game.core.rng import Rng
from game.spellsaga import invariants
from game.spellsaga.cards.deck import Deck
from game.spellsaga.rules import actions, flow, secrecy
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import Event, LoopStopped, Moved, Peeked, Shuffled, WasCut
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import State
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text import refusals, report

NAME = "spell-saga"


class SpellSaga:
    name = NAME

    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    def seats(self, state: State) -> int:
        return 1

    def mover(self, state: State) -> int | None:
        return None if state.result else 0

    def legal_actions(self, state: State) -> list[Action]:
        return legal_actions(Tableau(self.deck, state))

    def apply(self, state: State, action: Action) -> list[Step[Event, State]]:
        legal = self.legal_actions(state)
        if action.verb is Verb.SWAP and action not in legal:
            action = Action(Verb.SWAP, action.target, action.subject)
        if action not in legal:
            raise IllegalActionError(refusals.refusal(self.observe(state, 0), action))
        steps: list[Step[Event, State]] = []
        flow.perform(Game(self.deck, state.copy(), steps), action)
        return steps

    def observe(self, state: State, seat: int | None) -> View:
        return secrecy.observe(self.deck, state)

    def sample(self, knowledge: View, rng: Rng) -> State:
        return secrecy.sample(knowledge, rng)

    def witness(self, event: Event, seat: int | None) -> Event:
        return event

    def tells_secret(self, step: Step[Event, State]) -> bool:
        match step.event:
            case Moved(revealed=True) | Shuffled(searched=True) | Peeked() | WasCut():
                return True
            case LoopStopped():  # it stands for the steps that were dropped
                return True
        return False

    def parse_action(self, text: str) -> Action:
        return actions.parse(text)

    def describe(self, knowledge: View) -> dict[str, Any]:
        return report.describe(knowledge)

    def restore(self, snapshot: object) -> State:
        try:
            state = msgspec.convert(snapshot, State)
        except msgspec.ValidationError as error:
            raise ImpossibleStateError(cause(error)) from error
        except RecursionError as error:
            raise ImpossibleStateError("its card text is nested too deeply") from error
        return invariants.checked(self.deck, state)
