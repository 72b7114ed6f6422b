import statistics as averages

import pytest

from game.content.rivals import calibration
from game.core.rng import Rng
from game.match import saga
from game.match.saga import LADDER
from game.opponents.saga.levels import NAMED_LEVELS, RANKS
from game.profile.rating import START, rate
from game.profile.statistics import Finished, Statistics, Tally


@pytest.fixture(autouse=True)
def every_rank(monkeypatch):
    monkeypatch.setattr(saga, "highest_rank", lambda: len(RANKS))
    rate.cache_clear()
    yield
    rate.cache_clear()


def result(level, won, *, rated=True, assisted=False, **fields):
    return Finished("0" * 16, "saga", 0, "", level, won, assisted, 9, rated=rated, **fields)


def points(*games):
    return rate(LADDER, games).points


def odds(share):
    return share / (1 - share)


def matched_after_ten_games(strength, rng):
    games, measured = (), calibration()
    for _ in range(10):
        rating = rate(LADDER, games)
        rank, is_first = rating.next_rank, rating.moves_first
        seat = odds(measured.rank[rank - 1].first_seat) ** (1 if is_first else -1)
        to_win = odds(measured.step) ** (strength - rank) * seat
        won = rng.random() < to_win / (1 + to_win)
        games += (result(RANKS[rank - 1], won, moved_first=is_first),)
    return rate(LADDER, games).next_rank


@pytest.mark.parametrize("strength", [3, 8, 13])
def test_a_player_of_fixed_strength_is_matched_to_within_a_rank_in_ten_games(strength):
    rng = Rng(strength, "players")
    misses = [abs(matched_after_ten_games(strength, rng) - strength) for _ in range(101)]
    assert averages.median(misses) <= 1


def test_a_newcomer_meets_the_first_rank_and_moves_first():
    rating = rate(LADDER, ())
    assert (rating.points, rating.next_rank, rating.moves_first) == (START, 1, True)


def test_it_moves_quickly_at_first_and_then_settles():
    history = rate(LADDER, tuple(result("rank8", n % 2 == 0) for n in range(60))).history
    assert abs(history[0].points) > 200 and 5 < abs(history[-1].points) < 50


def test_a_win_from_the_second_seat_is_worth_more():
    first, second = (points(result("rank16", True, moved_first=seat)) for seat in (True, False))
    assert START < first < second


def test_a_tie_is_between_a_win_and_a_loss_and_beats_nobody():
    tie = result("rank4", True, tied=True)
    assert points(result("rank4", False)) < points(tie) < points(result("rank4", True))
    assert rate(LADDER, (tie,)).record(4) == (0, 1)


def test_a_result_from_before_the_rating_counts_as_its_rank():
    rank = NAMED_LEVELS["adept"]
    earlier = result("adept", True, rated=None)
    assert points(earlier) == points(result(RANKS[rank - 1], True, rated=None)) > START
    assert rate(LADDER, (earlier,)).record(rank) == (1, 1)


def test_old_results_place_a_player_and_leave_the_rating_quick_to_move():
    old = tuple(result("rank6", n % 2 == 0, rated=None) for n in range(80))
    assert rate(LADDER, old).next_rank == 6
    assert rate(LADDER, (*old, result("rank6", True))).history[-1].points > 100


def test_beating_the_first_rank_for_ever_leads_only_so_far():
    assert rate(LADDER, (result("rank1", True),) * 50).next_rank == 5


@pytest.mark.parametrize(
    "game",
    [
        result("adept", True, rated=None, assisted=True),
        result("rank5", True, rated=False),
        result("mcts", True, rated=None),
        result("", True, rated=None),
    ],
)
def test_assisted_custom_and_rankless_games_do_not_count(game):
    assert rate(LADDER, (game,)).history == ()


def test_an_install_that_lacks_the_top_ranks_neither_offers_nor_assumes_them(monkeypatch):
    monkeypatch.setattr(saga, "highest_rank", lambda: 3)
    assert points(result("master", True, rated=None)) == START
    assert rate(LADDER, (result("rank16", True),) * 5).next_rank == 3


def test_the_chance_of_an_even_game_is_the_first_seats():
    assert rate(LADDER, ()).chance(1) == pytest.approx(calibration().rank[0].first_seat)


def test_a_rank_is_tallied_under_all_its_names_with_assisted_losses_apart():
    level = RANKS[NAMED_LEVELS["adept"] - 1]
    games = result("adept", True, rated=None), result(level, False, assisted=True)
    assert Statistics(games).tallies("saga") == [Tally("", level, 2, 1, 1, 9)]
