"""A game that goes on can still be won."""

import pytest

from game.content import campaign
from game.content.decks import shelf
from game.content.decks.problem import DeckError
from game.core.errors import ImpossibleStateError
from game.dev import dead_ends
from game.spellsaga.cards import wants
from game.spellsaga.rules import strays
from game.spellsaga.rules.agenda import Choice
from game.spellsaga.rules.events import Ignored
from game.spellsaga.rules.state import Phase, Result
from tests.spell_tables import (
    MINSTREL,
    card,
    deck_of,
    enemy,
    junk,
    morning,
    reloaded,
    sung,
    table,
    tool,
)

HOME = "home story: cost = 0, aside = true, finale = true"
GIANT = enemy("giant", cost=6, attack=0)
REMOVALS = ["cycle", "take", "banish", "stack", "shuffle"]


def quest(*ways, home=HOME):
    deed = ", ".join(f'{{ name = "Way", {way} }}' for way in ways)
    return f'dawn story: start = true, next = "home", deed = [{deed}]', home


FELL = quest('when = "defeat", of = "giant"')
PAY = quest("pay = { spend = 1 }")


def tomorrow(game):
    return game.after("end")


# The enemy that a deed needs


@pytest.mark.parametrize("verb", REMOVALS)
def test_text_that_removes_the_deeds_enemy_from_its_battle_sends_it_back_to_its_place(verb):
    cloak = tool("cloak", f'{{ block = 1 }}, {{ {verb} = {{ pile = "action", type = "enemy" }} }}')
    game = morning(*FELL, GIANT, cloak, items="cloak", roaming="giant@ford").visit("ford")
    game = game.after("use cloak 1")
    assert (game.roaming, game.at["giant"], game.phase) == (["giant"], "ford", Phase.CLOSE)


@pytest.mark.parametrize("verb", REMOVALS)
def test_nor_can_text_take_it_off_the_map(verb):
    game = sung(f'{{ {verb} = "roaming" }}', *FELL, GIANT, roaming="giant@ford")
    assert game.roaming == ["giant"]
    assert sung(f'{{ {verb} = "roaming" }}', GIANT, roaming="giant@ford").roaming == []


@pytest.mark.parametrize("verb", ["take", "banish"])
def test_one_that_has_no_place_is_cycled_instead(verb):
    game = sung(f'{{ {verb} = "giant" }}', *FELL, GIANT, action="giant")
    assert game.pile[-1] == "giant"


def test_its_own_prize_and_the_deeds_reward_still_set_it_aside():
    prized = enemy("giant", 'prize = { banish = "this" }', cost=6)
    rewarded = quest('when = "defeat", of = "giant", do = { banish = "giant" }')
    for cards in ((*FELL, prized), (*rewarded, GIANT)):
        game = morning(*cards, roaming="giant@ford").visit("ford").after("use sword 1", "fight")
        assert "giant" in game.aside and "home" in game.hand


@pytest.mark.parametrize(
    "way",
    [
        'when = "defeat", of = "giant"',
        'when = "defeat", of = { tag = "huge" }',
        'when = "defeat"',
        'needs = { at = "giant" }, pay = { spend = 1 }',
        'needs = { either = [{ at = "giant" }, { near = "giant" }] }, pay = { spend = 1 }',
        'pay = { cycle = { pile = "hand", card = "giant" } }',
    ],
)
def test_an_enemy_that_the_deed_needs_is_never_ignored(way):
    game = table(*quest(way), enemy("giant", 'tags = "huge"', cost=6), action="giant")
    assert game.foes == ["giant"]


def test_an_enemy_that_the_deed_can_do_without_is_ignored():
    cards = *quest('when = "defeat"'), GIANT, enemy("rat")
    assert table(*cards, action="giant", top="rat").events(Ignored) == [Ignored("giant")]
    assert table(*FELL, GIANT, action="giant", deed_done=True).events(Ignored) == [Ignored("giant")]


@pytest.mark.parametrize("pile", ["source", "armor", "hand"])
def test_the_deeds_enemy_comes_back_to_the_map_from_where_it_could_not_be_met(pile):
    game = tomorrow(table(*FELL, GIANT, **{pile: "giant"}))
    assert (game.roaming, game.at["giant"]) == (["giant"], "ford")
    assert len(getattr(game, pile)) == (pile != "hand")  # another card takes its place


def test_one_that_is_set_aside_is_left_to_the_text_that_can_still_bring_it():
    def lair(needs):
        text = f'trigger = {{ when = "visit", needs = [{needs}], do = {{ summon = "giant" }} }}'
        return card("wood", "place", "start = true, cost = 1", text)

    assert tomorrow(table(*FELL, GIANT, lair('{ have = "allies" }'))).roaming == []
    assert tomorrow(table(*FELL, GIANT, lair('{ have = "turn", most = 1 }'))).roaming == ["giant"]


