"""How the opponents behave in positions where a person would notice a blunder."""

import pytest
from msgspec.structs import replace

from game.opponents.saga import plans
from game.opponents.saga.evaluation import values
from game.opponents.saga.levels import think
from game.saga import rules
from game.saga.actions import End, Hire, Play
from game.saga.legality import legal_actions
from game.saga.pieces import Colour, Knight, pile
from game.saga.scoring import scores, winners
from game.saga.state import Troop
from game.saga.view import observe

THINKERS = ("novice", "adept", "veteran", "master", "mcts")


def knights(text):
    return pile(map(Knight, text.split()))


def position(opening, mine, theirs, **changes):
    return replace(opening, hands=(knights(mine), knights(theirs)), **changes)


def owning(state, colour, seat, defenders):
    lands = list(state.lands)
    lands[colour.slot] = replace(lands[colour.slot], owner=seat, knights=knights(defenders))
    return replace(state, lands=tuple(lands))


def move(state, level, nodes=200):
    return think(observe(state, state.mover), level, nodes=nodes).action


def played_out(state, level):
    while state.mover is not None:
        state = rules.successor(state, move(state, level))
    return state


@pytest.mark.parametrize("level", THINKERS)
def test_a_leader_ends_the_game_sooner_than_farm_income(level, opening):
    state = position(opening, "r1", "b1 b2 g1 g2 p1", fame=(60, 0), idle=knights("y1 p2"))
    state = owning(state, Colour.GOLD, 0, "o4 r4 g4 b4")
    assert rules.successor(state, move(state, level)).mover is None


@pytest.mark.parametrize("level", ["veteran", "master", "mcts"])
def test_it_hires_sooner_than_end_a_game_that_it_would_narrowly_lose(level, opening):
    state = position(opening, "r1", "b1 b1 b1 b1 b1 b1", fame=(4, 33), idle=knights("p1"))
    state = owning(state, Colour.GOLD, 0, "o4 r4 g4 b4 p4")
    assert winners(scores(rules.successor(state, Play(Knight.R1, None)))) == (1,)
    assert move(state, level) == Hire(Knight.P1)


@pytest.mark.parametrize("level", ["master", "mcts"])
def test_in_a_lost_game_it_still_takes_the_most_points(level, opening):
    troops = (Troop(1, 0, Colour.GOLD, knights("o2")),)
    state = position(opening, "r4 g1", "b1", fame=(9, 90), troops=troops, next_troop=2)
    state = replace(owning(state, Colour.GOLD, None, "o3 y1"), idle=knights("p2"))
    assert move(state, level) == Play(Knight.R4, 1)
    assert move(rules.successor(state, Play(Knight.R4, 1)), level) == End()


@pytest.mark.parametrize("level", ["veteran", "master", "mcts"])
def test_a_long_game_of_passing_yellow_to_and_fro_is_broken_off(level, opening):
    state = position(opening, "r1 r2 g1 b1 p1", "y3 g2 b2 r1 p1 p2", fame=(50, 4), round=50)
    assert played_out(owning(state, Colour.YELLOW, 0, "y4"), level).round < 80


@pytest.mark.parametrize("level", ["novice", "adept"])
def test_it_does_not_take_gold_from_a_lone_equal_who_would_come_straight_back(level, opening):
    state = owning(position(opening, "o3 r1 g1", "b1 b2 p1"), Colour.GOLD, 1, "o3")
    assert move(state, level) != Play(Knight.O3, None)


@pytest.mark.parametrize("level", ["veteran", "master", "mcts"])
def test_it_does_swap_gold_with_its_last_knight_to_win(level, opening):
    state = position(opening, "o3", "b1", fame=(4, 6), idle=knights("p4"))
    assert move(owning(state, Colour.GOLD, 1, "o3"), level) == Play(Knight.O3, None)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("defenders", ["o3", "o2 r1", "o4 g4"])
def test_a_rival_who_always_takes_gold_back_cannot_keep_the_game_going(level, defenders, opening):
    state = position(opening, f"{defenders} r4 b4 p3 g1", "b3 g2 y4 p1 r2 y1")
    state = owning(state, Colour.GOLD, 1, defenders)
    while (seat := state.mover) is not None:
        state = rules.successor(state, move(state, "greedy" if seat else level, nodes=60))
    assert state.round < 45


def test_values_stay_between_0_and_1_and_fame_never_hurts_the_leader(positions):
    for state in positions[::3]:
        before = values(state, state.round)
        assert all(0 <= value <= 1 for value in before)
        rich = replace(state, fame=(10**6, *state.fame[1:]))
        assert before[0] < values(rich, state.round)[0] <= 1


def test_the_plans_are_legal_and_start_with_every_legal_action(positions):
    for state in positions[::3]:
        options = plans.all_plans(state)
        assert {plan[0] for plan in options} == set(legal_actions(state))
        assert plans.likely_plans(state)
        assert set(plans.likely_plans(state)) <= set(options)
        for first, *rest in options:
            assert set(rest) <= set(legal_actions(rules.successor(state, first)))
