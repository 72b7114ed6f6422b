"""Each verb of card text, the piles that it names, and its costs."""

import pytest

from game.spellsaga.cards.terms import Pile
from game.spellsaga.rules.events import Fired, Peeked, Shuffled
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import ally, enemy, junk, morning, sung, table

ABC = junk("a b c")
PLACES = "moor place: cost = 1", "fen place: cost = 1"


def test_attack_and_block_add_to_the_exchange():
    game = sung("{ attack = 3 }, { block = 1 }", enemy(attack=2, armor=3), action="wolf")
    assert (game.after("fight").hand, len(game.after("fight").armor)) == (["wolf"], 2)


@pytest.mark.parametrize("to", ["hand", "source", "action"])
def test_draw_takes_the_top_of_the_deck(to):
    game = sung(f'{{ draw = 2, to = "{to}" }}', *ABC, top="a b c")
    assert (getattr(game, to), game.pile[0]) == (["a", "b"], "c")


def test_a_draw_to_source_stops_at_the_limit():
    assert len(sung('{ draw = 3, to = "source" }', source=8).source) == 9


def test_a_card_drawn_to_the_action_pile_is_acknowledged_or_ignored():
    game = sung('{ draw = 2, to = "action" }', *ABC, *junk("d", 2), top="d a")
    assert (game.action, game.pile[-1]) == (["a"], "d")


def test_a_compulsory_effect_does_as_much_as_it_can():
    """Ruling 23."""
    text = '{ spend = 3 }, { hurt = 5 }, { cycle = { pile = "hand", count = 3 } }'
    game = sung(text, *ABC, source=2, hand="a b")
    assert game.source == game.armor == game.hand == []


@pytest.mark.parametrize("verb", ["draw", "spend", "heal", "hurt", "peek"])
def test_a_negative_amount_does_nothing(verb):
    game = sung(f"{{ {verb} = -1 }}", source=3, story=5)
    assert (game.view.state.deck, len(game.source), len(game.armor)) == (["?1"] * 8, 3, 3)


def test_heal_draws_armor_from_the_deck():
    assert sung("{ heal = 1 }", *ABC, top="a", armor="b", story=3).armor == ["b", "a"]


@pytest.mark.parametrize(("band", "wounds"), [("false", {}), ("true", {"dog": 1})])
def test_hurt_is_for_the_starting_hero_unless_it_names_the_band(band, wounds):
    game = sung(f"{{ hurt = 1, band = {band} }}", ally(), allies="dog")
    assert (len(game.armor), game.wounds) == (2, wounds)


def test_peek_shows_the_top_of_the_deck_and_moves_nothing():
    game = sung("{ peek = 2 }", *ABC, top="a b c", filler=0)
    assert (game.events(Peeked), game.view.state.deck) == ([Peeked(("a", "b"))], ["a", "b", "?1"])


@pytest.mark.parametrize(
    ("verb", "zone"),
    [
        ("cycle", Zone.DECK),
        ("take", Zone.HAND),
        ("banish", Zone.ASIDE),
        ("stack", Zone.DECK),
        ("shuffle", Zone.DECK),
    ],
)
def test_a_card_that_text_removes_from_play_is_as_it_was_printed(verb, zone):
    game = sung(f'{{ {verb} = "items" }}', flipped=["sword"], counters={"sword": 2})
    assert (game.zone_of("sword"), game.flipped, game.counters) == (zone, [], {})


def test_cycle_goes_under_the_deck_stack_on_top_and_shuffle_out_of_sight():
    assert sung('{ cycle = "items" }').view.state.deck[-1] == "sword"
    assert sung('{ stack = "items" }').view.state.deck[0] == "sword"
    game = sung('{ shuffle = "items" }')
    assert ("sword" in game.view.state.deck, game.events(Shuffled)) == (False, [Shuffled()])


@pytest.mark.parametrize("verb", ["cycle", "take", "banish", "stack", "shuffle"])
def test_story_cards_and_the_starting_hero_cannot_be_removed(verb):
    game = sung(f'{{ {verb} = "minstrel" }}, {{ {verb} = "dawn" }}, {{ {verb} = "tale" }}', story=2)
    assert (game.heroes, game.story) == (["minstrel"], ["dawn", "tale"])


def test_the_player_picks_the_cards_one_at_a_time():
    game = sung('{ cycle = { pile = "hand", count = 2 } }', *ABC, hand="a b c").after("choose c")
    assert game.legal == {"choose a", "choose b"}
    assert game.after("choose a").pile[-2:] == ["c", "a"]


