"""How good a position is for each seat."""

import math
from collections.abc import Sequence
from functools import cache
from operator import mul

from game.opponents.prospects import Prospects, prospects
from game.saga.scoring import scores, winners
from game.saga.state import Phase, State

# Points of final score for each unit of a prospect, with one turn left and with many.
_ENDING = Prospects(1, 0.9, 0.8, 0.8, 0, -0.9, 0, 0, 0, 0.6, 0.1, 0, 0, -0.6, -0.1, 0, 0)
_OPENING = Prospects(
    1, 0.5, 0.6, 0.4, 0, -0.3, 0, 0, 0, 0.4, 0.2, 0.08, 0.02, -0.3, -0.15, -0.05, 0.1
)
_OPENING_TURNS = 9

_DOUBT, _DOUBT_PER_TURN = 3.0, 0.7  # the lead, in points, that makes the odds e to 1
_BEST_UNFINISHED = 0.97  # a win in hand beats any promise of one
_HASTE = 0.004  # the share of a win that each round of waiting costs
_PRIDE = 0.06  # the share of a value that rests on the margin, not on winning
_WIDE_MARGIN = 60


def values(state: State, this_round: int) -> list[float]:
    """Each seat's value from 0 to 1: chiefly its chance to win.

    A win is worth less the longer after `this_round` it comes, so a leader presses to end the
    game. The margin counts a little, so a seat that cannot win still plays for points.
    """
    totals: Sequence[float]
    if state.phase is Phase.OVER:
        left, totals = 0, (final := scores(state))
        won = winners(final)
        chances = [(seat in won) / len(won) for seat in range(state.players)]
    else:
        left, seats = prospects(state)
        weights = _weights(left)
        totals = [sum(map(mul, weights, each)) for each in seats]
        chances = _chances(totals, _DOUBT + _DOUBT_PER_TURN * left)
    worth = (1 - _PRIDE) / (1 + _HASTE * (state.round + left - this_round))
    *_, second, first = sorted(totals)
    result = []
    for total, chance in zip(totals, chances, strict=True):
        margin = total - (second if total == first else first)
        result.append(worth * chance + _PRIDE * (1 + margin / (abs(margin) + _WIDE_MARGIN)) / 2)
    return result


@cache
def _weights(left: int) -> tuple[float, ...]:
    early = (min(left, _OPENING_TURNS) - 1) / (_OPENING_TURNS - 1)
    return tuple(end + (start - end) * early for end, start in zip(_ENDING, _OPENING, strict=True))


def _chances(totals: Sequence[float], doubt: float) -> list[float]:
    best = max(totals)
    odds = [math.exp((total - best) / doubt) for total in totals]
    scale = _BEST_UNFINISHED / sum(odds)
    return [each * scale for each in odds]