def test_one_of_a_sort_comes_back_only_when_no_way_is_left():
    cards, rats = (enemy("rat"), GIANT), 'when = "defeat", times = 3'
    piles = {"hand": "rat", "top": "giant"}
    assert tomorrow(table(*quest(rats), *cards, **piles)).roaming == ["rat"]
    assert tomorrow(table(*quest(rats, "pay = { spend = 1 }"), *cards, **piles)).roaming == []


def test_a_deed_that_names_a_card_counts_its_copies():
    cards = *quest('when = "defeat", of = "rat", times = 2'), enemy("rat", "copies = 2")
    game = table(*cards, action="rat rat-2").after("use sword 1", "fight")
    assert "home" in game.hand
    toll = quest('pay = { cycle = { pile = "hand", card = "rat", count = 2 } }')
    assert "deed 1" in table(*toll, enemy("rat", "copies = 2"), hand="rat rat-2").legal


def test_a_card_that_is_only_numbered_like_a_copy_does_not_count():
    cards = *quest('when = "defeat", of = "rat"'), enemy("rat"), enemy("rat-2")
    assert not table(*cards, action="rat-2").after("use sword 1", "fight").deed_done


# Its other cards


def test_a_buried_room_on_the_way_to_the_deeds_place_comes_to_hand():
    rooms = [
        f'{id_} place: cost = 1, group = "Keep", room = {n}' for n, id_ in [(1, "a"), (2, "b")]
    ]
    game = tomorrow(table(*quest('needs = { at = "b" }'), *rooms, circle="hill b", armor="a"))
    assert (game.hand, len(game.armor)) == (["a"], 1)


def test_a_lost_place_that_could_not_be_bought_is_laid_again():
    game = tomorrow(table(*quest('needs = { at = "tower" }'), "tower place: cost = 9"))
    assert "tower" in game.after("choose hill").places


def test_a_lost_ally_that_only_text_can_play_is_played_again():
    story, home = quest('needs = { have = "dog" }, pay = { spend = 1 }')
    gift = 'gift story: cost = 0, trigger = { when = "enter", do = { play = "dog" } }'
    game = table(story, home, gift, "dog hero: aside = true", story="gift dawn", top="dog")
    assert "dog" in tomorrow(game).heroes


def test_text_on_a_card_that_is_gone_for_good_brings_nothing():
    horn = tool("horn", '{ summon = "giant" }')
    assert tomorrow(table(*FELL, GIANT, horn, hand="horn")).roaming == []
    assert tomorrow(table(*FELL, GIANT, horn)).roaming == ["giant"]


def test_an_enemy_of_another_branch_of_the_story_stays_away():
    ways = quest('when = "defeat", of = "ghost"', 'when = "defeat", of = "giant"')
    cards = *ways, GIANT, enemy("ghost", 'after = "slain"'), tool("axe", '{ mark = "slain" }')
    assert tomorrow(table(*cards, top="giant")).roaming == []
    assert tomorrow(table(*cards, top="giant", marks=["slain"])).roaming == ["ghost"]


def test_a_deed_that_needs_two_gets_the_second_back():
    way = 'needs = { have = { pile = "hand", tag = "gem" }, least = 2 }, pay = { spend = 1 }'
    game = table(*quest(way), 'gem item: cost = 1, tags = "gem", copies = 2', hand="gem")
    assert tomorrow(game).hand == ["gem", "gem-2"]


def test_a_deed_does_not_wait_for_a_place_that_cannot_come():
    cards = *quest('when = "play", of = { type = "place" }'), "tower place: cost = 1"
    assert tomorrow(table(*cards)).hand == ["home"]
    assert tomorrow(table(*cards, top="tower")).hand == []


def test_a_card_that_was_played_before_its_deed_counts_if_no_other_way_is_left():
    way = 'when = "play", of = "ford"'
    assert tomorrow(table(*quest(way))).hand == ["home"]
    assert tomorrow(table(*quest(way, "pay = { spend = 1 }"))).hand == []


def test_armor_gives_up_a_card_when_the_deck_is_dry_and_every_way_needs_one():
    assert len(tomorrow(table(*PAY, filler=0)).armor) == 2
    assert len(tomorrow(table(*PAY, filler=0, armor=1)).armor) == 1
    assert len(tomorrow(table(*PAY, filler=0, source=1)).armor) == 3
    assert len(tomorrow(table(*quest('when = "visit", times = 9'), filler=0)).armor) == 3


# The story card that a deed brings


@pytest.mark.parametrize("verb", ["cycle", "banish", "stack", "shuffle"])
def test_no_effect_takes_an_earned_story_card_from_the_hand(verb):
    effect = f'{{ {verb} = {{ pile = "hand", count = "all" }} }}'
    assert sung(effect, *PAY, *junk("a"), hand="home a", deed_done=True).hand == ["home"]


def test_it_is_not_among_the_cards_to_choose_from():
    game = sung('{ cycle = "hand" }', *PAY, *junk("a b"), hand="home a b", deed_done=True)
    assert game.legal == {"choose a", "choose b"}


