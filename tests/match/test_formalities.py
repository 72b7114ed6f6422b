"""Which stops of a Spell Saga turn are passed without a click."""

import pytest

from game.match.formalities import formality
from game.match.match import Match, Seat
from game.match.spellsaga import KIND
from game.spellsaga.rules.actions import parse
from tests.spell_tables import ally, enemy, junk, morning, table, tool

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


def unasked_at_the_next_draw(*cards, source=9, **piles):
    game = table(*cards, hand=cards[0].split()[0], source=source, armor=1, filler=6, **piles)
    match = Match(game.engine, game.state, [Seat("Player")], 0)
    for action in ("end", "move ford"):
        match.apply(parse(action))
    assert len(match.state.source) == 9
    return KIND.unasked(match, match.state)


def test_a_purchase_that_was_turned_down_as_the_last_turn_closed_is_not_offered_again():
    assert unasked_at_the_next_draw(*junk("lid")) == parse("source 0")


def ford(effect):
    return f'ford place: start = true, cost = 1, trigger = {{ when = "visit", do = {effect} }}'


@pytest.mark.parametrize(
    ("cards", "source"),
    [
        ((*junk("lid"), ford("{ peek = 1 }")), 9),
        ((*junk("lid"), ford('{ draw = 1, to = "source" }')), 8),
        (('lid item: cost = 1, trigger = { when = "enter", do.draw = 1 }',), 9),
        (("air song: cost = 1, pay.spend = 1, do.draw = 1",), 9),
        ((ally(),), 9),
    ],
    ids=["a card has shown", "Source has grown", "it acts at once", "a song", "a larger band"],
)
def test_it_is_offered_again_if_it_is_another_choice_now(cards, source):
    assert unasked_at_the_next_draw(*cards, source=source) is None


@pytest.mark.parametrize(
    ("wolves", "answer"),
    [
        ((enemy("wolf", "copies = 2", armor=2),), parse("choose wolf")),
        ((enemy("wolf", armor=2), enemy("wolf-2", armor=2, attack=2)), None),
        ((enemy("wolf", "copies = 2, spare = true", armor=2),), None),
    ],
)
def test_nobody_is_asked_which_of_two_copies_to_fell(wolves, answer):
    game = table(*wolves, action="wolf wolf-2").after("use sword 1", "fight")
    assert game.choice and formality(game.view) == answer


@pytest.mark.parametrize(("counters", "answer"), [({}, parse("choose lid")), ({"lid": 1}, None)])
def test_copies_are_told_apart_by_what_has_become_of_them(counters, answer):
    cards = "lid item: cost = 1, copies = 2", 'air song: do = { cycle = "items" }'
    game = table(*cards, items="lid lid-2", hand="air", counters=counters).after("play air")
    assert game.choice and formality(game.view) == answer
