import pytest
from msgspec.structs import replace

from ai.limit import Budget, Limit
from game.core.rng import Rng
from game.drive.stages import thrown_game
from game.match.review import Review
from game.opponents.saga.backends import BACKEND, PYTHON
from game.opponents.saga.levels import advise
from game.saga.actions import parse_action
from game.saga.view import observe
from tests.tables import after, table


def reviewed(match, backend=BACKEND):
    review = Review(match)
    while not review.is_done:
        view, only = review.question
        review.take(backend.advise(view, Budget(Limit(nodes=2000)), Rng(0), only))
    return review


@pytest.mark.parametrize("backend", [BACKEND, PYTHON], ids=["default", "python"])
def test_the_move_that_threw_the_game_is_the_worst_mistake(backend):
    review = reviewed(thrown_game(), backend)
    worst = review.mistakes(0)[0]
    assert (str(worst.action), str(worst.best.line[0])) == ("play r4 new", "play r4 t1")
    assert worst.best.chances[0] == 1 and worst.played.chances[0] == 0
    assert review.result == (0, 1)
    assert all(sum(each.best.chances) == pytest.approx(1) for each in review.moments)


def test_playing_on_starts_an_assisted_match_there_and_leaves_the_old_one_alone():
    match = thrown_game()
    log, review = list(match.log), reviewed(match)
    moment = review.mistakes(0)[0]
    again = review.play_on(moment)
    assert again.view(0) == moment.view and again.assisted and not again.can_redo
    assert again.log == log[: moment.done] != []
    again.apply(parse_action("play r4 t1"))
    assert again.is_over and (match.log, match.assisted) == (log, False)


def test_nothing_is_certain_while_a_rivals_knight_lies_face_down():
    state = table(
        "g1", "y1 g1 b1 p1 o1 y4", back="blue", blue=(1, "b2 r1"), troops=[(1, "r1")], turn=1
    )
    view = observe(after(state, "hide y4 t1", "end"), 0)
    assert not advise(view, Limit(nodes=500)).is_certain


def test_late_advice_reckons_with_moves_that_the_opponents_deny_themselves():
    pytest.importorskip("ai.saga.native")
    state = table("r1 g2 b3", "b1 p2 y3", yellow=(0, "y1 r1"), troops=[(0, "y2")])
    early, late = (observe(replace(state, round=number), 0) for number in (20, 50))
    assert advise(late, Limit(nodes=300)) == advise(early, Limit(nodes=300))