def test_it_pays_no_cost_and_does_not_refill_the_deck():
    use = 'use = { name = "Use", pay = { cycle = "hand" }, do = { heal = 1 } }'
    sling = card("sling", "item", "cost = 1", use)
    assert "use sling 1" not in table(*PAY, sling, items="sling", hand="home").legal
    assert morning(*PAY, hand="home", filler=0).after("move ford").hand == ["home"]


def test_a_story_card_that_was_only_drawn_is_a_card_like_any_other():
    assert sung('{ cycle = "hand" }', hand="tale").hand == []


@pytest.mark.parametrize("pile", ["top", "source", "armor"])
def test_a_deed_brings_its_card_from_wherever_it_lies(pile):
    cards = quest('when = "visit"', home="home story: cost = 0, finale = true")
    game = morning(*cards, **{pile: "home"}).after("move ford")
    assert game.hand == ["home"]
    assert pile == "top" or len(getattr(game, pile)) == 1


def test_a_story_card_that_leads_nowhere_does_not_bury_the_deed_beneath_it():
    game = table(*PAY, hand="tale").after("play tale")
    assert tomorrow(game).hand == ["home"]


@pytest.mark.parametrize("way", ['when = "turn-end"', 'needs = { marked = "dusk" }'])
def test_a_story_card_that_the_end_of_the_turn_earns_may_be_played_before_the_loss(way):
    hero = f'{MINSTREL}, trigger = {{ when = "turn-end", do = {{ mark = "dusk" }} }}'
    game = table(*quest(way), hero, armor=0).after("end")
    assert (game.result, game.turn, game.legal) == (None, 1, {"end", "play home"})
    assert game.after("play home").result is Result.WON
    assert game.after("end").result is Result.LOST


def test_one_that_was_held_already_or_cannot_be_played_saves_nobody():
    assert table(*PAY, hand="home", deed_done=True, armor=0).after("end").result is Result.LOST
    proud = quest('when = "turn-end"', home=f'{HOME}, needs = {{ have = "armor" }}')
    assert table(*proud, armor=0).after("end").result is Result.LOST


# Positions that were stored in a dead end


def test_a_done_deed_whose_card_was_lost_brings_it_again():
    game = table(*PAY, deed_done=True, armor="home")
    assert tomorrow(game).hand == ["home"]


def test_a_stored_question_that_offers_an_earned_story_card_is_asked_again_without_it():
    game = sung('{ cycle = "hand" }', *PAY, *junk("a b"), hand="home a b", deed_done=True)
    stored, asked = game.state.copy(), game.choice
    stored.choice = Choice(asked.question, asked.card, ("home", "a", "b"))
    assert reloaded(game.engine, stored) == game.state
    stored.choice = Choice(asked.question, asked.card, ("sword", "a", "b"))
    with pytest.raises(ImpossibleStateError, match="question"):
        reloaded(game.engine, stored)


# Decks


def bare(*cards):
    """Three cards in the deck, which the armor takes."""
    few = ("tale item: cost = 1", "finale item: cost = 1", "dust item: cost = 1")
    return deck_of(f"{MINSTREL}, armor = 2", *few, *cards)


def test_a_deck_whose_armor_takes_the_cards_that_its_deed_needs_is_refused():
    with pytest.raises(DeckError, match=r"card 'minstrel', armor: the deck opens with too few"):
        bare(*PAY)


@pytest.mark.parametrize(
    "cards",
    [
        quest('when = "visit"'),
        (*PAY, "pebble item: cost = 1"),
        (*PAY, 'ford place: start = true, trigger = { when = "visit", do = { hurt = 1 } }'),
    ],
)
def test_a_deck_that_is_as_small_but_can_be_won_is_not(cards):
    assert dead_ends.dead_end(bare(*cards), "greedy", 0) is None


@pytest.mark.parametrize(
    ("deck", "difficulty", "carry", "level"),
    [
        ("prelude", "harsh", None, "random"),
        ("highlands", "standard", "wet-cloak", "random"),
        ("forest", "gentler", "honey-cake", "random"),
        ("caves", "harsh", "wet-cloak", "random"),
        *(("ending", "standard", "wet-cloak", level) for level in dead_ends.LEVELS),
    ],
)
def test_the_campaigns_decks_can_be_won_after_careless_play(deck, difficulty, carry, level):
    played = campaign.wished(shelf.load(deck), campaign.Wishes(difficulty, carry), 0)
    assert dead_ends.dead_end(played, level, 0) is None


def test_the_hunt_finds_a_dead_end_when_the_rules_allow_one(monkeypatch):
    deck = deck_of(*FELL, GIANT, "tale item: cost = 9", "finale item: cost = 9")
    assert dead_ends.dead_end(deck, "random", 0, patience=40) is None
    monkeypatch.setattr(wants, "enemies", lambda deck, story: ())
    monkeypatch.setattr(strays, "recall", lambda game: None)
    stuck = dead_ends.dead_end(deck, "random", 0, patience=40)
    assert (stuck.story, stuck.result) == (["dawn"], None)
