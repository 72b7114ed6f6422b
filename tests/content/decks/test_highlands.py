"""What the design of The Highlands promises: its opening, its packs and its bosses."""

import pytest

from game.content.decks import shelf
from game.content.decks.kits import kitted
from game.drive.spell_stages import battle, settled
from game.spellsaga.deal import deal
from game.spellsaga.rules import moves, piles
from game.spellsaga.rules.battle import forecast
from game.spellsaga.rules.events import MoveMade
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.resolve import send
from game.spellsaga.rules.state import Zone
from tests.spell_tables import Position

DECK = shelf.load("highlands")
BAND = {"minstrel": ["woodaxe", "pot-lid"], "isla": ["yew-bow"], "brannoch": ["claymore"]}


def facing(*foes, source=5, hand=(), marks=(), party=BAND):
    match = battle("cold-hearth", party, foes, source, hand)
    match.state.marks += type(match.state.marks)(marks)
    return Position(match.engine.deck, match.state)


def foiled(game):
    return [(each.name, each.foiled) for each in game.events(MoveMade)]


@pytest.mark.parametrize("kit", [kit.id for kit in DECK.kits])
def test_each_kit_can_fight_or_buy_in_its_first_turn(kit):
    deck = kitted(DECK, kit)
    game = Position(deck, deal(deck, 1)).after("move standing-stones")
    assert game.choice or game.action  # the ring calls up an enemy
    assert any(deck[card].is_bought and deck[card].cost == 1 for card in game.hand)


def test_the_tatterman_falls_to_a_jab_that_is_held_back():
    game = facing("tatterman", party={})
    assert "tatterman" in game.after("use notched-sword 1", "fight", "fight").pile
    patient = game.after("fight", "use notched-sword 1", "fight")
    assert len(patient.armor) == len(game.armor) - 1 and patient.choice  # its prize


def test_each_of_the_millers_moves_has_its_own_answer():
    game = facing("miller", hand=["ash-crows", "lullaby"]).after(
        *("answer miller", "fight"),
        *("use pot-lid 1", "fight"),
        *("use woodaxe 1", "fight"),
        *("play lullaby", "use woodaxe 1", "use claymore 1", "fight"),
    )
    assert [is_foiled for _, is_foiled in foiled(game)] == [True] * 4
    assert "the-round" in game.hand


@pytest.mark.parametrize("boss", ["miller", "bellwarden"])
def test_no_boss_falls_before_its_third_exchange(boss):
    game = facing(boss)
    assert forecast(game).foes[0].is_immune and forecast(game.after("fight")).foes[0].is_immune


@pytest.mark.parametrize(
    ("marks", "move"), [((), "Smell the Ash"), (("owned-the-page",), "Read Out the Page")]
)
def test_the_warden_knows_what_became_of_the_page(marks, move):
    game = facing("bellwarden", marks=marks).after("use pot-lid 1", "fight")
    assert foiled(game) == [("Bar the Stair", True)]
    assert moves.present(game, "bellwarden").name == move


@pytest.mark.parametrize("sung", [1, 2])
def test_two_songs_put_the_warden_to_sleep_but_not_before_his_third_move(sung):
    match = settled("highlands", chapter=8)
    state, songs = match.state, ["walking-song", "counting-rhyme", "mending-air"][:sung]
    state.deck, state.armor = state.deck + state.armor, []
    game = Game(match.engine.deck, state)
    for song in songs:
        piles.shift(game, song, Zone.DECK, Zone.HAND)
    piles.shift(game, "bellwarden", Zone.DECK, Zone.HAND)
    send(game, "bellwarden", "abbey-belfry")
    piles.draw(game, game.armor_limit, Zone.ARMOR)
    state.here = "abbey-choir"
    state.at |= dict.fromkeys(state.heroes, state.here)
    game = Position(game.deck, state).visit("abbey-belfry")
    for _ in range(2):
        assert "play mending-air" not in game.legal
        game = game.after("fight")
    for song in songs:
        game = game.after(f"play {song}")
        while game.choice:
            game = game.after(min(game.legal))
    assert ("spared-the-warden" in game.marks) == (sung == 2)
