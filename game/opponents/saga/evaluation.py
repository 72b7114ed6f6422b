"""How good a position is for each seat."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from game.opponents.saga.features import Features, features
from game.saga.scoring import scores, winners
from game.saga.state import Phase, State

# What each unit of a feature adds to a seat's standing, with one turn left and with many.
# Most lands change hands before the end, so their points weigh less than fame, which is kept.
_ENDING = Features(
    fame=0.45,
    lands=0.2,
    income=0.3,
    vanguard=0.15,
    hand=0.6,
    stranded=-0.7,
    surplus=-2.7,
    massed=0.0,
    struck=-0.4,
    threatened=-0.28,
    besieged=-0.02,
    safe=0.03,
    exposed=-0.8,
)
_OPENING = Features(
    fame=0.95,
    lands=0.12,
    income=0.19,
    vanguard=0.15,
    hand=0.5,
    stranded=-1.3,
    surplus=-1.7,
    massed=0.58,
    struck=-0.06,
    threatened=-0.05,
    besieged=0.04,
    safe=0.25,
    exposed=-1.8,
)
_OPENING_TURNS = 10  # with so many turns left or more, the weights are those of the opening

_TEMPERATURE, _TEMPERATURE_PER_TURN = 5.0, 1.0  # of the softmax: the lead for odds of e to 1
_BEST_UNFINISHED = 0.97  # a win in hand beats any promise of one
_DISCOUNT = 0.004  # the share of a win that each round of waiting costs
_MARGIN_WEIGHT = 0.06  # the share of a value that rests on the margin, not on winning
_WIDE_MARGIN = 60  # the margin that earns half of what a margin can


class Estimate(NamedTuple):
    """A guess at how an unfinished game will end."""

    turns_left: int
    standings: Sequence[float]  # by seat; only their differences matter


Evaluator = Callable[[State], Estimate]


def full_evaluation(state: State) -> Estimate:
    left, seats = features(state)
    weights = _weights(left)
    return Estimate(left, [sum(map(mul, weights, seat)) for seat in seats])


def values(state: State, this_round: int, evaluate: Evaluator = full_evaluation) -> list[float]:
    """Each seat's value from 0 to 1: chiefly its chance to win.

    A win is worth less the longer after `this_round` it comes, so a leader presses to end the
    game. The margin counts a little, so a seat that cannot win still plays for points.
    """
    left, standings, odds = _outcome(state, evaluate)
    worth = (1 - _MARGIN_WEIGHT) / (1 + _DISCOUNT * (state.round + left - this_round))
    *_, second, first = sorted(standings)
    result = []
    for standing, chance in zip(standings, odds, strict=True):
        margin = standing - (second if standing == first else first)
        result.append(
            worth * chance + _MARGIN_WEIGHT * (1 + margin / (abs(margin) + _WIDE_MARGIN)) / 2
        )
    return result


def chances(state: State) -> tuple[float, ...]:
    _, _, odds = _outcome(state, full_evaluation)
    return tuple(each / sum(odds) for each in odds)


def _outcome(state: State, evaluate: Evaluator) -> tuple[int, Sequence[float], list[float]]:
    """The turns left, and each seat's standing and chance."""
    if state.phase is Phase.OVER:
        totals = scores(state)
        won = winners(totals)
        return 0, totals, [(seat in won) / len(won) for seat in range(state.players)]
    left, standings = evaluate(state)
    return left, standings, _softmax(standings, _TEMPERATURE + _TEMPERATURE_PER_TURN * left)


@cache
def _weights(left: int) -> tuple[float, ...]:
    early = (min(left, _OPENING_TURNS) - 1) / (_OPENING_TURNS - 1)
    return tuple(end + (start - end) * early for end, start in zip(_ENDING, _OPENING, strict=True))


def _softmax(standings: Sequence[float], temperature: float) -> list[float]:
    best = max(standings)
    odds = [math.exp((standing - best) / temperature) for standing in standings]
    scale = _BEST_UNFINISHED / sum(odds)
    return [each * scale for each in odds]
