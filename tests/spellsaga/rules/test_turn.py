"""The eight steps, the free steps, and several heroes on the map."""

import pytest

from game.spellsaga.rules.events import Fired, Flipped, Ignored, Moved, Walked
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import MINSTREL, ally, charm, enemy, junk, morning, table, tool

FORD = 'ford place: start = true, trigger = { when = "visit", do = { draw = 1 } }'
WELL = 'ford place: start = true, use = { name = "Drink", do = { draw = 1 } }'
FOUR = {"circle": "hill ford moor wood"}
MOOR = "moor place: cost = 1"


def test_a_turn_takes_its_eight_steps_in_order():
    """Ruling 6."""
    game = morning(FORD, enemy(), *junk("a b", 9), top="a b wolf", flipped=["sword"])
    game = game.after("move ford", "source 1")
    assert game.events(Walked, Flipped, Fired, Moved) == [
        Walked(("minstrel",), "ford"),
        Flipped("sword", face_down=False),
        Fired("ford"),
        Moved("a", Zone.DECK, Zone.HAND, revealed=True),
        Moved(None, Zone.DECK, Zone.DRAWN),
        Moved(None, Zone.DRAWN, Zone.SOURCE),
        Moved("wolf", Zone.DECK, Zone.ACTION, revealed=True),
    ]
    assert (game.phase, game.foes) == (Phase.BATTLE, ["wolf"])


def test_the_player_ends_the_turn_explicitly():
    """Ruling 6."""
    game = morning().visit("ford")
    assert (game.turn, game.legal) == (1, {"end"})
    game = game.after("end")
    assert (game.turn, game.legal) == (2, {"move hill", "move wood"})


def test_a_hero_moves_one_place_clockwise_or_anticlockwise_and_cannot_stay():
    assert morning(MOOR, **FOUR).legal == {"move ford", "move wood"}


def test_with_no_neighbour_the_heroes_visit_their_place_again():
    """Ruling 8."""
    game = morning(FORD, circle="ford", here="ford")
    assert game.legal == {"move ford"}
    assert len(game.after("move ford").hand) == 1


def test_no_free_step_is_open_before_the_move():
    """Ruling 7."""
    assert morning(hand="tale").legal == {"move ford", "move wood"}


def test_free_steps_are_open_at_step_5_in_a_battle_and_before_the_end():
    """Ruling 7."""
    game = morning(enemy(), *junk("a", 9), hand="tale", top="a wolf").after("move ford")
    assert game.legal == {"source 0", "source 1", "play tale"}
    game = game.after("source 0")
    assert game.legal == {"fight", "use sword 1", "play tale"}
    assert game.after("fight").legal == {"end", "play tale"}


def test_no_free_step_is_open_inside_an_effect():
    """Ruling 7."""
    game = table(tool("bin", '{ cycle = "hand" }'), items="bin", hand="tale tale-2")
    assert game.after("use bin 1").legal == {"choose tale", "choose tale-2"}


def test_free_steps_may_be_taken_as_often_as_the_player_likes():
    game = table(*junk("a b"), hand="a b tale", source=2)
    game = game.after("play a minstrel", "play tale", "play b minstrel")
    assert (game.items, game.story) == (["sword", "a", "b"], ["dawn", "tale"])


def drawing(cost, *cards, hand="tale"):
    """After step 6 has drawn a cup of this cost."""
    game = morning(*junk("cup", cost), *junk("a", 9), *cards, hand=hand, top="a cup")
    return game.visit("ford")


def test_the_game_waits_before_step_7_if_a_story_card_would_change_what_is_acknowledged():
    """Ruling 7."""
    game = drawing(2)
    assert game.legal == {"proceed", "play tale"}
    assert game.after("proceed").action == []
    game = game.after("play tale")
    assert (game.action, game.phase) == (["cup"], Phase.CLOSE)


@pytest.mark.parametrize(("cost", "hand"), [(1, "tale"), (3, "tale"), (2, ""), (2, "epic")])
def test_the_game_does_not_wait_for_a_story_card_that_would_change_nothing(cost, hand):
    assert drawing(cost, "epic story: cost = 2", hand=hand).phase is Phase.CLOSE


