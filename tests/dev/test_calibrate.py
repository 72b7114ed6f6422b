"""A step of the ladder that misses its band is corrected and played again."""

from collections import Counter

import pytest

from game.content.rivals import Rank
from game.dev.calibrate import Played, prove


class Scripted:
    def __init__(self, *rates):
        self.rates = list(rates)

    def games(self, levels, count):
        wins = round(self.rates.pop(0) * count)
        return [Played(number % 2, number < wins, Counter()) for number in range(count)]


@pytest.mark.parametrize(
    ("rates", "nodes"), [((0.65,), 100), ((0.52, 0.65), 179), ((0.85, 0.65), 32)]
)
def test_a_rank_is_corrected_only_if_it_misses(rates, nodes):
    referee, ranks = Scripted(*rates), [Rank(1.0, 30), Rank(1.0, 100)]
    games = prove(referee, ranks, 2)
    assert ranks[1].nodes == pytest.approx(nodes, rel=0.03) and not referee.rates
    assert sum(game.win for game in games) == 260
