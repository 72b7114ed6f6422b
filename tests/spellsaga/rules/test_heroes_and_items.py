"""Using, passing, dropping and claiming items, and the limits on heroes and items."""

import pytest

from game.spellsaga.rules.state import Zone
from tests.spell_tables import MINSTREL, ally, charm, enemy, junk, morning, sung, table, tool

HORN = tool("horn", "{ draw = 1 }")
BAND = ally(), ally("bear"), ally("owl")
FELL_THE_DOG = "{ hurt = 3, band = true }"


def test_using_an_item_flips_it_until_step_2_of_the_next_turn():
    game = table(HORN, items="horn").after("use horn 1")
    assert (game.flipped, game.legal) == (["horn"], {"end"})
    assert game.after("end").flipped == ["horn"]
    assert "use horn 1" in game.after("end", "move ford").legal


def test_outside_a_battle_any_and_all_items_may_be_used():
    game = table(HORN, tool("bell", "{ draw = 1 }"), items="horn bell")
    assert len(game.after("use horn 1", "use bell 1").hand) == 2


def test_an_item_may_ask_for_payment_or_be_lost_by_its_use():
    flask = """flask item: cost = 1,
        use = { name = "Drain", pay = [{ spend = 1 }, { cycle = "this" }], do = { draw = 2 } }"""
    assert table(flask, items="flask").legal == {"end"}
    game = table(flask, items="flask", source=1).after("use flask 1")
    assert (game.items, game.source, len(game.hand), game.flipped) == ([], [], 2, [])


def test_a_use_that_does_not_flip_is_once_a_turn():
    """Ruling 39."""
    horn = 'horn item: cost = 1, use = { name = "Blow", flips = false, do = { draw = 1 } }'
    game = table(horn, items="horn").after("use horn 1")
    assert (game.flipped, game.legal) == ([], {"end"})


def test_a_flipped_items_lasting_effects_and_triggers_are_off():
    """Ruling 18."""
    text = """lasting = { change = "source-limit", by = 2 },
        trigger = { when = "turn-end", do = { mark = "heard" } }"""
    game = table(tool("horn", "{ draw = 1 }", text), items="horn")
    assert (game.source_limit, game.after("end").marks) == (11, ["heard"])
    game = game.after("use horn 1")
    assert (game.source_limit, game.after("end").marks) == (9, [])


def test_each_hero_has_an_item_pile_of_their_own():
    cards = ally(), ally("owl", item_limit=0), *junk("cup")
    game = table(*cards, allies="dog owl", items="", hand="cup", source=1)
    assert game.legal == {"end", "play cup minstrel", "play cup dog"}
    game = game.after("play cup dog")
    assert (game.items_of("minstrel"), game.items_of("dog")) == ([], ["cup"])


def test_a_hero_at_their_item_limit_drops_an_item_to_make_room():
    """Ruling 18."""
    game = table(*junk("a b cup"), items="sword a b", hand="cup", source=1)
    game = game.after("play cup minstrel")
    assert game.legal == {"choose sword", "choose a", "choose b"}
    game = game.after("choose a")
    assert (game.items, game.pile[-1]) == (["sword", "b", "cup"], "a")


def test_a_hero_whose_item_limit_has_fallen_drops_the_excess_at_the_end_of_the_turn():
    cards = charm('{ change = "item-limit", by = 2 }', "bag"), *junk("a b c")
    game = sung('{ cycle = "bag" }', *cards, items="bag sword a b c").after("end")
    assert game.legal == {"choose sword", "choose a", "choose b", "choose c"}
    game = game.after("choose b")
    assert (game.items, game.turn) == (["sword", "a", "c"], 2)


def test_one_item_a_turn_may_pass_between_heroes():
    """Ruling 18."""
    game = table(ally(), *junk("cup"), allies="dog", items="sword cup").after("pass sword dog")
    assert (game.items_of("dog"), game.legal) == (["sword"], {"end"})
    assert "pass cup dog" in game.after("end", "move ford").legal


@pytest.mark.parametrize("swap", ["swap sword cup", "swap cup sword"])
def test_two_heroes_may_swap_items_instead_even_with_no_room(swap):
    """Ruling 18."""
    game = table(ally(item_limit=1), *junk("cup"), allies="dog", items="sword cup@dog")
    assert game.legal == {"end", "pass cup minstrel", "swap sword cup"}
    game = game.after(swap)
    assert (game.host, game.legal) == ({"sword": "dog", "cup": "minstrel"}, {"end"})


def test_a_passed_item_stays_flipped():
    """Ruling 18."""
    game = table(ally(), HORN, allies="dog", items="horn").after("use horn 1", "pass horn dog")
    assert (game.flipped, game.legal) == (["horn"], {"end"})


