"""What The Caves' design rests on: its kits, its opening, and its bosses' moves."""

import pytest

from game.content import campaign
from game.content.decks import shelf
from game.spellsaga.cards.deck import Setting
from game.spellsaga.deal import deal
from game.spellsaga.rules import battle, flow, piles
from game.spellsaga.rules.agenda import Run, Stage
from game.spellsaga.rules.events import EnemiesStruck, MoveMade
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import Position

CAVES = shelf.load("caves")
BOSSES = ["olm", "boy-who-hid", "the-first", "old-dark"]


def facing(foe, marks="", stage=0):
    """With a full lamp, a torch, a song in hand, and armor and Source to spare."""
    deck = campaign.prepared(CAVES, Setting(kit="torchbearer"))
    game = Game(deck, state := deal(deck, 1))
    state.deck, state.aside, state.armor = state.deck + state.armor + state.aside, [], []
    piles.shuffle(game, searched=True)
    piles.shift(game, foe, Zone.DECK, Zone.ACTION)
    piles.draw(game, 3, Zone.SOURCE)
    piles.draw(game, 20, Zone.ARMOR)
    state.heeded.append(foe)
    state.serial += 1
    state.arrived[foe] = state.serial
    if stage:
        state.turned[foe] = stage
    state.marks, state.gauge = marks.split(), 8
    state.visiting, state.phase = True, Phase.ACKNOWLEDGE
    state.agenda = [Run(Stage.SETTLE), Run(Stage.ACKNOWLEDGE)]
    flow.run(game)
    return Position(deck, state)


@pytest.mark.parametrize("kit", CAVES.kits, ids=lambda kit: kit.id)
@pytest.mark.parametrize("carry", ["billhook", "pim"])
def test_a_kit_leaves_room_for_the_keepsake_and_one_of_two_cheap_goods(kit, carry):
    deck = campaign.prepared(CAVES, Setting(kit=kit.id, carry=carry))
    game = Position(deck, deal(deck, 1))
    assert carry in game.arrived
    assert len(game.items) < deck.hero.item_limit
    assert sum(deck[card].is_bought and game.price(card) == 1 for card in game.hand) == 2


def test_the_wick_thief_comes_on_the_second_turn():
    deck = campaign.prepared(CAVES, Setting())
    state = deal(deck, 1)
    state.turn = 2
    assert "wick-thief" in Position(deck, state).after("move root-hall").action


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_lasts_three_exchanges_with_three_answers_and_can_be_felled_with_none(boss):
    faces = CAVES.faces[boss]
    unavoidable = [move for face in faces for move in face.move if move.immune and not move.needs]
    assert len(unavoidable) + len(faces) >= 3
    answers = [move.answer for face in faces for move in face.move if move.answer]
    assert len(set(map(type, answers))) >= 3
    assert not any(face.move[-1].immune or face.move[-1].needs for face in faces)


@pytest.mark.parametrize(
    ("boss", "stage", "mark", "move"),
    [
        ("boy-who-hid", 1, "lit-the-lamps", "Flinch from Eight Lamps"),
        ("the-first", 1, "added-a-hand", "Looks Like Rain"),
        ("old-dark", 0, "kept-silent", "What You Buried"),
    ],
)
def test_an_earlier_deed_adds_or_spares_a_move(boss, stage, mark, move):
    def moves(marks):
        game, made = facing(boss, marks, stage), set()
        while "fight" in game.legal:
            game = game.after("fight")
            made |= {each.name for each in game.events(MoveMade)}
        return made

    assert moves("") ^ moves(mark) == {move}


@pytest.mark.parametrize(
    ("boss", "waited"), [("boy-who-hid", 0), ("the-first", 0), ("old-dark", 1)]
)
def test_a_song_cancels_the_blow(boss, waited):
    game = facing(boss).after(*["fight"] * waited)
    assert game.after("fight").events(EnemiesStruck)
    assert not game.after("play candle-carol", "fight").events(EnemiesStruck)


@pytest.mark.parametrize(
    ("boss", "stage", "waited"),
    [("olm", 0, 2), ("boy-who-hid", 0, 1), ("the-first", 1, 1), ("old-dark", 0, 2)],
)
def test_a_payment_lowers_the_armor(boss, stage, waited):
    game = facing(boss, stage=stage).after(*["fight"] * waited)
    assert battle.foe(game.after(f"answer {boss}"), boss).armor < battle.foe(game, boss).armor
