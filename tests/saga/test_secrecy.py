"""A rival learns all that can be deduced about a face-down knight, and nothing more."""

import itertools

import pytest

from game.core.errors import IllegalActionError
from game.core.rng import Rng
from game.saga import outlook, secrecy
from game.saga.actions import Hide, Play
from game.saga.engine import SAGA
from game.saga.pieces import Knight, pile
from game.saga.scoring import score
from game.saga.view import clues
from tests.tables import after, table


def hidden(knight, *then):
    state = table(
        "g4 p1 y2 r3", "b1 b2 b2", back="blue", blue=(0, "b3"), troops=[(0, "r1")], idle="o1",
        fame=(1, 0),
    )  # fmt: skip
    return after(state, f"hide {knight} t1", *then)


def suspects(state):
    return {knight for (knight,) in secrecy.possibilities(clues(SAGA.observe(state, 1), 0))}


@pytest.mark.parametrize("seat", [1, None])
def test_a_view_is_the_same_whichever_knight_lies_face_down(seat):
    assert SAGA.observe(hidden("g4"), seat) == SAGA.observe(hidden("p1"), seat)
    assert SAGA.observe(hidden("g4"), 0) != SAGA.observe(hidden("p1"), 0)


def test_the_running_score_is_a_range_for_rivals_and_exact_for_the_owner():
    theirs, own = (outlook.standings(SAGA.observe(hidden("y2"), seat))[0] for seat in (1, 0))
    assert (theirs.low, theirs.high) == (4 - 9, 4 - 6)
    assert own.low == own.high == 4 - 8


def test_a_knight_of_a_colour_already_in_the_troop_is_no_suspect():
    assert suspects(hidden("g4")) == {"g4", "p1", "y2"}


def test_a_knight_hired_later_is_no_suspect():
    assert suspects(hidden("g4", "hire o1")) == {"g4", "p1", "y2"}


def test_a_knight_played_later_is_cleared():
    assert suspects(hidden("g4", "end", "play b1 new", "end", "play p1 new")) == {"g4", "y2"}


def test_the_forecast_of_the_last_knight_keeps_the_range():
    state = table("g4 p1 y2", "b1", back="blue", blue=(0, "b3"), troops=[(0, "r1")])
    view = SAGA.observe(after(state, "hide g4 t1", "end"), 1)
    forecast = outlook.forecast(view, Play(Knight.B1, None))
    assert forecast.ends_game
    assert (forecast.standings[0].low, forecast.standings[0].high) == (3 - 6, 3 - 3)


def test_a_finished_game_hides_nothing():
    state = table("g4 p1", "b1", back="blue", blue=(0, "b3"), troops=[(0, "r1")])
    view = SAGA.observe(after(state, "hide g4 t1", "end", "play b1 new"), 1)
    assert (view.troop(1).knights, view.hands[0]) == (("r1", "g4"), ("p1",))


def worlds_after(worlds, action, seen):
    """Every position that an onlooker cannot rule out, found by trying every hidden knight."""
    guesses = (
        [Hide(each, action.troop) for each in Knight] if isinstance(action, Hide) else [action]
    )
    for world, guess in itertools.product(worlds, guesses):
        try:
            steps = SAGA.apply(world, guess)
        except IllegalActionError:
            continue
        if [SAGA.witness(step.event, None) for step in steps] == seen:
            yield steps[-1].after


def secretive_game(seed):
    """Blue changes hands again and again, so that one player has several knights face down."""
    rng = Rng(seed)
    hands = "b2 b3 b4 b4 g1 g1 g2 p1 p1 y1", "b1 b3 b4 o1 o1 r1 r2 y2"
    troops = [(0, "r1"), (0, "o1"), (0, "p1"), (1, "g1"), (1, "p1")]
    state = table(*hands, back="blue", blue=(0, "b1"), troops=troops, idle="g1 p1", fame=(3, 3))
    while state.mover is not None:
        actions = SAGA.legal_actions(state)
        keen = [each for each in actions if isinstance(each, Hide)] or [
            each
            for each in actions
            if str(each).startswith(("play b", "end")) and "t" not in str(each)
        ]
        action = rng.choice(keen if keen and rng.below(4) else actions)
        yield state, action
        state = SAGA.apply(state, action)[-1].after


def test_deduction_matches_trying_every_possibility():
    most_secrets, rng = 0, Rng(0)
    for seed in range(40):
        game = list(secretive_game(seed))
        worlds = {game[0][0]}
        for (state, action), (then, _) in itertools.pairwise(game):
            seen = [SAGA.witness(step.event, None) for step in SAGA.apply(state, action)]
            worlds = set(worlds_after(worlds, action, seen))
            view = SAGA.observe(then, None)
            assert {SAGA.observe(world, None) for world in worlds} == {view}
            assert SAGA.sample(view, rng) in worlds
            for seat in filter(view.is_puzzled_by, range(2)):
                piles = {
                    pile(
                        each.face_down for each in w.troops if each.owner == seat and each.face_down
                    )
                    for w in worlds
                }
                assert secrecy.possibilities(clues(view, seat)) == piles
                standing, totals = outlook.standings(view)[seat], [score(w, seat) for w in worlds]
                assert (standing.low, standing.high) == (min(totals), max(totals))
                most_secrets = max(most_secrets, len(clues(view, seat)))
    assert most_secrets >= 3, "the games must reach the hard case"
