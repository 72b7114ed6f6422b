"""When card text is set off, how the story moves on, and why every turn ends."""

import pytest

from game.spellsaga.cards.faces import Moment
from game.spellsaga.rules.events import BattleBegan, LoopStopped
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import ally, enemy, junk, morning, sung, table, tool

WIDOW = 'widow folk: cost = 1, item.name = "Shawl", use = { name = "Ask", do = "transform" }'


def on(moment, do="{ mark = 'heard' }", more=""):
    return f'trigger = {{ when = "{moment}", do = [{do}]{more} }}'


def ear(moment, do="{ mark = 'heard' }", more=""):
    return f"ear item: cost = 1, {on(moment, do, more)}"


# Where the listening item starts, and the actions of which only the last sets it off.
MOMENTS = {
    "enter": ({"hand": "ear"}, ["move ford", "play ear minstrel"]),
    "drawn": ({"top": "cup ear"}, ["move ford", "source 0"]),
    "cycled": ({"items": "ear"}, ["move ford", "play loss"]),
    "counter": ({"items": "ear"}, ["move ford", "play notch"]),
    "visit": ({"items": "ear"}, ["move ford"]),
    "play": ({"hand": "ear tale"}, ["move ford", "play ear minstrel", "play tale"]),
    "transform": ({"items": "ear"}, ["move ford", "use widow 1"]),
    "battle": ({"items": "ear"}, ["move wood", "source 1"]),
    "defeat": ({"items": "ear sword"}, ["move wood", "source 1", "use sword 1", "fight"]),
    "drift": ({"items": "ear", "hand": "gust"}, ["move ford", "play gust"]),
    "hurt": ({"items": "ear"}, ["move wood", "source 1", "fight"]),
    "turn-end": ({"items": "ear"}, ["move ford", "source 0", "end"]),
}


@pytest.mark.parametrize("moment", Moment)
def test_each_moment_sets_off_the_text_that_waits_for_it(moment):
    piles, actions = MOMENTS[moment]
    cards = 'loss song: do.cycle = "items"', 'notch song: do = { counters = 1, cards = "items" }'
    cards += ('gust song: do.drift = "here"',)
    usual = {"hand": "loss notch", "attached": "widow@ford", "roaming": "wolf@wood", "source": 1}
    game = morning(ear(moment), WIDOW, enemy(), *junk("cup"), *cards, **usual | piles)
    game = game.after(*actions[:-1])
    assert (game.marks, game.after(actions[-1]).marks) == ([], ["heard"])


def test_a_card_in_hand_or_ignored_hears_nothing():
    assert table(ear("turn-end"), hand="ear").after("end").marks == []
    assert table(f"ear item: cost = 2, {on('drawn')}", action="ear").marks == []
    assert sung('{ cycle = "hand" }', ear("cycled"), hand="ear").marks == []


def test_taking_a_card_to_hand_is_not_cycling_it():
    assert sung('{ take = "items" }', ear("cycled"), items="ear").marks == []


def test_losing_counters_or_no_armor_sets_nothing_off():
    text = '{ counters = -1, cards = "items" }'
    assert sung(text, ear("counter"), items="ear", counters={"ear": 2}).marks == []
    assert sung("{ hurt = 1 }", ear("hurt"), items="ear", armor=0).marks == []


def test_a_folk_hears_only_of_visits_to_its_own_place():
    game = morning(f"monk folk: cost = 1, {on('visit')}", attached="monk@ford")
    assert (game.after("move ford").marks, game.after("move wood").marks) == (["heard"], [])


def test_an_enemy_hears_only_of_its_own_battle():
    cards = enemy(text=on("battle")), enemy("rat")
    assert table(*cards, roaming="wolf@ford", action="rat").marks == []
    assert table(*cards, action="wolf").marks == ["heard"]


def test_a_folks_item_has_its_own_text_and_not_the_folks():
    widow = f"""widow folk: cost = 1, {on("turn-end", "{ mark = 'folk' }")},
        item = {{ name = "Shawl", {on("turn-end", "{ mark = 'item' }")} }}"""
    assert table(widow, attached="widow").after("end").marks == ["folk"]
    assert table(widow, items="widow").after("end").marks == ["item"]


def test_a_card_is_cycled_with_the_text_of_the_face_that_it_showed():
    widow = f'widow folk: cost = 1, item = {{ name = "Shawl", {on("cycled")} }}'
    assert sung('{ cycle = "widow" }', widow, items="widow").marks == ["heard"]


def test_a_trigger_can_be_narrowed_and_can_name_the_card_that_set_it_off():
    listener = ear("play", '{ counters = 1, cards = "it" }', ', of = { type = "hero" }')
    game = table(listener, ally(), items="ear", hand="dog tale", source=1)
    assert game.after("play tale", "play dog").counters == {"dog": 1}


def test_cards_are_set_off_oldest_first():
    cards = [f"{id_} item: cost = 1, {on('turn-end', f'{{ mark = {id_!r} }}')}" for id_ in "abc"]
    assert table(*cards, items="b c a").after("end").marks == ["b", "c", "a"]


def quest(*ways):
    tables = ", ".join(f'{{ name = "Way", {way} }}' for way in ways)
    return f'dawn story: start = true, next = "tale", deed = [{tables}]'


def test_a_deed_counts_its_progress_and_then_brings_the_next_story_card_to_hand():
    """Ruling 36."""
    dawn = quest('when = "play", of = { type = "song" }, times = 2, do = { mark = "sung" }')
    game = table(dawn, "air song: copies = 2", WIDOW, hand="air air-2 widow")
    game = game.after("play air", "play widow")
    assert (game.progress, game.hand) == ([1], ["air-2"])
    game = game.after("play air-2")
    assert (game.hand, game.marks) == (["tale"], ["sung"])


