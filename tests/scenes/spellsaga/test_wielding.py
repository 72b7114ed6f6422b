"""What the heroes hold."""

from game.content.decks import shelf
from game.content.wieldings import wieldings
from game.scenes.spellsaga.battle.wielding import hands_of
from game.spellsaga.cards.effects import is_martial
from game.spellsaga.cards.faces import Item, faces
from game.spellsaga.cards.terms import Change, Stat
from game.ui.rigs.rig import Anchor
from tests.spell_tables import ally, enemy, table, tool

ARMS = (
    enemy(armor=9),
    ally(),
    tool("axe", "{ attack = 1 }", 'look = "blade"'),
    tool("club", "{ attack = 1 }", 'look = "blunt"'),
    tool("lid", "{ block = 1 }"),
)


def fights(item):
    stats = {rule.stat for rule in item.lasting if isinstance(rule, Change)}
    effects = [each.do for each in (*item.use, *item.trigger)]
    return any(map(is_martial, effects)) or stats & {Stat.ATTACK, Stat.BLOCK}


def test_every_battle_item_has_a_held_picture():
    found = {
        face.picture or face.id: deck
        for deck in map(shelf.load, shelf.BUILT_IN)
        for card in deck.cards
        for face in faces(card)
        if isinstance(face, Item) and fights(face)
    }
    assert len(found) > 50
    assert not [n for n, deck in found.items() if not (shelf.held(deck, n) and n in wieldings())]


def test_each_hero_holds_the_item_that_is_chosen():
    game = table(*ARMS, action="wolf", allies="dog", items="axe club lid@dog")
    assert hands_of(game.view, "minstrel") == {Anchor.HAND: "axe"}
    assert hands_of(game.view, "dog") == {}
    assert hands_of(game.after("use club 1").view, "minstrel") == {Anchor.HAND: "club"}


def test_a_flipped_item_is_held_only_while_it_is_being_used():
    view = table(*ARMS, action="wolf", items="axe", flipped=["axe"]).view
    assert hands_of(view, "minstrel") == {}
    assert hands_of(view, "minstrel", in_use="axe") == {Anchor.HAND: "axe"}
