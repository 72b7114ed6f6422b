"""What the table warns of is what the rules allow."""

import pytest
from msgspec.structs import replace

from game.saga.actions import End
from game.saga.engine import SAGA
from game.saga.pieces import Colour
from game.saga.rules import successor
from game.saga.state import Phase
from game.saga.threats import can_end_game, lands_in_reach
from game.saga.view import observe
from tests.tables import after, random_game, table


def reach(state, seat, viewer=0):
    return {colour.value for colour in lands_in_reach(observe(state, viewer), seat)}


def test_a_rival_may_hire_with_the_income_of_their_next_turn():
    def state(fame):
        return table("r1", "o4", troops=[(1, "o3")], idle="g3", fame=(0, fame), red=(1, "r4"))

    assert (reach(state(1), 1), reach(state(2), 1)) == (set(), {"gold"})


def test_a_withdrawn_defender_can_conquer():
    assert reach(table("r1", "o1", troops=[(1, "o3")], yellow=(1, "y4 g1")), 1) == {"gold"}


def test_a_troop_must_beat_the_other_attackers_too():
    troops = [(1, "y1"), (0, "y4 g1"), (0, "y3 r2")]
    assert reach(table("r1", "b4", troops=troops, yellow=(0, "y1")), 1) == set()


def test_a_full_troop_threatens_nothing():
    assert reach(table("r1", "o4", troops=[(1, "p1 r1 y1 g1 b1")]), 1) == set()


def test_after_playing_their_knight_the_mover_can_take_nothing_more():
    state = table("r1 g4", "b1", troops=[(0, "o3")])
    assert (reach(state, 0), reach(after(state, "play r1 new"), 0)) == ({"gold"}, set())


@pytest.mark.parametrize("hidden", ["g1", "g4"])
def test_a_face_down_knight_threatens_whatever_it_might_be(hidden):
    state = table("g1 g4", "b1", back="blue", blue=(0, "b3"), troops=[(0, "o3")])
    assert reach(after(state, f"hide {hidden} t1", "end"), 0, viewer=1) == {"gold"}


def test_nobody_has_a_next_turn_after_the_last_round():
    state = table("g4", "b1 b2", troops=[(0, "o3")], turn=1, max_rounds=20)
    assert reach(state, 0) == set() and not can_end_game(observe(state, 1), 0)


def test_a_last_knight_ends_the_game_unless_it_must_bring_others_back():
    assert can_end_game(observe(table("r1", "b4"), 0), 1)
    assert not can_end_game(observe(table("r1", "b4 b1"), 0), 1)
    assert not can_end_game(observe(table("r1", "b4", blue=(1, "b1")), 0), 1)


def won_by_any_turn(state):
    seat, won, waiting, seen = state.turn, set(), [state], set()
    while waiting:
        now = waiting.pop()
        won |= {land.colour for land in now.lands if land.owner == seat}
        if now.phase in (Phase.TURN, Phase.MUSTER):
            found = {successor(now, each) for each in SAGA.legal_actions(now) if each != End()}
            waiting += found - seen
            seen |= found
    return won - {land.colour for land in state.lands if land.owner == seat}


@pytest.mark.parametrize("seed", range(4))
def test_the_lands_in_reach_are_those_that_some_whole_turn_takes(seed):
    found = set()
    for state, _ in list(random_game(seed, 2 + seed % 3))[::3]:
        if state.phase is not Phase.TURN or state.round == state.max_rounds:
            continue
        rival = successor(replace(state, played=True), End())
        for start in (state, rival):
            view, true = observe(state, state.turn), won_by_any_turn(start)
            marked = lands_in_reach(view, start.turn)
            assert marked >= true if view.is_puzzled_by(start.turn) else marked == true
            found |= true
    assert len(found & set(Colour)) > 2
