"""The powers that act during play."""

from game.drive.stages import knights
from game.saga.pieces import Colour, Knight
from game.saga.state import Phase
from tests.tables import after, legal, table


def test_walls_and_soft_hold_while_their_lands_are_neutral():
    crown, back = table("r1", "r1"), table("r1", "r1", back="red gold")
    assert [each.land(Colour.RED).strength for each in (crown, back)] == [5, 4]
    assert [each.land(Colour.GOLD).strength for each in (crown, back)] == [5, 6]


def test_under_soft_an_equal_troop_takes_gold():
    state = after(table("o4 r1", "b1", gold=(1, "o4")), "play o4 new")
    assert state.land(Colour.GOLD).owner == 0


def test_muster_offers_the_knights_just_freed_and_is_not_the_turns_hire():
    state = table("g4 g1", "b1", back="red", troops=[(0, "r1")], fame=(5, 0))
    state = after(state, "play g4 t1")
    assert legal(state) == {"take r3", "take p1", "pass"}
    state = after(state, "take r3")
    assert (state.hands[0], state.fame[0]) == (knights("g1 r3"), 5)
    assert legal(state) == {"hire p1", "end"}


def test_muster_is_not_offered_with_no_idle_knight():
    state = after(table("r4 g1", "b1", back="red", red=(1, "r1")), "play r4 new")
    assert legal(state) == {"end"}


def test_muster_comes_before_an_empty_hand_ends_the_game():
    state = after(table("g4", "b1", back="red", troops=[(0, "r1")]), "play g4 t1")
    assert after(state, "take p1").phase is Phase.TURN
    assert after(state, "pass").phase is Phase.OVER


def test_a_conquest_by_revealing_musters_and_leaves_the_turns_knight_to_play():
    state = table("g4 g1", "b1 b2", back="red blue", blue=(0, "b4"), troops=[(0, "r1")])
    state = after(state, "hide g4 t1", "end", "play b1 new", "end", "reveal t1", "pass")
    assert "play g1 new" in legal(state)
    assert "end" not in legal(state)


def test_withdraw_takes_even_the_last_defender_once_a_turn():
    state = after(table("r1", "b1", yellow=(0, "y4")), "withdraw y4")
    assert (state.land(Colour.YELLOW).owner, state.hands[0]) == (0, knights("r1 y4"))
    two = after(table("r1", "b1", yellow=(0, "y4 g2")), "withdraw y4")
    assert "withdraw g2" not in legal(two)


def test_withdrawing_lets_yellow_fall_at_once_to_a_rival():
    state = table("r1", "b1", yellow=(0, "y4 g2"), troops=[(1, "y3")])
    state = after(state, "withdraw y4")
    assert (state.land(Colour.YELLOW).owner, state.mover) == (1, 0)
    assert state.hands[0] == knights("g2 r1 y4")


def test_withdrawing_leaves_yellow_in_place_while_attackers_are_tied():
    state = table("r1 r2", "b1", yellow=(0, "y4 g2"), troops=[(0, "y3"), (0, "y3")])
    state = after(state, "withdraw y4")
    assert state.land(Colour.YELLOW).knights == knights("g2")
    assert after(state, "play r1 t2").land(Colour.YELLOW).knights == knights("y3 r1")


def test_a_conquest_does_not_reset_withdraws_once_a_turn():
    state = after(table("r1", "b1", yellow=(0, "y4 g2"), troops=[(0, "y3")]), "withdraw y4")
    assert state.land(Colour.YELLOW).knights == knights("y3")
    assert "withdraw y3" not in legal(state)


def test_a_power_can_be_used_in_the_turn_in_which_its_land_is_won():
    state = after(table("g4 r1", "b1", troops=[(0, "y3")]), "play g4 t1")
    assert "withdraw g4" in legal(state)


def hiding(hand="g4 g1 p1 r1", **rest):
    return table(hand, "b4 b2 b1", back="blue", blue=(0, "b3"), **rest)


