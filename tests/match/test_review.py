import pytest

from ai.limit import Limit
from game.drive.stages import staged, thrown_game
from game.match.review import Review
from game.opponents.saga.advice import Advice, Line
from game.opponents.saga.backends import BACKEND, PYTHON
from game.opponents.saga.levels import REVIEW, advise
from game.saga.actions import parse_action
from tests.claims import Replayed
from tests.tables import table

backends = pytest.mark.parametrize("backend", [BACKEND, PYTHON], ids=["default", "python"])


def reviewed(match, backend=BACKEND):
    review = Review(match)
    while not review.is_done:
        view, action = review.question
        review.take(advise(view, Limit(nodes=2000), REVIEW, (action,), backend=backend))
    return review


def played(state, levels, text):
    match = staged(state, levels)
    for action in text.split(","):
        match.apply(parse_action(action))
    return match


@backends
def test_the_move_that_threw_the_game_is_the_worst_mistake(backend):
    review = reviewed(thrown_game(), backend)
    worst = review.mistakes(0)[0]
    assert (str(worst.action), str(worst.best.turn[0])) == ("play r4 new", "play r4 t1")
    assert worst.best.chances[0] == 1 and worst.played.chances[0] == 0
    assert review.result == (0, 1)
    assert all(sum(each.best.chances) == pytest.approx(1) for each in review.moments)
    assert review.comment(worst).startswith("With this move, the game ends, and Tib")
    assert "you win" in review.comment(worst)


@backends
def test_a_mistake_comes_with_its_punishment_and_only_the_player_is_you(backend):
    state = table("r4 g1", "b4", troops=[(0, "o4"), (1, "o3")])
    match = played(state, ["greedy", None], "play g1 new, end, play b4 t2")
    review = reviewed(match, backend)
    (mistake,) = review.mistakes(0)
    assert Replayed(state, mistake.played.actions).final == match.state
    assert list(map(str, mistake.played.sequel)) == ["play b4 t2"]
    assert review.comment(mistake).startswith("With this move, ")
    assert " you " in review.comment(mistake)
    assert "Greedy" in review.comment(mistake)


@backends
def test_a_move_that_beats_its_alternative_is_among_the_best_moves(backend):
    state = table("r4", "b1", troops=[(0, "o4")], fame=(0, 4))
    review = reviewed(played(state, [None, "greedy"], "play r4 t1"), backend)
    (good,) = review.best_moves(0)
    assert good.gain == 1 and not review.mistakes(0) and not review.best_moves(1)
    assert review.comment(good).startswith(
        "This way you take Goldspire; the game ends, and you win 7 to 3. If instead"
    )


@pytest.mark.parametrize(
    ("chances", "index", "words"),
    [
        ((0.1, 0.9, 0.3, 1), 2, "Your chance to win rose from 30% to 100% in round 21."),
        ((0.2, 0.8, 0.9, 1), 0, "Your chance to win rose from 20% to 80% in round 20."),
        ((0.92, 0.95, 0.97, 1), None, None),
    ],
)
def test_the_turning_point_is_the_greatest_swing_that_lasted(chances, index, words):
    state = table("r1 g1 y1", "b1 b2 p1", fame=(20, 0))
    turns = "play r1 new, end, play b1 new, end, play g1 new, end, play b2 new, end, play y1 new"
    review = Review(played(state, [None, "greedy"], turns))
    for chance in (*chances, 1):
        review.take(Advice(Line(review.question[1:], (), (chance, 1 - chance))))
    point = review.turning_point
    assert (point and review.moments.index(point.moment), point and point.words) == (index, words)


def test_playing_on_starts_an_assisted_match_there_and_leaves_the_old_one_alone():
    match = thrown_game()
    log, review = list(match.log), reviewed(match)
    moment = review.mistakes(0)[0]
    again = review.play_on(moment)
    assert again.view(0) == moment.view and again.assisted and not again.can_redo
    assert again.log == log[: moment.done] != []
    again.apply(parse_action("play r4 t1"))
    assert again.is_over and (match.log, match.assisted) == (log, False)
