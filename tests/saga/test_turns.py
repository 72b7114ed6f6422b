"""Turns, troops, conquest and the end of the game."""

import pytest

from game.core.errors import IllegalActionError, MalformedActionError
from game.drive.stages import knights
from game.saga.actions import parse_action
from game.saga.pieces import Colour
from game.saga.state import Phase
from tests.tables import after, legal, table


def test_income_is_paid_by_itself_at_the_start_of_a_turn_and_gold_pays_two():
    state = table("r1 r2", "b1 b2", red=(1, "r4"), gold=(1, "o4"), green=(0, "g4"))
    assert after(state, "play r1 new", "end").fame == (0, 3)


def test_a_turn_has_exactly_one_knight():
    state = table("r1 g2", "b1")
    assert legal(state) == {"play r1 new", "play g2 new"}
    assert legal(after(state, "play r1 new")) == {"end"}


def test_troop_ids_count_across_players_and_are_never_reused():
    state = table("r4 g4 b1 b2", "y1 y2 y3")
    state = after(state, "play r4 new", "end", "play y1 new", "end", "play g4 t1", "end")
    assert [troop.id for troop in after(state, "play y2 new").troops] == [2, 3]


def test_a_knight_joins_only_an_own_troop_that_lacks_its_colour():
    state = table("g1 r1", "b1", troops=[(0, "r1"), (1, "b1")])
    assert legal(state) == {"play g1 new", "play r1 new", "play g1 t1"}


@pytest.mark.parametrize(("limit", "fits"), [(5, False), (6, True)])
def test_a_sixth_knight_fits_only_under_the_larger_troop_limit(limit, fits):
    state = table("o1 o2", "b1", troops=[(0, "r1 y1 g1 b1 p1")], troop_limit=limit)
    assert ("play o1 t1" in legal(state)) is fits


def test_a_player_may_have_several_troops_on_a_land_of_their_own():
    state = table("g1 g2", "b1", green=(0, "g4 r4"), troops=[(0, "g1")])
    assert [troop.land for troop in after(state, "play g2 new").troops] == [Colour.GREEN] * 2


def test_hiring_costs_the_knights_value_once_a_turn_before_or_after_playing():
    state = table("r1 r2", "b1", idle="g1 g3 p4", fame=(3, 0))
    assert {"hire g1", "hire g3"} == {each for each in legal(state) if "hire" in each}
    assert "hire g3" in legal(after(state, "play r1 new"))
    hired = after(state, "hire g1")
    assert (hired.fame[0], hired.idle) == (2, knights("g3 p4"))
    assert legal(hired) == {"play g1 new", "play r1 new", "play r2 new"}


def test_a_troop_as_strong_as_the_defence_conquers_nothing():
    state = after(table("r1 r2", "b1", troops=[(0, "g4")]), "play r1 t1")
    assert state.land(Colour.GREEN).owner is None


def test_a_stronger_troop_becomes_the_defence_and_the_neutrals_go_idle():
    state = after(table("r1 r2", "b1", troops=[(0, "g4"), (1, "g2")]), "play r2 t1")
    green = state.land(Colour.GREEN)
    assert (green.owner, green.knights, state.idle) == (0, knights("g4 r2"), knights("g3 y2"))
    assert [troop.id for troop in state.troops] == [2]


def test_beaten_defenders_go_to_their_owners_hand():
    state = after(table("g4 r2", "b1", green=(1, "g1 y2")), "play g4 new")
    assert (state.hands[1], state.idle) == (knights("b1 g1 y2"), ())


def test_conquering_ones_own_land_refills_the_hand_and_keeps_the_game_going():
    state = after(table("g4", "b1", green=(0, "g1 y2")), "play g4 new")
    assert (state.phase, state.hands[0]) == (Phase.TURN, knights("g1 y2"))


def test_the_last_knight_conquers_and_then_the_game_ends_with_no_hire():
    state = after(table("r2", "b1", troops=[(0, "g4")], fame=(9, 0)), "play r2 t1")
    assert (state.mover, legal(state), state.land(Colour.GREEN).owner) == (None, set(), 0)


def test_the_game_ends_when_the_last_seat_ends_the_last_round_and_pays_no_more_income():
    state = table("r1 r2", "b1 b2", red=(0, "r4"), round=7, max_rounds=7)
    state = after(state, "play r1 new", "end")
    assert state.mover == 1
    state = after(state, "play b1 new", "end")
    assert (state.phase, state.round, state.fame) == (Phase.OVER, 7, (0, 0))


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("end", "must play a knight"),
        ("play p4 new", "no p4 in your hand"),
        ("play r1 t1", "already has a red knight"),
        ("play r1 t2", "rival's"),
        ("play r1 t9", "no troop t9"),
        ("hire g3", "costs 3 fame, and you have 0"),
        ("hire g1", "No g1 is idle"),
        ("withdraw y3", "Only the owner of the yellow land"),
        ("hide r1 t1", "Hide is not in this game"),
        ("reveal t1", "no face-down knight"),
        ("reinforce r1 green", "cannot be reinforced"),
        ("take g3", "No Muster"),
        ("pass", "No Muster or Last Stand"),
    ],
)
def test_an_illegal_action_says_why(action, reason):
    state = table("r1 r2", "b1", troops=[(0, "r1"), (1, "b1")], idle="g3")
    with pytest.raises(IllegalActionError, match=reason):
        after(state, action)


@pytest.mark.parametrize(
    "text",
    ["", "fly", "play", "play r5 new", "play r4 t0", "play r4 t٣", "hide r4 new", "end now",
     "reinforce r4 pink", "reveal t" + "9" * 5000],
)  # fmt: skip
def test_a_malformed_action_gets_one_short_line(text):
    with pytest.raises(MalformedActionError) as error:
        parse_action(text)
    assert len(str(error.value)) < 160
