"""What The Forest's design rests on: its kits, and its bosses' moves."""

import pytest

from game.content import campaign
from game.content.decks import shelf
from game.spellsaga.cards.deck import Setting
from game.spellsaga.deal import deal
from game.spellsaga.rules import flow, piles
from game.spellsaga.rules.agenda import Run, Stage
from game.spellsaga.rules.events import EnemiesStruck, MoveMade
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Phase, Zone
from tests.spell_tables import Position

FOREST = shelf.load("forest")
STORY = [
    "hidden-children",
    "coming-ready",
    "her-dream",
    "call-and-answer",
    "wood-turns",
    "the-nest",
]


def facing(foe, marks="", source=7):
    """Late in the story, alone and unarmed, with a song in hand and armor to spare."""
    deck = campaign.prepared(FOREST, Setting(kit="restless-wood"))
    game = Game(deck, state := deal(deck, 1))
    state.deck, state.aside, state.armor = state.deck + state.armor + state.aside, [], []
    piles.shuffle(game, searched=True)
    for story in STORY:
        piles.shift(game, story, Zone.DECK, Zone.HAND)
        state.hand.remove(story)
        state.story.append(story)
        state.serial += 1
        state.arrived[story] = state.serial
    piles.shift(game, "all-in-free", Zone.DECK, Zone.HAND)
    piles.shift(game, foe, Zone.DECK, Zone.ACTION)
    piles.draw(game, source, Zone.SOURCE)
    piles.draw(game, 9, Zone.ARMOR)
    state.marks, state.visiting, state.phase = marks.split(), True, Phase.ACKNOWLEDGE
    state.agenda = [Run(Stage.SETTLE), Run(Stage.ACKNOWLEDGE)]
    flow.run(game)
    return Position(deck, state)


@pytest.mark.parametrize("kit", FOREST.kits, ids=lambda kit: kit.id)
@pytest.mark.parametrize("carry", ["woodaxe", "isla"])
def test_a_kit_leaves_room_for_the_keepsake_and_for_pim(kit, carry):
    deck = campaign.prepared(FOREST, Setting(kit=kit.id, carry=carry))
    game = Position(deck, deal(deck, 1))
    assert carry in game.arrived
    assert len(game.heroes) < game.hero_limit
    assert len(game.items) <= deck.hero.item_limit
    assert sum(deck[card].is_bought for card in game.hand) >= 2


@pytest.mark.parametrize("boss", ["finder", "briar-king", "cuckoo", "moon-owl"])
def test_a_boss_lasts_three_exchanges_with_three_answers_and_can_be_felled_with_none(boss):
    faces = FOREST.faces[boss]
    unavoidable = [move for face in faces for move in face.move if move.immune and not move.needs]
    assert len(unavoidable) + len(faces) >= 3
    answers = [move.answer for face in faces for move in face.move if move.answer]
    assert len(set(map(type, answers))) >= 3
    assert not any(face.move[-1].immune or face.move[-1].needs for face in faces)


@pytest.mark.parametrize(
    ("boss", "mark", "spared"),
    [
        ("finder", "joined-the-game", "Count Heads"),
        ("briar-king", "broke-the-finder", "Prick a Finger"),
        ("cuckoo", "won-every-prize", "Beg"),
        ("moon-owl", "taught-the-round", "Hush the Wood"),
    ],
)
def test_an_earlier_deed_spares_a_move(boss, mark, spared):
    def moves(marks):
        return [made.name for made in facing(boss, marks).after("fight", "fight").events(MoveMade)]

    assert spared in moves("")
    assert spared not in moves(mark)


@pytest.mark.parametrize(
    ("boss", "marks", "before", "answer"),
    [
        ("cuckoo", "", [], "answer cuckoo"),
        ("briar-king", "", ["fight"], "answer briar-king"),
        ("briar-king", "broke-the-finder", ["fight"], "play all-in-free"),
    ],
)
def test_an_answer_cancels_the_blow(boss, marks, before, answer):
    game = facing(boss, marks).after(*before)
    assert game.after("fight").events(EnemiesStruck)
    assert not game.after(answer, "fight").events(EnemiesStruck)


def test_the_owl_hears_only_those_who_are_slow():
    assert facing("moon-owl", source=6).after("fight").events(EnemiesStruck)
    assert not facing("moon-owl", source=7).after("fight").events(EnemiesStruck)