def test_the_game_waits_for_a_story_card_that_leads_to_another():
    game = drawing(3, "epic story: cost = 2", hand="epic tale")
    assert game.after("play tale", "play epic").action == ["cup"]


def test_the_game_waits_for_a_story_card_whose_text_widens_what_is_acknowledged():
    vision = 'vision story: cost = 1, lasting = { change = "sight", by = 2 }'
    assert drawing(4, vision, hand="vision").after("play vision").action == ["cup"]


def test_a_story_card_in_the_action_pile_can_save_the_card_drawn_with_it():
    game = morning(ally(), *junk("a b cup", 2), allies="dog", top="a b cup tale").visit("ford")
    assert game.after("play tale").action == ["cup"]


def test_a_mandatory_place_rule_resolves_at_step_3_and_only_for_the_place_visited():
    """Ruling 9."""
    game = morning(FORD, *junk("a b"), top="a b")
    assert (game.after("move ford").hand, game.after("move ford").drawn) == (["a"], ["b"])
    assert game.after("move wood").hand == []


def test_a_free_place_rule_is_optional_and_can_be_used_once_a_turn():
    """Ruling 9."""
    game = morning(WELL).after("move ford")
    assert game.hand == []
    game = game.after("use ford 1", "source 1")
    assert (len(game.hand), game.legal) == (1, {"end"})
    assert "use ford 1" in game.after("end").visit("wood").after("end", "move ford").legal


def test_each_free_rule_of_a_place_has_its_own_use():
    ford = """ford place: start = true, use = [
        { name = "Drink", do = { draw = 1 } }, { name = "Wash", do = { heal = 1 } }]"""
    assert table(ford, here="ford").after("use ford 1").legal == {"end", "use ford 2"}


def test_a_free_place_rule_cannot_be_used_by_a_hero_who_only_stands_there():
    """Ruling 9."""
    assert table(WELL, ally(), allies="dog@ford").legal == {"end"}


@pytest.mark.parametrize("allies", ["", "dog", "dog bear@wood"])
def test_each_hero_wherever_they_stand_draws_one_card_and_one_action_card(allies):
    """Ruling 8."""
    game = morning(ally(), ally("bear"), MOOR, allies=allies, **FOUR).visit("ford")
    assert len(game.hand) == len(game.events(Ignored)) == len(game.heroes)


def test_a_hero_bought_at_step_5_draws_an_action_card_at_step_6():
    game = morning(ally(), hand="dog", source=1).after("move ford", "play dog", "source 0")
    assert (len(game.hand), len(game.events(Ignored))) == (1, 2)


def test_the_player_says_unseen_how_many_drawn_cards_go_to_source():
    """Ruling 10."""
    game = morning(ally(), *junk("a b", 9), allies="dog", top="a b", items="").after("move ford")
    assert game.view.state.drawn == ["?1", "?1"]
    assert game.legal == {"source 0", "source 1", "source 2"}
    game = game.after("source 1")
    assert (game.source, game.view.state.source, game.hand) == (["a"], ["?1"], ["b"])


@pytest.mark.parametrize(("source", "most"), [(7, 2), (8, 1), (9, 0), (10, 0)])
def test_source_cannot_be_filled_past_its_limit(source, most):
    """Ruling 10."""
    game = morning(ally(), allies="dog", items="", source=source, filler=4).after("move ford")
    assert game.legal == {f"source {count}" for count in range(most + 1)}


def test_ignored_cards_cycle_at_step_7_in_the_order_drawn():
    """Ruling 11."""
    game = table(*junk("b a", 2), *junk("c", 1), action="b c a", filler=0)
    assert (game.pile, game.action) == (["b", "a"], ["c"])


def test_what_is_left_in_the_action_pile_cycles_at_the_end_of_the_turn():
    """Ruling 11."""
    game = table(*junk("b a"), action="b a", filler=0).after("end")
    assert (game.pile, game.action, game.hand) == (["b", "a"], [], [])


def test_an_action_card_drawn_as_the_turn_closes_cycles_too():
    """Ruling 11."""
    air = 'air song: trigger = { when = "cycled", do = { draw = 1, to = "action" } }'
    game = table(air, *junk("a"), hand="air", top="a", filler=0).after("play air", "end")
    assert (game.turn, game.action, game.pile) == (2, [], ["air", "a"])


