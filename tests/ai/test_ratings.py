import pytest

from ai.ratings import elo_ratings, wilson_interval


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (10, 10, (0.7225, 1)), (0, 10, (0, 0.2775)), (0, 0, (0, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_winning_three_games_in_four_is_191_points():
    first, second = elo_ratings([(1, 0)] * 3000 + [(0, 1)] * 1000, 2)
    assert first == pytest.approx(-second) == pytest.approx(190.85 / 2, abs=0.1)


def test_a_clean_sweep_has_finite_ratings_in_finishing_order():
    first, second, third = elo_ratings([(30, 20, 10)] * 50, 3)
    assert 2000 > first > second > third > -2000


def test_draws_rate_everyone_alike():
    assert elo_ratings([(5, 5, 5, 5)] * 9, 4) == pytest.approx([0] * 4)
