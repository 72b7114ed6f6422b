"""A prover on the readable engine. It checks the compiled solver, and stands in for it."""

from collections.abc import Hashable
from typing import Protocol

from ai.limit import Budget
from game.opponents.saga.proof.turns import lead
from game.saga.actions import Action, End, Play
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.state import Phase, State


class OutOfBudgetError(Exception):
    """The proof was cut short, so nothing is known."""


class Prover(Protocol):
    budget: Budget  # it may be replaced, and what has been proved is kept

    def wins(self, state: State, turns: int) -> bool: ...


class PlainProver:
    """Proves that `seat` can force the game to end with a lead of `least_lead` or more."""

    def __init__(self, seat: int, budget: Budget, least_lead: int = 1) -> None:
        self._seat, self.budget, self._least_lead = seat, budget, least_lead
        self._known: dict[tuple[State, int], bool] = {}
        self._killers: dict[Hashable, Action] = {}  # what last settled this point of this turn

    def wins(self, state: State, turns: int) -> bool:
        """Within so many turns of either seat, this one included."""
        if state.phase is Phase.OVER:
            return lead(state, self._seat) >= self._least_lead
        if state.phase is not Phase.FINAL and not (turns and _may_end_within(state, turns)):
            return False
        if (verdict := self._known.get((state, turns))) is None:
            verdict = self._known[state, turns] = self._expand(state, turns)
        return verdict

    def _expand(self, state: State, turns: int) -> bool:
        wanted = state.turn == self._seat
        point = turns, state.played, state.hired, state.withdrew
        killer = self._killers.get(point)
        actions = legal_actions(state)
        actions.sort(key=lambda each: 3 if each == killer else _urgency(state, each), reverse=True)
        for action in actions:
            if not self.budget.spend():
                raise OutOfBudgetError
            if self.wins(successor(state, action), turns - isinstance(action, End)) == wanted:
                self._killers[point] = action
                return wanted
        return not wanted


def _may_end_within(state: State, turns: int) -> bool:
    """A hand shrinks by at most one knight a turn, and only an empty one ends the game early."""
    return (
        len(state.hands[state.turn]) <= (turns + 1) // 2 - state.played
        or len(state.hands[1 - state.turn]) <= turns // 2
        or state.round + turns // 2 >= state.max_rounds
    )


def _urgency(state: State, action: Action) -> int:
    """It only orders the actions: conquests settle most questions."""
    if not isinstance(action, Play):
        return 2 if isinstance(action, End) else 0
    troop = state.troop(action.troop) if action.troop else None
    strength = action.knight.strength + (troop.strength if troop else 0)
    land = state.land(troop.land if troop else action.knight.colour)
    return 2 if strength > land.strength else 1
