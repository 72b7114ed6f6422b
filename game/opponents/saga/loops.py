"""Keeps the opponents out of the loops that the rules allow.

A conquest makes its land stronger, so conquests run out, with two exceptions: under Soft an equal
troop takes gold, and Withdraw weakens yellow. A search cannot be trusted to stop, because at every
step the first to stop is worse off.
"""

from game.opponents.saga.plans import Plan
from game.saga.actions import Action, Play, Withdraw
from game.saga.pieces import LAND_OF, Power, strength_of
from game.saga.state import State

LOOPS_UNTIL = 30  # few games last longer


def without_loops(state: State, plans: list[Plan]) -> list[Plan]:
    """The plans that bring the end nearer, if there are any."""
    return [plan for plan in plans if not _may_loop(state, plan)] or plans


def _may_loop(state: State, plan: Plan) -> bool:
    is_late = state.round > LOOPS_UNTIL
    if isinstance(plan[0], Withdraw) and is_late:
        return True
    gold = state.land(LAND_OF[Power.SOFT])
    ends_game = len(plan) == len(state.hands[state.turn]) == 1 and gold.owner != state.turn
    # A lone defender would come straight back from its owner's hand.
    return _swaps_gold(state, plan[-1]) and not ends_game and (is_late or len(gold.knights) == 1)


def _swaps_gold(state: State, action: Action) -> bool:
    if not isinstance(action, Play) or state.holder(Power.SOFT) is None:
        return False
    troop = None if action.troop is None else state.troop(action.troop)
    gold = state.land(LAND_OF[Power.SOFT])
    target, massed = (troop.land, troop.strength) if troop else (action.knight.colour, 0)
    return target is gold.colour and massed + action.knight.strength == strength_of(gold.knights)
