"""The moves that the searches try, likeliest first. The engine says what is legal.

A plan is usually a whole turn. Hiring is tried together with playing the hired knight, since
searching every hire with every play, in both orders, would cost most of the depth.
"""

import math
from functools import lru_cache
from operator import itemgetter

from game.opponents.saga.features import stake_points
from game.saga.actions import Action, End, Hide, Hire, Pass, Play, Reinforce, Withdraw
from game.saga.legality import legal_actions
from game.saga.pieces import Knight
from game.saga.rules import successor
from game.saga.state import Land, Phase, State

Plan = tuple[Action, ...]

_WIDTH = 10  # plans tried in each position below the root
_CONQUEST = 20.0  # a priority that only a conquest reaches
_TURNS_HELD = 4  # a guess at how long a conquest pays income
_END = End()


def apply_plan(state: State, plan: Plan) -> State:
    """The position after the plan, with the turn ended if its knight has been played."""
    for action in plan:
        state = successor(state, action)
    return successor(state, _END) if state.played and state.phase is Phase.TURN else state


def all_plans(state: State) -> list[Plan]:
    """At least one plan that starts with each legal action."""
    return _ranked(state, exhaustive=True)


def likely_plans(state: State) -> list[Plan]:
    return _ranked(state, exhaustive=False)[:_WIDTH]


def _ranked(state: State, *, exhaustive: bool) -> list[Plan]:
    actions = legal_actions(state)
    if state.played or state.phase is not Phase.TURN:
        # Doing nothing comes first, so that it wins a tie.
        actions.sort(key=lambda action: not isinstance(action, End | Pass))
        return [(action,) for action in actions]
    ordering = _MoveOrdering(state)
    on_last_knight = len(state.hands[state.turn]) == 1
    rated: list[tuple[float, Plan]] = []
    for action in actions:
        if isinstance(action, Hire | Withdraw):
            if exhaustive or on_last_knight or ordering.conquers_with(action.knight):
                rated += _continuations(state, action, ordering, exhaustive or on_last_knight)
        elif exhaustive or not isinstance(action, Hide):
            rated.append((ordering.priority(action), (action,)))
    rated.sort(key=itemgetter(0), reverse=True)
    return [plan for _, plan in rated]


def _continuations(
    state: State, first: Hire | Withdraw, ordering: "_MoveOrdering", exhaustive: bool
) -> list[tuple[float, Plan]]:
    """Plans that fetch a knight and play it, or fetch one so as not to end the game."""
    on_last_knight = len(state.hands[state.turn]) == 1
    rated: list[tuple[float, Plan]] = []
    for action in legal_actions(successor(state, first)):
        if isinstance(action, Play) and (on_last_knight or action.knight is first.knight):
            priority = ordering.priority(action)
            if exhaustive or priority >= _CONQUEST:
                rated.append((priority - 2 * first.knight.strength, (first, action)))
    return rated


class _MoveOrdering:
    """How far the mover's troops are from their lands: a quick guide to what is worth trying."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._troops = {troop.id: troop for troop in state.troops if troop.owner == state.turn}
        self._lands = [_defence_and_stake(land) for land in state.lands]
        self._least_gap = min(
            [
                self._lands[troop.land.slot][0] - troop.strength
                for troop in self._troops.values()
                if state.lands[troop.land.slot].owner != state.turn
            ],
            default=math.inf,
        )

    def conquers_with(self, knight: Knight) -> bool:
        return knight.strength > min(self._least_gap, self._lands[knight.colour.slot][0])

    def priority(self, action: Action) -> float:
        """Conquests first, then strong knights near rich lands, and last its own lands."""
        if not isinstance(action, Play):
            return 4.0 + action.knight.strength if isinstance(action, Reinforce) else 5.0
        strength = action.knight.strength
        if action.troop is None:
            slot, massed = action.knight.colour.slot, strength
        else:
            troop = self._troops[action.troop]
            slot, massed = troop.land.slot, troop.strength + strength
        defence, stake = self._lands[slot]
        owner = self._state.lands[slot].owner
        if owner == self._state.turn:
            return strength - 3.0
        if massed > defence:
            return _CONQUEST + stake + strength + 4 * (owner is not None)
        return strength + stake / 4 - (defence - massed) / 2


@lru_cache(maxsize=1 << 14)
def _defence_and_stake(land: Land) -> tuple[int, int]:
    return land.strength, stake_points(land) + _TURNS_HELD * land.income