def test_a_face_down_knight_counts_nothing_until_it_is_revealed():
    state = after(hiding(troops=[(0, "r3")]), "hide g4 t1")
    assert (state.troop(1).strength, state.land(Colour.RED).owner) == (3, None)
    assert after(state, "reveal t1").land(Colour.RED).owner == 0


def test_hide_is_the_turns_knight_and_works_once_for_each_conquest_of_blue():
    state = after(hiding("g4 g1 b4 r1", troops=[(0, "r1"), (0, "y1")]), "hide g4 t1")
    assert legal(state) == {"reveal t1", "end"}
    state = after(state, "end", "play b1 new", "end")
    assert "hide g1 t2" not in legal(state)
    state = after(state, "play b4 new", "end", "play b2 new", "end")
    assert "hide g1 t2" in legal(state)
    assert "hide b3 t1" not in legal(state), "a troop holds one face-down knight at most"


def test_a_face_down_knight_counts_for_the_troop_rule():
    state = hiding(troops=[(0, "r1 y1 b1 o1")])
    state = after(state, "hide g4 t1", "end", "play b1 new", "end")
    assert not {"play g1 t1", "play p1 t1"} & legal(state)


def test_a_knight_stays_face_down_when_blue_is_lost():
    state = after(hiding(troops=[(0, "r1")]), "hide g4 t1", "end", "play b4 new", "end")
    assert (state.land(Colour.BLUE).owner, state.troop(1).face_down) == (1, Knight.G4)
    assert "reveal t1" in legal(state)


def test_a_troop_that_conquers_with_its_face_up_knights_turns_up_the_other():
    state = hiding("g4 p4 r1", troops=[(0, "r3")])
    state = after(state, "hide g4 t1", "end", "play b1 new", "end", "play p4 t1")
    assert (state.land(Colour.RED).strength, state.secrets) == (3 + 4 + 4 + 1, ())


def test_reinforce_is_the_turns_knight_once_for_each_conquest_and_keeps_the_troop_rule():
    state = table("g4 g1 p1 r1", "b1 b2", purple=(0, "p2"))
    assert "reinforce p1 purple" not in legal(state)
    state = after(state, "reinforce g4 purple")
    assert (state.land(Colour.PURPLE).strength, legal(state)) == (6, {"end"})
    assert "reinforce r1 purple" not in legal(after(state, "end", "play b1 new", "end"))


def last_stand(hand, **rest):
    state = table("r1", hand, back="purple", purple=(1, "p2"), **rest)
    return after(state, "play r1 new")


def test_last_stand_adds_one_knight_to_an_own_troop_or_defence():
    state = last_stand("g4 p1", green=(1, "g1"), troops=[(1, "b4"), (0, "y1")])
    assert (state.phase, state.mover) == (Phase.FINAL, 1)
    defences = {"reinforce g4 purple", "reinforce p1 green"}
    assert legal(state) == defences | {"play g4 t1", "play p1 t1", "pass"}


def test_last_stand_conquers_nothing():
    state = after(last_stand("g4 p1", troops=[(1, "b4")]), "play g4 t1")
    assert (state.phase, state.land(Colour.BLUE).owner) == (Phase.OVER, None)


def test_last_stand_is_offered_even_if_only_passing_is_legal():
    assert legal(last_stand("p1")) == {"pass"}


def test_last_stand_needs_a_knight_in_hand():
    state = table("r1", "g1", back="purple", purple=(0, "p2"))
    assert after(state, "play r1 new").phase is Phase.OVER


def test_last_stand_follows_the_round_limit_too():
    state = table("r1 r2", "g1 g2", back="purple", purple=(0, "p2"), max_rounds=20, turn=1)
    state = after(state, "play g1 new", "end")
    assert (state.phase, state.mover) == (Phase.FINAL, 0)
