import pytest
from msgspec.structs import replace

from ai.limit import Budget, Limit
from game.opponents.saga.proof.judge import verdict
from game.opponents.saga.proof.plain import OutOfBudgetError, PlainProver
from game.opponents.saga.proof.turns import after, lead, whole_turns
from game.saga.actions import End
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.state import Phase
from tests.tables import random_game, table


@pytest.fixture(params=["plain", "compiled"])
def kind(request):
    if request.param == "plain":
        return PlainProver
    pytest.importorskip("ai.saga.native")
    from game.opponents.saga.proof.compiled import CompiledProver

    return CompiledProver


def brute_force(state, seat, turns):
    """With no table, no ordering and no bound."""
    if state.phase is Phase.OVER:
        return lead(state, seat) > 0
    if not turns and state.phase is not Phase.FINAL:
        return False
    verdicts = (
        brute_force(successor(state, action), seat, turns - (action == End()))
        for action in legal_actions(state)
    )
    return any(verdicts) if state.turn == seat else all(verdicts)


def test_a_prover_agrees_with_brute_force_at_the_ends_of_games(kind):
    verdicts = []
    for seed in range(14):
        for state, _ in list(random_game(seed, 2))[-7:]:
            limited = replace(state, max_rounds=state.round)
            for position, seat in ((state, 0), (state, 1), (limited, seed % 2)):
                for turns in (1, 2):
                    verdicts.append(kind(seat, Budget(Limit())).wins(position, turns))
                    assert verdicts[-1] == brute_force(position, seat, turns)
    assert 50 < sum(verdicts) < len(verdicts) - 50


def test_a_shared_win_is_no_win(kind):
    state = table("r1", "b1", fame=(0, 1))
    assert not kind(0, Budget(Limit())).wins(state, 2)
    assert kind(0, Budget(Limit()), 0).wins(state, 2)


def test_a_rival_who_must_play_their_last_knight_loses_unless_they_can_hire(kind):
    state = table("r1 r1 r1", "b1", fame=(20, 1))
    assert not kind(0, Budget(Limit())).wins(state, 1)
    assert kind(0, Budget(Limit())).wins(state, 2)
    assert not kind(0, Budget(Limit())).wins(table("r1 r1 r1", "b1", fame=(20, 1), idle="g1 g1"), 2)


def test_a_proof_that_is_cut_short_says_so(kind):
    with pytest.raises(OutOfBudgetError):
        kind(0, Budget(Limit(nodes=2))).wins(table("r1 g2", "b1 b2 b3", fame=(20, 0)), 3)


def test_orders_of_actions_that_meet_are_one_turn():
    turns = list(whole_turns(table("r1 r1", "b1", fame=(1, 0), idle="g1")))
    assert len(turns) == 3  # r1 alone, r1 and the hire, and the hired g1


def test_the_judge_refutes_by_refilling_the_hand():
    state = table("r1", "b4 g1 g2", blue=(0, "b1"), fame=(30, 0), turn=1)
    answer = verdict(state, 0, 3, Budget(Limit()))
    assert answer.wins is False and len(after(state, answer.turn).hands[0]) == 2


def test_a_judge_with_no_time_still_has_a_legal_turn():
    state = table("r1", "b4 g1 g2", fame=(30, 0), turn=1)
    answer = verdict(state, 0, 3, Budget(Limit(nodes=1)))
    assert answer.wins is None and answer.turn in dict(whole_turns(state))
