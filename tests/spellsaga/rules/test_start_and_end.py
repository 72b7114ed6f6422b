"""Set-up, winning and losing, and how the deck is shuffled, searched and cut."""

import os
import subprocess
import sys

import pytest

from game.spellsaga.deal import deal
from game.spellsaga.rules.events import GameEnded, Shuffled, WasCut
from game.spellsaga.rules.state import Phase, Result
from tests.paths import ROOT
from tests.spell_tables import (
    MINSTREL,
    Position,
    ally,
    dealt,
    deck_of,
    enemy,
    junk,
    morning,
    sung,
    table,
)


def test_the_six_starred_cards_are_set_out_and_the_rest_are_the_deck():
    """Ruling 1."""
    game = dealt()
    assert (game.heroes, game.items_of("minstrel")) == (["minstrel"], ["sword"])
    assert (game.story, game.circle) == (["dawn"], (("hill",), ("ford",), ("wood",)))
    assert (game.at, game.turn, game.phase) == ({"minstrel": "hill"}, 1, Phase.MOVE)
    assert game.hand == game.source == game.action == []
    assert len(game.pile) + len(game.armor) == len(game.deck.cards) - 6


def test_the_starting_story_card_draws_one_armor_and_the_heros_bonus_adds_to_it():
    """Ruling 1."""
    assert len(dealt().armor) == 1
    assert len(dealt(f"{MINSTREL}, armor = 2").armor) == 3


def test_the_starting_place_triggers_nothing():
    """Ruling 1."""
    hill = """hill place: start = true, trigger = [
        { when = "visit", do = { draw = 1 } }, { when = "enter", do = { draw = 1 } }]"""
    assert dealt(hill).hand == []


def test_starting_rooms_share_a_slot():
    rooms = [
        f'{id_} place: start = true, group = "Keep", room = {room}'
        for id_, room in (("ford", 2), ("wood", 1))
    ]
    assert dealt(*rooms).circle == (("hill",), ("wood", "ford"))


def test_later_chapters_and_cards_marked_aside_start_outside_the_deck():
    opener = 'opener song: do = [{ chapter = 2 }, { take = "ring" }]'
    game = dealt(opener, "ring item: cost = 1, aside = true", "cup item: cost = 1, chapter = 2")
    assert sorted(game.aside) == ["cup", "ring"]


def test_the_order_of_a_decks_files_does_not_change_its_deal():
    assert dealt(*junk("a b c"), seed=5).pile == dealt(*junk("c b a"), seed=5).pile


PINNED = """
from hashlib import sha256
import msgspec
from game.spellsaga.deal import deal
from tests.spell_tables import deck_of, random_game
from tests.spellsaga.made_up import EVERYTHING
print(*deal(deck_of(), 1).deck[:4], *deal(deck_of(), 2).deck[:4])
game = [(state, str(action)) for state, action in random_game(deck_of(*EVERYTHING), 3, 150)]
print(sha256(msgspec.msgpack.encode(game)).hexdigest())
"""


def test_a_seed_deals_and_plays_the_same_game_whatever_the_hash_seed():
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", PINNED],
            cwd=ROOT,
            env=os.environ | {"PYTHONHASHSEED": seed},
            text=True,
        )
        for seed in ("0", "1", "4242")
    }
    assert [output.splitlines()[0] for output in outputs] == [
        "dust-17 dust-6 tale-3 dust-5 dust-15 dust-7 dust-19 dust-3"
    ]


def test_the_game_is_won_at_once_when_the_finale_resolves():
    """Ruling 2: even in a battle, and with no armor."""
    game = table(enemy(attack=9), action="wolf", hand="finale", armor=0, filler=0)
    won = game.after("play finale")
    assert won.events()[-1] == GameEnded(Result.WON)
    assert (won.legal, won.engine.mover(won.state)) == (set(), None)


def test_the_finales_own_text_resolves_before_the_win():
    finale = 'finale story: cost = 0, finale = true, trigger = { when = "enter", do.mark = "home" }'
    won = table(finale, hand="finale").after("play finale")
    assert (won.marks, won.result) == (["home"], Result.WON)


def test_running_out_of_cards_wins_nothing():
    """Ruling 2."""
    game = morning(filler=2).visit("ford").after("end")
    assert (game.result, game.turn) == (None, 2)


