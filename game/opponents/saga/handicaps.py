"""How the lower levels go wrong. They overlook things as people do, and never move at random."""

from collections.abc import Callable

from game.core.rng import Rng
from game.opponents.saga.plans import Plan
from game.saga.actions import Action, Hire, Play
from game.saga.pieces import COLOURS, Colour
from game.saga.rules import successor
from game.saga.state import State

Handicap = Callable[[State, list[Plan], Rng], list[Plan]]

_SUBSET_RATE = 0.5  # the share of turns in which it sees only a subset
_SHARE_SEEN, _FEWEST_SEEN = 0.25, 3  # of the options, in that subset
_HIRE_RATE = 0.92  # the share of turns in which a beginner hires, if it can
_NO_JOIN_RATE = 0.75  # and in which it joins a troop only to conquer


def random_subset(state: State, options: list[Plan], rng: Rng) -> list[Plan]:
    """Now and then it sees only some of its plain moves."""
    if rng.random() >= _SUBSET_RATE:
        return options
    plain = [plan for plan in options if len(plan) == 1] or options
    spotted = rng.shuffled(plain)[: max(_FEWEST_SEEN, round(len(plain) * _SHARE_SEEN))]
    return [plan for plan in plain if plan in spotted]


def beginner_habits(state: State, options: list[Plan], rng: Rng) -> list[Plan]:
    """A beginner's habits: it hires whom it can, watches one land, and spreads its knights thin."""
    hires = [plan[0] for plan in options if isinstance(plan[0], Hire)]
    if hires and rng.random() < _HIRE_RATE:
        return [(max(hires, key=lambda hire: hire.knight.strength),)]
    attacks = {plan: _target(state, plan[0]) for plan in options if len(plan) == 1}
    foreign = [each for each in COLOURS if state.land(each).owner != state.turn]
    watched = rng.shuffled([each for each in foreign if each in attacks.values()])[:1]
    seen: list[Plan] = [plan for plan, land in attacks.items() if land in watched]
    if rng.random() < _NO_JOIN_RATE:
        seen = [plan for plan in seen if not _merely_joins(state, plan[0])] or seen
    return seen or options


def _merely_joins(state: State, action: Action) -> bool:
    joins = isinstance(action, Play) and action.troop is not None
    return joins and successor(state, action).lands == state.lands


def _target(state: State, action: Action) -> Colour | None:
    if not isinstance(action, Play):
        return None
    troop = None if action.troop is None else state.troop(action.troop)
    return troop.land if troop else action.knight.colour
