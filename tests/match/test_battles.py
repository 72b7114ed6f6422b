"""Skirmishes, lethal fights and taking a choice back, with no window."""

import pytest

from game.match import record
from game.match.battles import choices, skirmish
from game.match.battles.jobs import Job
from game.match.battles.rescue import rescue
from game.match.match import Match, Seat
from game.match.spellsaga import KIND
from game.spellsaga.rules.actions import FIGHT, parse
from tests.spell_tables import MINSTREL, ally, charm, enemy, table, tool

MIGHT = charm('{ change = "attack", by = 1 }')
REEL = "reel song: do = { attack = 1 }"
JIG = "jig song: pay = { spend = 1 }, do = { attack = 1 }"
DICE = tool("dice", "{ cut = 5, then = { attack = 9 } }")
LID = tool("lid", "{ block = 1 }")


def is_skirmish(view):
    return Job(skirmish.is_skirmish(view)).result()


def walkover(*cards, prize="", items="", **piles):
    piles = {"source": 2} | piles
    wolf = enemy(text=prize and f"prize = {prize}")
    return table(wolf, MIGHT, *cards, action="wolf", items=f"charm sword {items}", **piles).view


@pytest.mark.parametrize(
    "view",
    [
        lambda: walkover(),
        lambda: walkover(REEL, DICE, hand="reel", items="dice"),
        lambda: walkover(tool("prop", '{ attack = 7 }, { cycle = "this" }'), items="prop"),
        lambda: walkover(LID, hand="lid"),
        lambda: walkover("air song: do = { heal = 1 }", hand="air", armor=1, story=3),
    ],
    ids=["plain", "more damage", "an item used up", "a purchase", "a song that can wait"],
)
def test_a_battle_with_nothing_worth_doing_is_a_skirmish(view):
    assert is_skirmish(view())


DEED = (
    'dawn story: start = true, next = "finale", deed = { name = "Sing", when = "play", times = 3 }'
)


@pytest.mark.parametrize(
    "view",
    [
        lambda: walkover(source=0),
        lambda: walkover(tool("fang", '{ attack = 1 }, { draw = 1, to = "source" }'), items="fang"),
        lambda: walkover(tool("fang", "{ attack = 1 }, { draw = 1 }"), hand="fang"),
        lambda: walkover(LID, hand="lid", source=9, prize='{ draw = 1, to = "source" }'),
        lambda: walkover(REEL, DEED, hand="reel"),
        lambda: walkover(
            'net item: cost = 1, trigger = { when = "defeat", do = { draw = 1 } }', hand="net"
        ),
        lambda: walkover(prize="{ hurt = 1 }"),
    ],
    ids=["struck first", "a gain", "a gain to buy", "room", "a deed", "a trigger", "a sting"],
)
def test_a_battle_with_something_to_gain_or_lose_waits(view):
    assert not is_skirmish(view())


def test_a_battle_waits_if_a_card_paid_from_the_hand_would_be_drawn_next_turn():
    rub = '{ name = "Rub", pay = { cycle = "hand" }, do = { attack = 5 } }'
    page = f"page item: cost = 1, use = {rub}"
    view = walkover(page, "gem item: cost = 9", items="page", hand="gem")
    assert is_skirmish(view)
    view.state.source += view.state.deck
    view.state.deck.clear()
    assert not is_skirmish(view)


def lethal(*cards, attack=3, armor=9, text="", **piles):
    wolf = enemy(text=text, attack=attack, armor=armor)
    return Job(rescue(table(wolf, *cards, action="wolf", **{"source": 1} | piles).view)).result()


def test_nothing_is_asked_when_no_step_would_help_or_none_is_needed():
    assert lethal() is None
    assert lethal(LID, items="lid", attack=2) is None
    assert lethal(LID, items="lid", attack=4) is None


def test_a_rescue_may_take_several_steps_and_names_no_idle_one():
    found = lethal(REEL, LID, hand="reel", items="sword lid", attack=9, armor=3)
    assert sorted(found.steps) == ["Cut (Sword)", "play Reel"] and not found.needs_luck
    assert lethal(LID, hand="lid").steps == ["buy Lid for Minstrel", "Use (Lid)"]


def test_a_gamble_is_named_only_if_it_can_win_and_nothing_is_sure():
    cheap, dear = "pebble item: cost = 1", "gem item: cost = 5"
    deck = {"filler": 0, "known": "pebble gem dust dust-2 dust-3 dust-4"}
    assert lethal(DICE, cheap, dear, items="dice", top="pebble gem", **deck).needs_luck
    assert lethal(DICE, cheap, items="dice", top="pebble", **deck) is None
    sure = lethal(DICE, LID, cheap, dear, items="dice lid", top="pebble gem", **deck)
    assert (sure.steps, sure.needs_luck) == (["Use (Lid)"], False)


def played(*actions):
    cards = enemy(armor=9), MINSTREL, ally(), REEL, JIG, DICE, LID
    start = table(
        *cards, action="wolf", allies="dog", items="sword dice@dog", hand="reel jig lid", source=2
    )
    match = Match(start.engine, start.state, [Seat("Player")], 0)
    for action in actions:
        match.apply(parse(action))
    return match


def first_taken_back(match):
    return Job(choices.without(match, choices.chosen(match)[0])).result()


def test_an_earlier_choice_is_taken_back_and_a_later_cut_stays_as_it_fell():
    match = played("use sword 1", "play reel", "use dice 1")
    revision = first_taken_back(match)
    match.revise(revision.done, revision.actions)
    assert match.state == played("play reel", "use dice 1").state
    assert not (match.assisted or match.can_redo)
    loaded = record.decode(record.encode(match), "a save")
    assert [str(move.action) for move in loaded.moves] == ["play reel", "use dice 1"]
    assert loaded.state == match.state and not loaded.history_lost


def test_a_later_choice_that_needed_it_goes_too():
    revision = first_taken_back(played("play lid minstrel", "use lid 1", "play reel"))
    assert (revision.actions, revision.dropped) == ([parse("play reel")], ["Use"])


def test_no_cut_is_made_twice():
    assert first_taken_back(played("use dice 1")) == choices.SHOWED
    assert first_taken_back(played("play jig", "use dice 1")) == choices.BUILT_ON


def test_a_battle_that_a_click_has_won_is_still_the_players_to_fight():
    start = table(enemy(), action="wolf", source=1)
    match = Match(start.engine, start.state, [Seat("Player")], 0)
    match.apply(parse("use sword 1"))
    assert is_skirmish(match.view(0)) and KIND.unasked(match, match.state) != FIGHT