def test_a_band_moves_together_and_makes_one_visit():
    """Ruling 8."""
    game = morning(FORD, ally(), allies="dog").after("move ford")
    assert (game.at, game.events(Fired)) == ({"minstrel": "ford", "dog": "ford"}, [Fired("ford")])


@pytest.mark.parametrize(("held", "mover"), [("dog", "minstrel"), ("minstrel", "dog")])
def test_any_hero_may_stay_behind_but_one_must_move(held, mover):
    """Ruling 8."""
    game = morning(ally(), allies="dog").after(f"hold {held}")
    assert game.legal == {"move ford", "move wood"}
    assert game.after("move ford").at == {held: "hill", mover: "ford"}


def test_a_hero_who_stayed_behind_moves_in_the_next_turn_from_their_own_place():
    """Ruling 8: several destinations are played one after another, each a whole turn."""
    game = morning(ally(), MOOR, allies="dog", **FOUR).after("hold dog").visit("ford").after("end")
    assert game.legal == {"move hill", "move moor", "move ford", "move wood"}
    game = game.visit("wood")
    assert (game.at, game.turn) == ({"minstrel": "ford", "dog": "wood"}, 2)


def test_heroes_who_arrive_from_two_sides_make_one_visit():
    """Ruling 8."""
    game = morning(FORD, ally(), MOOR, allies="dog@moor", **FOUR).after("move ford")
    assert (set(game.at.values()), len(game.hand)) == ({"ford"}, 1)


def test_a_hero_elsewhere_still_fights_and_takes_damage():
    """Ruling 8."""
    game = table(
        ally(), enemy(armor=2, cost=1), allies="dog@wood", items="sword@dog", action="wolf"
    )
    game = game.after("use sword 1", "fight")
    assert (game.hand, game.wounds) == (["wolf"], {"dog": 1})


def test_the_source_limit_is_the_sum_of_those_printed_on_the_heroes():
    """Ruling 12."""
    cards = MINSTREL.replace("9", '"story"'), ally(text="source_limit = 2")
    assert table(*cards, story=3).source_limit == 3
    assert table(*cards, story=3, allies="dog").source_limit == 5


def test_when_the_source_limit_falls_the_oldest_excess_cycles_at_the_end_of_the_turn():
    """Rulings 12 and 13."""
    cards = MINSTREL.replace("9", "1"), ally(text="source_limit = 2", armor=0), *junk("a b c")
    game = table(*cards, enemy(armor=9), allies="dog", action="wolf", source="a b c")
    game = game.after("fight")
    assert (game.heroes, game.source) == (["minstrel"], ["a", "b", "c"])
    game = game.after("end")
    assert (game.source, game.pile[-2:]) == (["c"], ["a", "b"])


def drawing_two(known, **piles):
    two = charm('{ change = "draws", to = 2 }')
    return morning(two, *junk("a b"), items="charm", top="a b", known=known, **piles).after(
        "move ford"
    )


def test_a_drawn_card_that_is_known_may_be_placed_by_name():
    """Ruling 10."""
    game = drawing_two("a b")
    assert {"source 1", "bank a", "bank b", "keep a", "keep b"} <= game.legal
    for actions in (("bank b", "source 0"), ("keep a", "source 1")):
        after = game.after(*actions)
        assert (after.source, after.hand, after.phase) == (["b"], ["a"], Phase.CLOSE)


def test_an_unseen_card_is_not_named_but_goes_by_number():
    game = drawing_two("a")
    assert "known" in game.refusal("bank b")
    assert game.after("keep a", "source 1").source == ["b"]


def test_no_card_is_named_for_a_full_source():
    game = drawing_two("a b", source=9)
    assert not any(action.startswith(("bank", "keep")) for action in game.legal)


def test_no_free_step_comes_between_the_cards_of_one_share():
    game = drawing_two("a b", source=1).after("keep a")
    assert game.legal == {"source 0", "source 1"}
    assert "First share" in game.refusal("play a minstrel")
