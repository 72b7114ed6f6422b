"""From match results to win rates with intervals, and to Elo ratings."""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations

_Z_95 = 1.959964
_ELO_PER_DECADE = 400
_FITTING_ROUNDS = 2000


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. A shared win may count as a fraction."""
    if not games:
        return 0.0, 1.0
    rate, spread = wins / games, _Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    radius = math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(0.0, centre - radius), min(1.0, centre + radius)


def elo_ratings(games: Iterable[Sequence[float]], players: int) -> list[float]:
    """Ratings that average 0, from each game's scores, listed by player.

    A game counts as a duel between each pair, and the Bradley-Terry model is fitted to the duels,
    so the order of the games does not matter. One imagined draw keeps a clean sweep finite.
    """
    pairs = list(permutations(range(players), 2))
    points = [(players - 1) / 2] * players
    duels = 1
    for scores in games:
        duels += 1
        for one, other in pairs:
            points[one] += (scores[one] > scores[other]) + (scores[one] == scores[other]) / 2
    strengths = [1.0] * players
    for _ in range(_FITTING_ROUNDS):
        expected = [0.0] * players
        for one, other in pairs:
            expected[one] += duels * strengths[one] / (strengths[one] + strengths[other])
        strengths = [
            strength * won / due
            for strength, won, due in zip(strengths, points, expected, strict=True)
        ]
    ratings = [_ELO_PER_DECADE * math.log10(strength) for strength in strengths]
    mean = sum(ratings) / players
    return [rating - mean for rating in ratings]
