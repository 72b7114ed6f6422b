"""Which stops of a Spell Saga turn are passed without a click."""

import pytest

from game.match.formalities import formality
from game.spellsaga.rules.actions import parse
from tests.spell_tables import enemy, junk, morning, tool

BALM = tool("balm", "{ heal = 1 }")
LULLABY = "lullaby song: do = [{ heal = 1 }]"


def full_source(*cards, **piles):
    return morning(*cards, **{"source": 9, "armor": 1, "story": 2, "filler": 6} | piles).after(
        "move ford"
    )


@pytest.mark.parametrize(
    ("card", "piles", "step"),
    [(BALM, {"items": "balm"}, "use balm 1"), (LULLABY, {"hand": "lullaby"}, "play lullaby")],
)
def test_a_draw_with_one_place_to_go_does_not_stop_for_a_step_that_can_wait(card, piles, step):
    drawn = full_source(card, **piles)
    assert step in drawn.legal and formality(drawn.view) == parse("source 0")
    later = drawn.after("source 0")
    assert step in later.legal and formality(later.view) is None


def test_it_stops_if_a_purchase_would_make_room_in_source():
    assert formality(full_source(*junk("lid"), hand="lid").view) is None


def test_it_stops_if_a_heal_would_take_a_known_card_off_the_deck():
    drawn = full_source(BALM, *junk("a"), enemy("rat"), items="balm", top="a rat", known="rat")
    assert formality(drawn.view) is None


def test_it_stops_if_an_enemy_could_forbid_the_heal():
    hag = enemy("hag", 'penalty = { rule = { cannot = "heal" } }')
    assert formality(full_source(BALM, hag, items="balm").view) is None


def test_it_stops_for_an_item_that_item_lock_would_put_off():
    assert formality(full_source(tool("pen", "{ draw = 1 }"), items="pen").view) is None


def test_a_draw_that_could_go_either_way_is_the_players():
    assert formality(full_source(source=0).view) is None