@pytest.mark.parametrize(
    ("narrowing", "left"),
    [
        ("", []),
        (', card = "b"', ["a", "wolf"]),
        (', type = "enemy"', ["a", "b"]),
        (', tag = "old"', ["b", "wolf"]),
        (", cost = 2", ["b"]),
        (', cost = 2, type = "item"', ["b", "wolf"]),
    ],
)
def test_cards_are_narrowed_by_name_type_tag_and_highest_cost(narrowing, left):
    cards = 'a item: cost = 2, tags = ["old"]', "b item: cost = 3", enemy()
    text = f'{{ cycle = {{ pile = "hand", count = "all"{narrowing} }} }}'
    assert sung(text, *cards, hand="a b wolf").hand == left


PILES = {
    "this": "spell",
    "hand": "a",
    "action": "b",
    "deck": "c",
    "items": "sword",
    "allies": "dog",
    "map": "hill ford moor fen wood",
    "here": "hill",
    "beside": "ford wood",
    "farthest": "moor",
    "attached": "monk",
    "roaming": "wolf",
}


@pytest.mark.parametrize(("pile", "cards"), PILES.items())
def test_each_pile_names_its_own_cards(pile, cards):
    game = sung(
        f'{{ banish = "{pile}" }}',
        *(*ABC, *PLACES, ally(), enemy(), "monk folk: cost = 1", "nun folk: cost = 1"),
        hand="a",
        action="b",
        top="c",
        filler=0,
        allies="dog",
        circle=PILES["map"],
        attached="monk nun@fen",
        roaming="wolf@fen",
    )
    assert set(game.choice.options if game.choice else game.aside[-1:]) == set(cards.split())


def test_every_pile_is_tried():
    assert {*PILES, "aside", "it", "beyond"} == set(Pile)  # those three have tests of their own


def test_a_card_is_fetched_from_those_set_aside():
    assert sung('{ take = { pile = "aside", type = "enemy" } }', enemy()).hand == ["wolf"]


def test_a_named_card_is_taken_from_where_it_is_seen_or_else_searched_for():
    seen, unseen = sung('{ take = "a" }', *ABC, action="a"), sung('{ take = "a" }', *ABC, top="a")
    assert (seen.hand, seen.events(Shuffled)) == (["a"], [])
    saw = tuple(sorted(["a", *unseen.pile]))
    assert (unseen.hand, unseen.events(Shuffled)) == (["a"], [Shuffled(True, saw)])


@pytest.mark.parametrize("pile", ["source", "armor"])
def test_a_named_card_in_source_or_armor_is_out_of_reach(pile):
    assert sung('{ take = "a" }', *ABC, **{pile: "a"}).hand == []


def test_play_is_unpaid_and_needs_no_acknowledging():
    game = sung('{ play = "hand" }', "moor place: cost = 9", hand="moor", source=1)
    assert game.legal == {"choose hill", "choose ford", "choose wood"}
    game = game.after("choose ford")
    assert (game.places, len(game.source)) == (["hill", "ford", "moor", "wood"], 1)


def test_a_card_found_by_a_search_can_be_played_or_followed_to_the_top():
    assert sung('{ play = "a" }', *ABC, top="a").items == ["sword", "a"]
    assert sung('{ stack = "a" }', *ABC, top="b a").view.state.deck[:2] == ["a", "?2"]


def test_a_summoned_enemy_is_never_ignored():
    game = sung('{ summon = "wolf" }', enemy(cost=9))
    assert (game.foes, game.phase) == (["wolf"], Phase.BATTLE)


def test_flip_and_ready_offer_only_the_items_that_they_would_change():
    piles = {"items": "a b", "flipped": ["a"]}
    assert sung('{ flip = "items" }', *ABC, **piles).flipped == ["a", "b"]
    assert sung('{ ready = "items" }', *ABC, **piles).flipped == []


def test_mend_heals_one_ally_fully():
    cards, wounds = (ally(), ally("bear")), {"dog": 2, "bear": 1}
    game = sung('{ mend = "allies" }', *cards, allies="dog bear", wounds=wounds)
    assert game.after("choose dog").wounds == {"bear": 1}


@pytest.mark.parametrize(("by", "counters"), [(2, {"hill": 5}), (-1, {"hill": 2}), (-9, {})])
def test_counters_are_added_and_removed_down_to_none(by, counters):
    """Ruling 36."""
    game = sung(f'{{ counters = {by}, cards = "here" }}', counters={"hill": 3})
    assert game.counters == counters


def test_a_place_can_tire():
    """Ruling 36."""
    hill = """hill place: start = true, trigger = { when = "visit",
        needs = { have = "counters", most = 1 }, do = [{ draw = 1 }, { counters = 1 }] }"""
    game, fired = morning(hill, circle="hill"), []
    for _ in range(3):
        game = game.after("move hill", "source 1", "end")
        fired.append(len(game.events(Fired)))
    assert fired == [1, 1, 0]


def test_an_attached_song_outlasts_the_turn():
    game = sung('{ attach = "this", to = "items" }').after("end")
    assert game.attached_to("sword") == ["spell"]