def test_items_do_not_pass_between_places_or_in_a_battle():
    """Ruling 18."""
    cards, items = (ally(), enemy(), *junk("a b")), "a b@dog"
    assert table(*cards, items=items, allies="dog@ford").legal == {"end"}
    assert table(*cards, items=items, allies="dog", action="wolf").legal == {"fight"}


@pytest.mark.parametrize(("answer", "host"), [("keep", "sword"), ("leave", "minstrel")])
def test_an_attached_card_may_follow_a_moved_one_or_stay(answer, host):
    game = table(ally(), "air song", allies="dog", attached="air@sword")
    game = game.after("pass sword dog", f"choose {answer}")
    assert game.host == {"sword": "dog", "air": host}


def test_a_new_hero_arrives_at_the_visited_place():
    """Ruling 19."""
    game = morning(*BAND, allies="dog", hand="bear", source=1).after("hold minstrel", "move ford")
    assert game.after("play bear").at == {"minstrel": "hill", "dog": "ford", "bear": "ford"}


def test_the_hero_limit_counts_the_starting_hero_and_an_ally_is_cycled_to_make_room():
    """Ruling 19."""
    game = table(*BAND, allies="dog", hand="bear owl", source=2).after("play bear", "play owl")
    assert game.legal == {"choose dog", "choose bear"}
    game = game.after("choose dog")
    assert (game.heroes, game.pile[-1]) == (["minstrel", "bear", "owl"], "dog")


def test_a_hero_limit_of_one_allows_no_ally():
    alone = MINSTREL.replace("hero_limit = 3", "hero_limit = 1")
    assert table(alone, ally(), hand="dog", source=1).legal == {"end"}


def test_allies_past_a_fallen_hero_limit_leave_at_the_end_of_the_turn():
    cards = *BAND, charm('{ change = "hero-limit", by = 1 }', "flag"), *junk("cup")
    game = sung('{ cycle = "flag" }', *cards, items="flag cup@owl", allies="dog bear owl")
    game = game.after("end")
    assert game.legal == {"choose dog", "choose bear", "choose owl"}
    game = game.after("choose owl", "choose none")
    assert (game.heroes, game.items, game.turn) == (["minstrel", "dog", "bear"], [], 2)


def bereaved(*cards, **piles):
    piles = {"allies": "dog", "items": "sword a@dog b@dog", "armor": 5} | piles
    return sung(FELL_THE_DOG, ally(), *junk("a b c d"), *cards, **piles)


def test_one_of_a_cycled_allys_items_may_be_claimed_at_the_end_of_the_turn_and_the_rest_cycle():
    """Ruling 20."""
    game = bereaved()
    assert (game.items, game.legal) == (["sword"], {"end"})
    game = game.after("end")
    assert game.legal == {"choose a", "choose b", "choose none"}
    game = game.after("choose b")
    assert (game.items_of("minstrel"), game.zone_of("a")) == (["sword", "b"], Zone.DECK)


def test_a_claim_may_be_declined():
    game = bereaved().after("end", "choose none")
    assert (game.items, game.fallen, game.turn) == (["sword"], [], 2)


def test_any_other_hero_may_claim_wherever_they_stand():
    game = bereaved(ally("bear", armor=9), allies="dog bear@wood")
    assert game.after("end", "choose a", "choose bear").items_of("bear") == ["a"]


def test_a_claim_needs_room_like_any_new_item():
    game = bereaved(items="sword c d a@dog").after("end", "choose a")
    assert game.legal == {"choose sword", "choose c", "choose d"}
    assert game.after("choose c").items == ["sword", "d", "a"]


def test_each_cycled_ally_leaves_one_claim():
    game = bereaved(ally("bear"), allies="dog bear", items="a@dog b@dog c@bear d@bear")
    assert game.after("end", "choose a", "choose d").items == ["a", "d"]


def test_a_fallen_allys_item_does_nothing_while_it_waits():
    game = bereaved(charm('{ change = "source-limit", by = 1 }', "a"), tool("b", "{ draw = 1 }"))
    assert (game.source_limit, game.legal) == (9, {"end"})


def test_an_unclaimed_item_is_cycled_like_any_other():
    game = bereaved('a item: cost = 1, trigger = { when = "cycled", do = { mark = "lost" } }')
    assert game.after("end", "choose b").marks == ["lost"]


def test_an_ally_who_falls_as_the_turn_closes_still_leaves_a_claim_before_the_next():
    air = f'air song: trigger = {{ when = "cycled", do = {FELL_THE_DOG} }}'
    game = table(air, ally(), allies="dog", items="sword@dog", hand="air", armor=5)
    game = game.after("play air", "end")
    assert (game.turn, game.legal) == (1, {"choose sword", "choose none"})
