"""Acknowledging and buying, and the cards that are never bought: story, songs, folk and enemies."""

import pytest

from game.spellsaga.rules.events import Ignored, Moved
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import MINSTREL, ally, charm, enemy, junk, morning, sung, table

WIDOW = """widow folk: cost = 1, use = { name = "Ask", pay = { spend = 1 }, do = "transform" },
    item = { name = "Shawl", use = { name = "Wrap", do = { block = 3 } } }"""


@pytest.mark.parametrize(("bought", "other"), [("cup", "lid"), ("lid", "cup")])
def test_the_rulebooks_example_three_source_buys_either_item_of_cost_three_but_not_both(
    bought, other
):
    game = table(*junk("cup lid", 3), hand="cup", action="lid", story=3, source=3)
    assert game.legal == {"end", "play cup minstrel", "play lid minstrel"}
    game = game.after(f"play {bought} minstrel")
    assert (game.items, game.source, game.legal) == (["sword", bought], [], {"end"})
    assert game.hand + game.action == [other]


@pytest.mark.parametrize(("story", "is_seen"), [(2, False), (3, True), (4, True)])
def test_a_card_is_acknowledged_when_the_story_pile_is_at_least_its_cost(story, is_seen):
    game = table(*junk("cup lid", 3), hand="cup", action="lid", story=story, source=5)
    assert ("play cup minstrel" in game.legal) == (game.action == ["lid"]) == is_seen
    assert game.hand == ["cup"]


def test_source_is_spent_oldest_first_under_the_deck_and_unseen():
    """Ruling 13."""
    game = table(*junk("a b c cup", 2), hand="cup", source="a b c", story=2)
    game = game.after("play cup minstrel")
    assert (game.source, game.pile[-2:]) == (["c"], ["a", "b"])
    assert game.events(Moved)[:2] == [Moved(None, Zone.SOURCE, Zone.DECK)] * 2


def test_armor_is_face_down_and_leaves_oldest_first_shown_as_it_goes():
    """Ruling 13."""
    game = sung("{ hurt = 2 }", *junk("a b c"), armor="a b c")
    assert game.events(Moved)[1:] == [Moved(id_, Zone.ARMOR, Zone.DECK, True) for id_ in "ab"]
    assert (game.view.state.armor, game.view.state.deck[-2:]) == (["?1"], ["a", "b"])


@pytest.mark.parametrize("origin", ["hand", "action"])
@pytest.mark.parametrize(
    ("kind", "spot", "zone"),
    [("item", "minstrel", Zone.ITEM), ("hero", "", Zone.HERO), ("place", "ford", Zone.PLACE)],
)
def test_a_bought_card_goes_straight_to_the_pile_of_its_type(kind, spot, zone, origin):
    game = table(f"new {kind}: cost = 1", source=2, **{origin: "new"}).after(f"play new {spot}")
    assert (game.zone_of("new"), game.hand, len(game.source)) == (zone, [], 1)


def test_a_hand_has_no_limit():
    game = morning(hand=15, filler=2).visit("ford").after("end")
    assert len(game.hand) == 16


def test_a_discount_changes_the_payment_and_not_what_is_acknowledged():
    """Ruling 14."""
    cards = charm('{ change = "price", by = -2 }'), *junk("cup", 3)
    assert table(*cards, items="charm", hand="cup", source=3, story=2).legal == {"end"}
    game = table(*cards, items="charm", hand="cup", source=3, story=3).after("play cup minstrel")
    assert len(game.source) == 2


def test_a_blank_cost_is_never_ignored_and_enters_play_only_by_text():
    """Ruling 14."""
    game = table("relic item", 'call song: do = { play = "relic" }', action="relic", hand="call")
    assert (game.action, game.legal) == (["relic"], {"end", "play call"})
    assert game.after("play call").items == ["sword", "relic"]


def test_a_blank_card_may_print_its_own_way_into_play():
    """Ruling 14."""
    game = table("relic item: pay = { hurt = 2 }", hand="relic").after("play relic minstrel")
    assert (game.items, len(game.armor)) == (["sword", "relic"], 1)


def test_a_story_card_must_be_acknowledged_is_free_and_draws_one_armor():
    """Ruling 15."""
    cards = "epic story: cost = 2", *junk("a")
    assert table(*cards, hand="epic", source=5).legal == {"end"}
    game = table(*cards, hand="epic", story=2, top="a", armor=3, source=2).after("play epic")
    assert (game.story[-1], game.armor[3:], len(game.source)) == ("epic", ["a"], 2)


def test_a_story_card_in_the_action_pile_is_optional():
    """Ruling 15."""
    game = table(action="tale")
    assert game.legal == {"end", "play tale"}
    assert game.after("end").story == ["dawn"]


def test_only_the_newest_story_cards_benefit_holds():
    """Ruling 15."""
    epic = """epic story: cost = 1, lasting = { change = "hero-limit", by = 1 },
        use = { name = "Recall", do = { draw = 1 } },
        trigger = { when = "turn-end", do = { mark = "told" } }"""
    game = table(epic, story="dawn epic", hand="tale")
    assert (game.hero_limit, game.after("end").marks) == (4, ["told"])
    assert "use epic 1" in game.legal
    game = game.after("play tale")
    assert (game.hero_limit, game.after("end").marks, game.legal) == (3, [], {"end"})


