"""The coach's searches, on both backends. Nothing here rests on a network's taste."""

from dataclasses import replace

import pytest
from msgspec import structs

from ai.limit import Limit
from game.opponents.saga.advice import Option
from game.opponents.saga.backends import BACKEND, PYTHON
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.alternatives import alternatives, is_same_result
from game.opponents.saga.coach.analysis import HORIZON
from game.opponents.saga.coach.comparison import compare
from game.opponents.saga.coach.guess import Guess
from game.opponents.saga.coach.voice import Voice
from game.opponents.saga.levels import advise
from game.saga.actions import parse_action
from game.saga.legality import legal_actions
from game.saga.view import observe
from tests.claims import NAMES, Replayed, check_comparison, check_words
from tests.tables import after, random_game, table

backends = pytest.mark.parametrize("backend", [BACKEND, PYTHON], ids=["default", "python"])


def actions(text):
    return tuple(map(parse_action, text.split(",")))


@backends
@pytest.mark.parametrize("nodes", [1, 400])
def test_lines_go_through_the_next_rivals_turn_and_their_claims_hold(backend, nodes):
    compared = 0
    for players in (2, 3, 4):
        states = [state for state, _ in random_game(players, players, "crown")]
        for state in (*states[::25], states[-1]):
            view = observe(state, state.turn)
            advice = advise(view, Limit(nodes=nodes), backend=backend)
            for line in filter(None, (advice.best, advice.other)):
                replayed = Replayed(state, line.actions)
                assert replayed.final.mover is None or replayed.turns >= 2
                assert replayed.final.mover is None or str(line.actions[-1]) == "end"
            check_comparison(compare(view, advice), advice, state)
            check_words(wording.reason(view, advice, Voice(NAMES, None)), advice, state)
            if advice.other:
                compared += 1
                assert not is_same_result(state, advice.best.turn, advice.other.turn)
    assert compared > 5


@backends
def test_with_a_fair_budget_both_lines_reach_the_horizon_and_all_searches_share_it(backend):
    state, budgets = next(random_game(0, 2))[0], set()

    def search(worlds, among, budget, rng):
        budgets.add(budget)
        return backend.search(worlds, among, budget, rng)

    advice = advise(observe(state, 0), Limit(nodes=6000), backend=replace(backend, search=search))
    turns = [Replayed(state, each.actions).turns for each in (advice.best, advice.other)]
    assert turns[0] == HORIZON[2] and turns[1] >= HORIZON[2] - 1  # it gets what is left
    (budget,) = budgets
    assert 3000 < budget.nodes <= 6000


@pytest.mark.skipif(BACKEND is PYTHON, reason="only the compiled search proves a win")
def test_a_proven_win_is_followed_to_the_end_of_the_game():
    state = table("r1 g1 y1", "b4 b4 p4 p4", fame=(30, 0))
    best = advise(observe(state, 0), Limit(nodes=20_000)).best
    assert best.is_certain and best.chances == (1, 0)
    assert Replayed(state, best.actions).final.mover is None


@backends
def test_two_games_that_differ_only_in_a_secret_get_the_same_legal_lines(backend):
    hand = "y4 g1 b1 p3 r2 r3"
    start = table("g1 g2 o3", hand, back="blue", blue=(1, "b2 r1"), troops=[(1, "r4")], turn=1)
    states = [after(start, f"hide {knight} t1", "end") for knight in ("y4", "g1", "b1", "p3")]
    (advice,) = {advise(observe(each, 0), Limit(nodes=400), backend=backend) for each in states}
    assert not advice.best.is_certain
    for state in states:
        assert Replayed(state, advice.best.actions).turns >= 2
        check_comparison(compare(observe(state, 0), advice), advice, state)


@backends
def test_a_line_stops_where_any_move_of_the_rival_would_tell_the_secret(backend):
    start = table("g1 g2", "y4 g1", back="blue", blue=(1, "b2 r1"), troops=[(1, "r1")], turn=1)
    view = observe(after(start, "hide y4 t1", "end"), 0)
    assert advise(view, Limit(nodes=200), backend=backend).best.sequel == ()


def test_late_advice_reckons_with_moves_that_the_opponents_deny_themselves():
    pytest.importorskip("ai.saga.native")
    state = table("r1 g2 b3", "b1 p2 y3", yellow=(0, "y1 r1"), troops=[(0, "y2")])
    early, late = (observe(structs.replace(state, round=number), 0) for number in (20, 50))
    assert advise(late, Limit(nodes=300)) == advise(early, Limit(nodes=300))


def tempting(state, best):
    """With the legal actions ranked as they come, and no instinct for any but the best."""
    best = actions(best)
    options = [Option((each,), (), each == best[0], 0, False) for each in legal_actions(state)]
    found = alternatives(Guess(observe(state, 0)), best, options)
    return [", ".join(map(str, each)) for each in found]


def test_a_conquest_on_offer_is_the_first_alternative_even_if_it_needs_a_hire():
    state = table("g1 r1 y3", "b1", troops=[(0, "o3")])
    assert tempting(state, "play g1 new, end")[0] == "play y3 t1"
    state = table("g1 r1", "b1", troops=[(0, "o3")], idle="y3", fame=(3, 0))
    assert tempting(state, "play g1 new, end")[0] == "hire y3, play y3 t1"


def test_a_hire_is_set_against_the_same_turn_without_it_and_never_in_another_order():
    found = tempting(table("g1 r1", "b1", idle="y1", fame=(1, 0)), "play g1 new, hire y1, end")
    assert found == ["play g1 new, end", "play r1 new"]


def test_a_knight_of_the_same_strength_for_the_same_troop_is_no_other_idea():
    found = tempting(table("g1 r1 p4", "b1", troops=[(0, "o1")]), "play g1 t1, end")
    assert found[0] == "play p4 new" and "play r1 t1" not in found
