"""A figure of the balance table, with its interval."""

import math
from collections.abc import Sequence
from statistics import NormalDist, median

import msgspec

from ai.ratings import wilson_interval

_Z_95 = NormalDist().inv_cdf(0.975)


class Figure(msgspec.Struct, frozen=True):
    value: float
    interval: tuple[float, float] | None  # 95%; `None` if the games are too few to give one


def share(count: int, games: int) -> Figure:
    low, high = wilson_interval(count, games)
    return Figure(round(count / games, 4), (round(low, 4), round(high, 4)))


def ratio(pairs: Sequence[tuple[int, int]]) -> Figure:
    """The turns of one game are alike, so the error comes from how the games differ."""
    whole, games = sum(of for _, of in pairs), len(pairs)
    value = sum(part for part, _ in pairs) / whole if whole else 0.0
    if not whole or games < 2:
        return Figure(round(value, 4), None)
    squares = sum((part - value * of) ** 2 for part, of in pairs)
    radius = _Z_95 * math.sqrt(squares * games / (games - 1)) / whole
    return Figure(round(value, 4), (round(max(0.0, value - radius), 4), round(value + radius, 4)))


def median_of(turns: Sequence[int]) -> Figure | None:
    """Its interval lies between two of the games in order, whatever their distribution."""
    if not turns:
        return None
    ordered = sorted(turns)
    rank = math.floor((len(ordered) + 1 - _Z_95 * math.sqrt(len(ordered))) / 2)
    return Figure(median(ordered), (ordered[rank - 1], ordered[-rank]) if rank > 0 else None)


def proportion(pairs: Sequence[tuple[int, int]]) -> Figure | None:
    """A `ratio` of parts to their wholes, if there are any."""
    if not any(whole for _, whole in pairs):
        return None
    figure = ratio(pairs)
    ends = figure.interval
    return Figure(figure.value, ends and (ends[0], min(1.0, ends[1])))