@pytest.mark.parametrize(("story", "bonus", "armor"), [(1, 0, 1), (3, 0, 3), (3, 2, 5)])
def test_healing_stops_at_the_story_cards_plus_the_heros_bonus(story, bonus, armor):
    """Ruling 15."""
    game = sung("{ heal = 9 }", f"{MINSTREL}, armor = {bonus}", story=story, armor=0)
    assert len(game.armor) == armor


@pytest.mark.parametrize("origin", ["hand", "action"])
def test_a_song_is_never_ignored_costs_nothing_and_cycles_at_the_end_of_the_turn(origin):
    """Ruling 16."""
    game = table("air song: cost = 9, do = { draw = 1 }", source=1, **{origin: "air"})
    game = game.after("play air")
    assert (game.songs, len(game.hand), len(game.source)) == (["air"], 1, 1)
    game = game.after("end")
    assert (game.songs, game.pile[-1]) == ([], "air")


def test_songs_are_outside_item_lock():
    """Ruling 16."""
    cards = enemy(armor=4), "air song: do = { attack = 1 }, copies = 2"
    game = table(*cards, action="wolf", hand="air air-2")
    assert game.after("play air", "use sword 1", "play air-2", "fight").hand == ["wolf"]


def test_an_acknowledged_folk_in_the_action_pile_attaches_to_the_visited_place_for_free():
    """Ruling 17."""
    game = morning(WIDOW, *junk("a", 9), top="a widow", source=1).visit("ford")
    assert (game.attached_to("ford"), game.action, len(game.source)) == (["widow"], [], 1)


def test_a_folk_that_is_too_dear_is_ignored():
    game = table("monk folk: cost = 2", action="monk")
    assert (game.events(Ignored), game.attached) == ([Ignored("monk")], [])


def test_a_folk_that_leaves_the_action_pile_by_its_own_text_does_not_attach():
    monk = 'monk folk: cost = 1, trigger = { when = "drawn", do = { cycle = "this" } }'
    game = table(monk, action="monk")
    assert (game.attached, game.pile[-1]) == ([], "monk")


@pytest.mark.parametrize("text", ["pay = { spend = 1 }", 'needs = { have = "source", least = 2 }'])
def test_a_folk_with_terms_of_its_own_does_not_attach_by_itself(text):
    assert table(f"monk folk: cost = 1, {text}", action="monk", source=1).action == ["monk"]


def test_a_folk_in_hand_is_free_and_optional():
    """Ruling 17."""
    game = table(WIDOW, hand="widow", here="wood")
    assert game.after("end").hand == ["widow"]
    assert game.after("play widow").attached_to("wood") == ["widow"]


def test_a_folk_is_detached_only_at_the_place_being_visited():
    game = morning(WIDOW, attached="widow@ford", source=1)
    assert "use widow 1" not in game.visit("wood").legal
    assert "use widow 1" in game.visit("ford").legal


def test_a_folk_becomes_an_item_by_its_text():
    """Ruling 17."""
    game = table(WIDOW, attached="widow", source=1).after("use widow 1")
    assert (game.items_of("minstrel"), game.attached, game.source) == (["sword", "widow"], [], [])
    assert game.face("widow").name == "Shawl"


def test_a_folks_item_can_be_used_at_once():
    game = table(WIDOW, enemy(attack=3), attached="widow", source=1, action="wolf")
    assert len(game.after("use widow 1", "use widow 1", "fight").armor) == 3


def test_turning_a_folk_into_an_item_needs_an_item_slot():
    """Ruling 17."""
    game = table(WIDOW, *junk("a b"), attached="widow", items="sword a b", source=1)
    assert game.after("use widow 1", "choose a").items == ["sword", "b", "widow"]


def test_a_folks_counters_do_not_pass_to_its_item():
    game = table(WIDOW, attached="widow", source=1, counters={"widow": 2})
    assert game.after("use widow 1").counters == {}


def test_a_cycled_item_is_a_folk_again():
    game = sung('{ cycle = "items" }', WIDOW, items="widow")
    assert (game.pile[-1], game.face("widow").name) == ("widow", "Widow")


def test_an_enemy_in_hand_does_nothing_and_cannot_be_played():
    """Ruling 21."""
    text = 'lasting = { cannot = "walk" }, trigger = { when = "turn-end", do = { hurt = 1 } }'
    game = morning(enemy(text=text), *junk("a", 9), top="wolf a", source=3).visit("ford")
    assert (game.hand, game.phase, game.legal) == (["wolf"], Phase.CLOSE, {"end"})
    game = game.after("end")
    assert (len(game.armor), game.legal) == (3, {"move hill", "move wood"})


def test_a_card_can_spend_an_enemy_from_hand():
    """Ruling 21."""
    dog = ally(text='pay = { cycle = { pile = "hand", type = "enemy" } }')
    game = table(dog, enemy(), hand="dog wolf tale", source=1).after("play dog")
    assert (game.heroes[1:], game.hand, game.pile[-1]) == (["dog"], ["tale"], "wolf")
