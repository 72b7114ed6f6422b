from game.saga.scoring import scores, winners
from tests.tables import after, table


def test_a_score_is_fame_plus_defences_less_the_hand_and_troops_score_nothing():
    state = table("r1 r3", "b2", purple=(0, "p4 g2"), troops=[(1, "g4")], fame=(7, 1))
    assert scores(state) == (7 + 6 - 4, 1 - 2)


def test_walls_and_soft_count_in_scoring():
    assert scores(table("r1", "r1", red=(0, "r4"), gold=(1, "o4"))) == (5 - 1, 3 - 1)


def test_harvest_scores_five():
    assert scores(table("r1", "r1", yellow=(0, "y2")))[0] == 2 + 5 - 1


def test_vanguard_scores_the_strongest_own_troop():
    troops = [(0, "g1"), (0, "g2 r1"), (1, "g4")]
    assert scores(table("r1", "r1", blue=(0, "b2"), troops=troops))[0] == 2 + 3 - 1


def test_plenty_scores_fifteen_for_each_own_defence_in_place_of_its_strength():
    state = table("r1", "r1", back="yellow", yellow=(0, "y1"), red=(0, "r4"), purple=(1, "p3"))
    assert scores(state) == (30 - 1, 3 - 1)


def test_hollow_scores_nothing_even_under_plenty():
    state = table("r1", "r1", back="yellow gold", yellow=(0, "y1"), gold=(0, "o4"))
    assert scores(state)[0] == 15 - 1


def test_tribute_takes_two_from_each_rival_even_below_nothing():
    assert scores(table("r1", "r1", "r1", green=(1, "g1"))) == (-3, 1 + 4 - 1, -3)


def test_shelter_makes_only_its_owners_hand_free():
    assert scores(table("r4 r4", "r4", back="green", green=(0, "g1"))) == (1, -4)


def test_a_face_down_knight_is_not_in_hand():
    state = table("g4 r1", "r1", back="blue", blue=(0, "b1"), troops=[(0, "r1")])
    assert scores(after(state, "hide g4 t1"))[0] == 1 - 1


def test_a_tie_is_shared():
    assert winners([4, 9, 9, -1]) == (1, 2)
