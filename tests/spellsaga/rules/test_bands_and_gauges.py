"""The vocabulary of the later decks: camps, drifting, digging, gauges and earlier choices."""

import pytest
from msgspec.structs import replace

from game.content.decks.problem import DeckError
from game.core.errors import ImpossibleStateError
from game.spellsaga import invariants
from game.spellsaga.cards.deck import Setting
from game.spellsaga.deal import deal
from game.spellsaga.rules import events
from game.spellsaga.text.wording import in_one_line
from tests.spell_tables import (
    LAMP,
    MINSTREL,
    ally,
    dealt,
    deck_of,
    junk,
    morning,
    sung,
    table,
    tool,
)

MOORS = [f"{name} place: cost = 1" for name in ("moor", "tarn", "cairn")]
MINE = (
    'adit place: cost = 1, group = "Mine", room = 1, compass = "east"',
    'seam place: cost = 1, group = "Mine", room = 2, aside = true',
    'face place: cost = 1, group = "Mine", room = 3, aside = true',
    tool("pick", '{ play = "beyond" }'),
)


def ring(game):
    return " ".join("+".join(slot) for slot in game.circle)


@pytest.mark.parametrize(
    ("allies", "party", "camps"),
    [
        ("dog cat", 3, 0),
        ("dog cat@ford", 2, 1),
        ("dog@ford cat@ford", 1, 1),
        ("dog@ford cat@wood", 1, 2),
    ],
)
def test_heroes_are_counted_as_a_party_and_its_camps(allies, party, camps):
    effects = '{ draw = "party" }, { draw = "camps", to = "source" }'
    game = sung(effects, ally("dog"), ally("cat"), allies=allies)
    assert (len(game.hand), len(game.source)) == (party, camps)


@pytest.mark.parametrize(
    ("dog", "here", "pays"), [("ford", "hill", 1), ("wood", "hill", 0), ("ford", "ford", 0)]
)
def test_a_camp_is_a_hero_away_from_the_party(dog, here, pays):
    post = """ford place: start = true, cost = 1,
        trigger = { when = "turn-end", needs = { camp = "this" }, do = { draw = 1 } }"""
    assert len(table(post, ally(), allies=f"dog@{dog}", here=here).after("end").hand) == pays


@pytest.mark.parametrize(
    ("drift", "after"),
    [
        ('"ford"', "hill wood ford moor tarn cairn"),
        ('"ford", steps = 2, course = "anticlockwise"', "cairn hill wood moor tarn ford"),
        ('"moor", steps = 9, course = "toward"', "hill ford wood tarn cairn moor"),
        ('"wood", steps = 9, course = "toward"', "hill wood ford moor tarn cairn"),
        ('"tarn", steps = 9, course = "toward"', "hill ford wood moor cairn tarn"),
        ('"ford", steps = 9, course = "toward"', "hill ford wood moor tarn cairn"),
    ],
)
def test_a_place_drifts_by_trading_spots_with_its_neighbours(drift, after):
    before = "hill ford wood moor tarn cairn"
    game = sung(f"{{ drift = {drift} }}", *MOORS, circle=before)
    assert ring(game) == after
    assert len(game.events(events.Drifted)) == (after != before)


def test_a_drifting_place_takes_its_rooms_and_heroes_and_is_heard():
    vane = 'vane item: cost = 1, trigger = { when = "drift", do = { counters = 1 } }'
    game = sung(
        '{ drift = "here" }',
        *MINE,
        vane,
        circle="adit+seam hill ford wood",
        here="seam",
        items="vane",
    )
    assert ring(game) == "hill adit+seam ford wood"
    assert (game.at["minstrel"], game.counters) == ("seam", {"vane": 1})


def test_nothing_drifts_in_a_circle_of_two():
    assert not sung('{ drift = "here" }', circle="hill ford").events(events.Drifted)


@pytest.mark.parametrize(("turn", "drawn"), [(2, 0), (3, 1), (4, 0), (6, 1)])
def test_a_trigger_can_wait_for_every_third_turn(turn, drawn):
    clock = 'clock item: cost = 1, trigger = { when = "turn-end", every = 3, do = { draw = 1 } }'
    assert len(table(clock, items="clock", turn=turn).after("end").hand) == drawn


@pytest.mark.parametrize(
    ("circle", "here", "after"),
    [
        ("hill adit", "adit", "hill adit+seam"),
        ("hill adit+seam", "seam", "hill adit+seam+face"),
        ("hill adit+seam", "adit", "hill adit+seam"),
        ("hill adit", "hill", "hill adit"),
    ],
)
def test_only_the_room_beyond_this_one_is_dug(circle, here, after):
    assert ring(table(*MINE, circle=circle, here=here, items="pick").after("use pick 1")) == after