def test_the_game_is_lost_only_at_the_end_of_a_turn_without_armor():
    """Ruling 3."""
    game = table(enemy(attack=5, armor=9), action="wolf", armor=2).after("fight")
    assert (game.armor, game.result) == ([], None)
    assert game.after("end").events()[-1] == GameEnded(Result.LOST)


@pytest.mark.parametrize("rescue", ["tale", "balm"])
def test_a_late_story_card_or_heal_saves_the_game(rescue):
    """Ruling 3."""
    game = table("balm song: do = { heal = 1 }", hand=rescue, armor=0)
    assert game.after(f"play {rescue}", "end").result is None


def test_a_heal_at_the_end_of_the_turn_saves_the_game():
    kettle = 'kettle item: cost = 1, trigger = { when = "turn-end", do = { heal = 1 } }'
    assert table(kettle, items="kettle", armor=0).after("end").result is None


def test_a_living_ally_does_not_save_the_starting_hero():
    assert table(ally(), allies="dog", armor=0).after("end").result is Result.LOST


def test_cycled_cards_come_round_again_in_order_without_a_shuffle():
    """Ruling 4."""
    game = morning(*junk("a b c d", 9), top="a b c d", filler=0).visit("ford")
    assert game.pile == ["c", "d", "b"]
    game = game.after("end").visit("wood")
    assert (game.hand, game.pile) == (["a", "c"], ["b", "d"])


def test_searching_the_deck_shuffles_it_and_tells_its_cards_but_not_their_order():
    """Ruling 4."""
    before = table(top="tale").pile
    game = sung('{ take = { pile = "deck", type = "story" } }', top="tale")
    assert (game.hand, game.events(Shuffled)) == (["tale"], [Shuffled(True, tuple(sorted(before)))])
    assert game.pile != before[1:] == sorted(game.pile)


def test_a_search_that_finds_nothing_still_shuffles():
    game = sung('{ take = { pile = "deck", type = "story" } }')
    assert (game.hand, game.events(Shuffled)) == ([], [Shuffled(True, tuple(sorted(game.pile)))])


def test_a_deck_that_cannot_cover_both_draws_is_first_refilled_from_hand():
    """Ruling 4."""
    game = morning(*junk("a b c", 9), hand="a b c", filler=0).after("move ford")
    assert game.legal == {"choose a", "choose b", "choose c"}
    game = game.after("choose c", "choose a")
    assert (game.hand, game.drawn, game.pile) == (["b"], ["c"], ["a"])


def test_a_deck_that_just_covers_the_draws_takes_nothing_from_hand():
    game = morning(*junk("a b"), hand="a b", filler=2).after("move ford")
    assert (game.hand, game.choice) == (["a", "b"], None)


def test_drawing_from_an_empty_deck_draws_nothing():
    """Ruling 4."""
    game = morning(filler=0).visit("ford")
    assert (game.hand, game.action, game.legal) == ([], [], {"end"})


CUT = '{ cut = 3, then = { mark = "won" }, otherwise = { mark = "lost" } }'


@pytest.mark.parametrize(("cost", "mark"), [(2, "lost"), (3, "won"), (4, "won")])
def test_a_cut_uses_the_cost_of_the_card_that_it_reveals(cost, mark):
    """Ruling 5."""
    game = sung(CUT, *junk("a", cost), top="a", filler=0)
    assert game.events(WasCut) == [WasCut("spell", "a", cost, mark == "won", 3)]
    assert game.marks == [mark]


def test_a_cut_may_reveal_any_card_and_leaves_the_order_as_it_is():
    """Ruling 5. The player also sees where the card lies."""
    shown = set()
    for seed in range(20):
        game = sung(CUT, *junk("a b c"), top="a b c", filler=0, seed=seed)
        (cut,) = game.events(WasCut)
        shown.add(cut.card)
        assert game.pile == ["a", "b", "c"]
        assert game.view.state.deck == [each if each == cut.card else "?1" for each in "abc"]
    assert shown == {"a", "b", "c"}


@pytest.mark.parametrize("top", ["air", ""], ids=["blank cost", "empty deck"])
def test_a_cut_of_a_blank_cost_or_an_empty_deck_gives_nought(top):
    """Ruling 5."""
    game = sung(CUT, "air song", top=top, filler=0, cut=7)
    assert game.events(WasCut) == [WasCut("spell", top or None, 0, False, 3)]


def test_applying_an_action_leaves_the_old_state_as_it_was():
    deck = deck_of()
    game = Position(deck, deal(deck, 1))
    assert game.visit("ford").after("end").turn == 2
    assert game.state == deal(deck, 1)