def test_a_deed_is_done_once_by_one_of_its_ways():
    game = table(quest("pay = { spend = 1 }", 'when = "turn-end", do.mark = "late"'), source=2)
    assert game.legal == {"end", "deed 1"}
    game = game.after("deed 1")
    assert (len(game.source), game.legal) == (1, {"end", "play tale"})
    assert game.after("end").marks == []


def test_a_way_with_nothing_to_pay_is_done_as_soon_as_it_holds():
    game = morning(quest('needs = { at = "ford" }'))
    assert (game.after("move wood").hand, game.after("move ford").hand) == ([], ["tale"])


def test_a_deed_done_at_step_5_brings_its_story_card_in_time_for_step_7():
    """Ruling 7."""
    game = morning(quest('needs = { have = "source" }'), *junk("a cup", 2), top="a cup")
    assert game.after("move ford", "source 1", "play tale").action == ["cup"]


def test_an_enemy_that_a_deed_calls_up_is_battled_at_once():
    """Ruling 35."""
    dawn = quest('needs = { have = "allies" }, do = { summon = "wolf" }')
    game = table(dawn, ally(), enemy(), hand="dog", source=1).after("play dog")
    assert (game.phase, game.foes) == (Phase.BATTLE, ["wolf"])


def test_a_new_story_card_starts_its_own_deed_afresh():
    tale = """tale story: cost = 0, next = "finale",
        deed = { name = "Tell", when = "play", of = { type = "story" } }"""
    game = table(quest("pay = { spend = 1 }"), tale, source=1).after("deed 1", "play tale")
    assert (game.progress, game.deed_done, game.hand) == ([0], False, [])


def test_progress_on_an_old_deed_does_not_count_for_a_newer_story_card():
    tale = 'tale story: cost = 0, next = "finale", deed = { name = "Win", when = "defeat" }'
    cards = quest('when = "turn-end"'), tale, ear("turn-end", '{ play = "tale" }')
    game = table(*cards, items="ear").after("end")
    assert (game.story[-1], game.progress, game.hand) == ("tale", [0], [])


def test_a_turn_holds_at_most_eight_battles():
    """Ruling 39."""
    game = table(enemy(text='penalty = "stay"', attack=0), action="wolf").after(*["fight"] * 7)
    assert game.phase is Phase.BATTLE
    game = game.after("fight")
    assert (game.legal, game.zone_of("wolf")) == ({"end"}, Zone.DECK)


def test_the_next_turn_has_battles_of_its_own():
    game = table(enemy(), roaming="wolf@ford", battles=8).after("end").visit("ford")
    assert game.events(BattleBegan) == [BattleBegan(("wolf",))]


def test_a_turn_holds_at_most_two_hundred_actions():
    """Ruling 39."""
    game = morning(tool("top", '{ ready = "this" }'), items="top")
    game = game.after("move ford", *["use top 1"] * 198)
    assert (game.turn, game.phase) == (1, Phase.SHARE)
    game = game.after("use top 1")
    assert (game.turn, game.phase, game.actions) == (2, Phase.MOVE, 0)


def test_the_last_action_of_a_turn_does_not_escape_its_battle():
    game = table(enemy(), "air song", action="wolf", hand="air", actions=199).after("play air")
    assert (game.turn, len(game.armor)) == (2, 2)


NOTCH = '{ counters = 1, cards = "items" }'


def test_an_endless_trigger_loop_is_stopped_with_a_message_and_the_game_is_kept():
    game = sung(NOTCH, ear("counter", "{ counters = 1 }"), items="ear")
    message = "The text of Ear set itself off without end, so it was stopped."
    assert game.events(LoopStopped) == [LoopStopped("ear", message)]
    assert len(game.steps) < 10
    assert game.after("end").turn == 2


def test_an_endless_loop_with_a_choice_in_it_ends_with_the_turns_actions():
    again = '{ choose = [{ name = "A", do.counters = 1 }, { name = "B", do.counters = 2 }] }'
    game = sung(NOTCH, ear("counter", again), items="ear", actions=190).after(*["choose 2"] * 8)
    assert game.legal == {"choose 1", "choose 2"}
    game = game.after("choose 2")
    assert (len(game.events(LoopStopped)), game.turn) == (1, 2)


@pytest.mark.parametrize("padding", range(10))
def test_a_loop_that_the_steps_of_the_turn_start_again_is_stopped_too(padding):
    """Each time that the card is drawn it draws itself, however many effects that takes."""
    text = '{ cycle = "this" }, { draw = 1, to = "action" }' + ", { peek = 0 }" * padding
    game = table(ear("drawn", text), action="ear", filler=0)
    assert game.events(LoopStopped)
    assert game.after("end").turn == 2


def test_an_enemy_that_returns_whenever_it_is_cycled_cannot_hold_up_the_turn():
    wolf = enemy(text=on("cycled", '{ summon = "this" }'), attack=0)
    game = table(wolf, action="wolf").after(*["fight"] * 8, "end")
    assert (game.turn, game.action) == (2, [])


def test_stopping_a_loop_does_not_lose_the_story_card_that_a_deed_has_earned():
    dawn = quest(f"pay = {{ spend = 1 }}, do = {NOTCH}")
    game = table(dawn, ear("counter", "{ counters = 1 }"), items="ear", source=1).after("deed 1")
    assert game.hand == ["tale"]


def test_a_stopped_loop_counts_as_telling_whatever_secret_it_showed():
    game = sung(f"{{ peek = 3 }}, {NOTCH}", ear("counter", "{ counters = 1 }"), items="ear")
    assert any(map(game.engine.tells_secret, game.steps))