@pytest.mark.parametrize(
    ("here", "depth", "north"), [("hill", 0, 0), ("adit", 0, 0), ("seam", 1, 1), ("face", 2, 0)]
)
def test_depth_and_compass_tell_where_the_party_is(here, depth, north):
    """The last room leads nowhere, so it has no compass."""
    effects = """{ draw = "depth" },
        { if = { at = { compass = "north" } }, then = { draw = 1, to = "source" } }"""
    game = sung(effects, *MINE, circle="hill adit+seam+face", here=here)
    assert (len(game.hand), len(game.source)) == (depth, north)


@pytest.mark.parametrize(("by", "after"), [(1, 3), (9, 5), (-1, 1), (-9, 0)])
def test_the_gauge_keeps_within_its_bounds(by, after):
    game = sung(f"{{ gauge = {by} }}", LAMP, gauge=dealt(LAMP).gauge)
    assert game.gauge == after
    assert game.events(events.Gauged) == [events.Gauged(after - 2)]
    assert game.engine.describe(game.view)["gauge"] == {"name": "light", "value": after, "most": 5}


def test_the_gauge_is_paid_whole_or_not_at_all():
    torch = 'torch item: cost = 1, use = { name = "Burn", pay = { gauge = -2 }, do = { draw = 1 } }'
    assert table(LAMP, torch, items="torch", gauge=2).after("use torch 1").gauge == 0
    assert "spend 2 light" in table(LAMP, torch, items="torch", gauge=1).refusal("use torch 1")


def test_a_snapshot_with_an_overfull_gauge_is_refused():
    game = morning(LAMP)
    with pytest.raises(ImpossibleStateError):
        invariants.checked(game.deck, replace(game.state, gauge=6))


DEBTS = (
    'spare song: do = { mark = "kind" }',
    'gift item: cost = 1, after = "kind"',
    'grudge item: cost = 1, unless = "kind"',
    'late-gift item: cost = 1, chapter = 2, after = "kind"',
    "opener song: do = { chapter = 2 }",
)


@pytest.mark.parametrize(("marks", "absent"), [((), "gift"), (("kind",), "grudge")])
def test_marks_decide_which_cards_are_dealt(marks, absent):
    state = deal(replace(deck_of(*DEBTS), setting=Setting(marks=marks)), 0)
    assert set(state.aside) == {absent, "late-gift"}
    assert state.marks == list(marks)


@pytest.mark.parametrize("marks", [[], ["kind"]])
def test_marks_decide_which_cards_a_chapter_brings(marks):
    game = table(*DEBTS, hand="opener", marks=marks).after("play opener")
    assert ("late-gift" in game.pile) == bool(marks)


@pytest.mark.parametrize(("card", "pile"), [("cup", "items"), ("dog", "heroes")])
def test_a_carried_card_starts_in_play(card, pile):
    deck = replace(deck_of(ally(), *junk("cup")), setting=Setting(carry=card))
    state = deal(deck, 0)
    invariants.checked(deck, state)
    assert card in getattr(state, pile)


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ([tool("torch", "{ gauge = 1 }")], "has no gauge"),
        ([LAMP, "torch item: cost = 1, pay = { gauge = 1 }"], "make it negative"),
        ([ally("dog", 'gauge = { name = "fur", start = 1, most = 1 }')], "only the starting hero"),
        ([f'{MINSTREL}, gauge = {{ name = "oil", start = 3, most = 2 }}'], "cannot start above"),
        (['gift item: cost = 1, after = "kind"'], "nothing sets the mark 'kind'"),
        (
            ['cup item: cost = 1, trigger = { when = "hurt", every = 2, do = { draw = 1 } }'],
            "only with",
        ),
        ([tool("broom", '{ drift = "items" }')], "acts only on cards of type place"),
        (MINE[:3], "it is set aside, and no"),
    ],
)
def test_text_that_could_not_work_is_refused(cards, words):
    with pytest.raises(DeckError, match=words):
        deck_of(*cards)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('do = { draw = "camps" }', "Draw 1 card for each camp."),
        ('needs = { have = "depth", least = 2 }', "Play only if you are at depth 2 or more."),
        ('needs = { camp = "ford" }', "Play only if a hero camps at Ford."),
        ('needs = { at = { compass = "east" } }', "Play only if you are at an east room."),
    ],
)
def test_the_new_terms_are_put_into_words(text, words):
    deck = deck_of(LAMP, f"air song: {text}")
    assert in_one_line(deck["air"], deck) == words
