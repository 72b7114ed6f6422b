"""Saga behind the common engine contract."""

from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.engine import Engine, Step
from game.core.errors import ImpossibleStateError, cause
from game.saga import actions, events, invariants, legality, outlook, rules, view
from game.saga.actions import Action, troop_name
from game.saga.pieces import ONCE_A_CONQUEST
from game.saga.scoring import winners
from game.saga.state import Phase, State
from game.saga.view import SeenTroop, View

FACE_DOWN = "??"


class SagaEngine:
    name = "saga"

    legal_actions = staticmethod(legality.legal_actions)
    apply = staticmethod(rules.apply)
    observe = staticmethod(view.observe)
    sample = staticmethod(view.sample)
    parse_action = staticmethod(actions.parse_action)

    def seats(self, state: State) -> int:
        return state.players

    def mover(self, state: State) -> int | None:
        return state.mover

    def witness(self, event: events.Event, seat: int | None) -> events.Event:
        if isinstance(event, events.Hid) and event.seat != seat:
            return replace(event, knight=None)
        return event

    def tells_secret(self, step: Step[events.Event, State]) -> bool:
        match step.event:
            case events.Conquered(turned_up=knight):
                return knight is not None
            case events.GameEnded():
                return bool(step.after.secrets)
        return isinstance(step.event, events.Revealed)

    def restore(self, snapshot: object) -> State:
        try:
            state = msgspec.convert(snapshot, State)
        except msgspec.ValidationError as error:
            raise ImpossibleStateError(cause(error)) from error
        invariants.check(state)
        return state

    def describe(self, knowledge: View) -> dict[str, Any]:
        standings = outlook.standings(knowledge)
        totals = [each.low for each in standings] if knowledge.phase is Phase.OVER else None
        described: dict[str, Any] = msgspec.to_builtins(knowledge)
        return described | {
            "lands": {
                land.colour: {
                    "side": land.side,
                    "owner": land.owner,
                    "knights": land.knights,
                    "strength": land.strength,
                    "income": land.income,
                    "powers": land.powers,
                }
                for land in knowledge.lands
            },
            "troops": [_describe_troop(troop) for troop in knowledge.troops],
            "secrets": [
                {"troop": troop_name(each.troop), "owner": each.owner, "suspects": each.suspects}
                for each in knowledge.secrets
            ],
            "ready": {
                power: any(land.ready and power in land.powers for land in knowledge.lands)
                for power in sorted(ONCE_A_CONQUEST)
            },
            "next_troop": troop_name(knowledge.next_troop),
            "standings": [[each.low, each.high] for each in standings],
            "scores": totals,
            "winners": winners(totals) if totals else None,
        }


def _describe_troop(troop: SeenTroop) -> dict[str, Any]:
    knights = [knight or FACE_DOWN for knight in troop.knights]
    return {
        "id": troop_name(troop.id),
        "owner": troop.owner,
        "land": troop.land,
        "knights": knights,
        "strength": troop.strength,
        "face_down": None if troop.face_down is None else knights[troop.face_down],
    }


SAGA: Engine[State, Action, events.Event, View] = SagaEngine()