def test_cards_cannot_be_attached_in_a_ring():
    game = sung('{ attach = "sword", to = "air" }', "air song", attached="air@sword")
    assert game.host == {"sword": "minstrel", "air": "sword"}


def test_send_stands_an_enemy_on_the_farthest_place_unless_it_names_another():
    cards, circle = (*PLACES, enemy()), "hill ford moor wood"
    assert sung('{ send = "wolf" }', *cards, circle=circle).at["wolf"] == "moor"
    game = sung('{ send = "wolf", to = "beside" }', *cards, circle=circle).after("choose wood")
    assert (game.roaming, game.at["wolf"]) == (["wolf"], "wood")


def test_travel_shifts_the_heroes_here_without_a_visit():
    ford = """ford place: start = true, trigger = { when = "visit", do = { draw = 1 } },
        use = { name = "Drink", do = { draw = 1 } }"""
    cards = ford, ally(), ally("bear")
    game = sung('{ travel = "map" }', *cards, allies="dog bear@wood", items="")
    assert game.legal == {"choose ford", "choose wood"}
    game = game.after("choose ford")
    assert game.at == {"minstrel": "ford", "dog": "ford", "bear": "wood"}
    assert (game.hand, game.legal) == ([], {"end"})


def test_a_chapter_is_shuffled_in_without_its_cards_that_are_marked_aside():
    cards = (
        "a item: cost = 1, chapter = 2",
        "b item: cost = 1, chapter = 3",
        "c item: cost = 1, chapter = 2, aside = true",
        'later song: do = [{ chapter = 3 }, { take = "c" }]',
    )
    game = sung("{ chapter = 2 }", *cards, filler=0)
    assert (game.pile, game.events(Shuffled)) == (["a"], [Shuffled()])


def test_a_mark_is_kept_once_and_for_good():
    assert sung('{ mark = "sworn" }, { mark = "sworn" }').after("end").marks == ["sworn"]


@pytest.mark.parametrize(("source", "mark"), [(1, "rich"), (0, "poor")])
def test_if_takes_one_branch_and_finishes_it_before_the_next_effect(source, mark):
    text = '{ if = { have = "source" }, then = { mark = "rich" }, otherwise = { mark = "poor" } }'
    assert sung(f'{text}, {{ mark = "next" }}', source=source).marks == [mark, "next"]


CHOICE = """{ choose = [
    { name = "Pay", pay = { spend = 2 }, do = { mark = "paid" } },
    { name = "Bleed", pay = { hurt = 2 }, do = { mark = "bled" } },
    { name = "Boast", needs = { have = "story", least = 2 }, do = { mark = "boasted" } }] }"""


def test_choose_offers_the_options_that_can_be_paid_for():
    game = sung(CHOICE, source=2)
    assert game.legal == {"choose 1", "choose 2"}
    assert (game.after("choose 1").marks, game.after("choose 1").source) == (["paid"], [])


def test_a_lone_option_is_taken_unasked_and_with_none_nothing_happens():
    assert sung(CHOICE, source=1, armor=1, story=2).marks == ["boasted"]
    game = sung(CHOICE, source=1, armor=1)
    assert (game.marks, len(game.source), len(game.armor)) == ([], 1, 1)


@pytest.mark.parametrize(
    ("cost", "short", "enough"),
    [
        ("{ spend = 2 }", {"source": 1}, {"source": 2}),
        ("{ hurt = 2 }", {"armor": 1}, {"armor": 2}),
        ("{ counters = -2 }", {"counters": {"hill": 1}}, {"counters": {"hill": 2}}),
        ('{ cycle = { pile = "hand", count = 2 } }', {"hand": "a"}, {"hand": "a b"}),
        ('{ flip = "items" }', {"flipped": ["sword"]}, {}),
        ('{ cycle = "hand" }, { flip = "items" }', {"hand": "a b", "items": ""}, {"hand": "a"}),
        ('{ cycle = "hand" }, { banish = "hand" }', {"hand": "a"}, {"hand": "a b"}),
    ],
)
def test_an_optional_cost_is_paid_whole_or_not_at_all(cost, short, enough):
    """Ruling 23."""
    hill = f'hill place: start = true, use = {{ name = "Pray", pay = [{cost}], do.draw = 1 }}'
    assert "use hill 1" not in table(hill, *ABC, **short).legal
    assert "use hill 1" in table(hill, *ABC, **enough).legal


def test_a_card_cannot_pay_for_itself_nor_its_price_count_twice():
    cup = 'cup item: cost = 1, pay = [{ spend = 1 }, { cycle = "hand" }]'
    assert table(cup, hand="cup", source=2).legal == {"end"}
    assert table(cup, *junk("a", 9), hand="cup a", source=1).legal == {"end"}
    game = table(cup, *junk("a", 9), hand="cup a", source=2).after("play cup minstrel")
    assert (game.items, game.hand, game.source) == (["sword", "cup"], [], [])
