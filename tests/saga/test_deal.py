import subprocess
import sys
from collections import Counter

import pytest

from game.content.saga import components
from game.core.errors import SetupError
from game.drive.stages import knights
from game.saga.deal import Setup, deal
from game.saga.pieces import Colour, House, Side, pile

BOX = components()


@pytest.mark.parametrize("seed", range(30))
def test_a_deal_gives_out_different_sets_and_all_of_the_castle_by_the_colour_rule(seed):
    state = deal(Setup(players=4, seed=seed), BOX)
    assert len(set(state.houses) - {House.CASTLE}) == 4
    assert state.hands == tuple(pile(BOX.sets[house]) for house in state.houses)
    assert Counter(k for land in state.lands for k in land.knights) == Counter(BOX.sets["castle"])
    for land in state.lands:
        assert [knight.colour is land.colour for knight in land.knights] == [True, False]
    assert (state.mover, state.fame, state.round) == (0, (0, 0, 0, 0), 1)


@pytest.mark.parametrize("hash_seed", ["0", "1", "77"])
def test_a_seed_deals_the_same_game_for_good(hash_seed, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
    program = (
        "from game.match.saga import Setup, start\n"
        "s = start(Setup(players=3, seed=2026, sides='random')).state\n"
        "print(*s.houses, *(w for l in s.lands for w in (l.side, *l.knights)))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True).strip()
    assert printed == (
        "wolf lion eagle crown r3 p4 back y2 r1 back g3 y2 crown b1 y3 back p4 o2 crown o4 p1"
    )


def test_choosing_the_sides_leaves_the_rest_of_the_deal_alone():
    plain = deal(Setup(seed=5), BOX)
    mixed = deal(Setup(seed=5, sides={Colour.BLUE: Side.BACK}), BOX)
    assert [land.side for land in mixed.lands] == ["crown"] * 3 + ["back"] + ["crown"] * 2
    assert [land.knights for land in mixed.lands] == [land.knights for land in plain.lands]


def test_a_chosen_set_is_kept_and_the_others_are_dealt_round_it():
    houses = deal(Setup(sets=(None, House.WOLF, None, None)), BOX).houses
    assert (houses[1], len(set(houses))) == (House.WOLF, 4)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup(players=5), "2 to 4 players"),
        (Setup(hands=(knights("r1"),)), "2 to 4 players"),
        (Setup(players=3, hands=(knights("r1"), knights("r1"))), "must agree"),
        (Setup(seed=2**63), "seed"),
        (Setup(troop_limit=4), "troop_limit"),
        (Setup(max_rounds=0), "max_rounds"),
        (Setup(sets=(House.LION, House.LION)), "different set"),
        (Setup(sets=(House.LION, House.CASTLE)), "different set"),
        (Setup(defenders={Colour.RED: knights("r1 g1")}), "yellow land are missing"),
        (Setup(defenders=BOX.first_game | {Colour.RED: knights("r1 r2")}), "another colour"),
        (Setup(defenders=BOX.first_game | {Colour.RED: knights("g1 r2")}), "a red defender"),
    ],
)
def test_a_wrong_setup_names_its_fault(setup, reason):
    with pytest.raises(SetupError, match=reason):
        deal(setup, BOX)
