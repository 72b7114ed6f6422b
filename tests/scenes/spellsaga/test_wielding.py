"""What the heroes hold."""

import pygame
import pytest

from game.content.decks import shelf
from game.content.wieldings import wieldings
from game.dev.rigs.rehearsal import company
from game.match.match import Match, Seat
from game.profile.settings import Speed
from game.scenes.spellsaga.battle.guards import Parry, Shield, raise_guard
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.battle.wielding import Prop, hands_of, own_missile, put
from game.scenes.spellsaga.board.presenter import Presenter
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.effects import is_martial
from game.spellsaga.cards.faces import Item, faces
from game.spellsaga.cards.terms import Change, Stat
from game.ui.drawing import pictures
from game.ui.rigs.clips import Clip
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import Anchor, Manner
from tests.spell_tables import ally, card, enemy, junk, table, tool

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


def opened(driver, game):
    client = driver.client
    client.set_speed(Speed.INSTANT)
    match = Match(game.engine, game.state, [Seat("Player")], 0)
    scene = BattleScene(client, Presenter(client, client.session(match)))
    client.stack.home(scene)
    driver.frame()
    return scene


def shown(scene):
    """The cards in hand, of those whose puppets really draw more than a body."""
    stage = scene.stage
    return {
        hero.card: list(stage.armoury.in_hands(hero).values())
        for hero in stage.side(1)
        if len(hero.puppet.pieces())
        > len(Puppet(gallery.figure(hero.deck, hero.face), 1, (0, 0), 1).pieces())
    }


def test_a_dropped_item_leaves_the_hand_and_undo_puts_it_back(driver):
    dart = tool("dart", '{ attack = 1 }, { cycle = "this" }', 'look = "blade"')
    scene = opened(driver, table(*ARMS, dart, action="wolf", allies="dog", items="dart club@dog"))
    assert shown(scene) == {"minstrel": ["dart"], "dog": ["club"]}
    driver.press("use dart 1")
    driver.until(lambda: scene.is_live, "the dart's going")
    assert shown(scene) == {"dog": ["club"]}
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert shown(scene) == {"minstrel": ["dart"], "dog": ["club"]}


@pytest.mark.parametrize(
    ("items", "actions", "after"),
    [
        ("axe", ["pass axe dog"], {"dog": "axe"}),
        ("axe club", ["pass axe dog"], {"minstrel": "club", "dog": "axe"}),
        ("axe club@dog", ["swap axe club"], {"minstrel": "club", "dog": "axe"}),
        ("axe a b", ["play cup minstrel", "choose axe"], {}),
    ],
)
def test_hands_follow_an_item_that_is_passed_or_dropped_and_its_undoing(items, actions, after):
    game = table(*ARMS, *junk("a b cup"), allies="dog", items=items, hand="cup", source=1)
    match = Match(game.engine, game.state, [Seat("Player")], 0)

    def held():
        view = game.engine.observe(match.state, 0)
        return {hero: card for hero in game.heroes for card in hands_of(view, hero).values()}

    before = held()
    assert before["minstrel"] == "axe"
    for action in actions:
        match.apply(game.engine.parse_action(action))
    assert held() == after
    for _ in actions:
        match.undo()
    assert held() == before


def test_the_item_that_blocks_is_raised_if_it_can_be_shown(driver):
    pan = card("pan", "item", 'cost = 1, look = "blunt", lasting = [{ change = "block", by = 1 }]')
    unseen = table(*ARMS, action="wolf", items="lid").after("use lid 1")
    assert type(raise_guard(opened(driver, unseen).stage)) is Shield
    scene = opened(driver, table(*ARMS, pan, action="wolf", items="pan axe").after("use axe 1"))
    assert shown(scene) == {"minstrel": ["axe"]}
    assert type(raise_guard(scene.stage)) is Parry
    assert shown(scene) == {"minstrel": ["pan"]}


def posed(deck, name):
    return Puppet(company(deck, name)[0].figure, 1, (300, 400), 300)


def given(puppet, item):
    how = wieldings()[item]
    put(puppet, Prop(pictures.original("spell/fx-sword"), None, how), Anchor(how.on))


def roles(puppet):
    return [puppet.rig.bones[piece.bone].role for piece in puppet.pieces()]


@pytest.mark.parametrize(("item", "tilts"), [("storm-jar", False), ("woodaxe", True)])
def test_a_jar_stays_upright_as_the_fist_turns(item, tilts):
    puppet = posed("highlands", "minstrel")
    own = {piece.picture for piece in puppet.pieces()}
    given(puppet, item)
    puppet.update(puppet.play(Clip.WIND_UP, Manner.SWING))
    (piece,) = (piece for piece in puppet.pieces() if piece.picture not in own)
    assert (piece.turn != -90) == tilts


def test_a_helm_replaces_a_hat_and_leaves_the_hands_alone():
    minstrel, isla = posed("highlands", "minstrel"), posed("highlands", "isla")
    for puppet in (minstrel, isla):
        given(puppet, "antler-helm")
    assert "hat" not in roles(minstrel) and "weapon" in roles(isla)
    minstrel.outfit.let_go()
    assert "hat" in roles(minstrel)


@pytest.mark.parametrize(("item", "is_stowed"), [("six-strings", False), ("woodaxe", True)])
def test_the_lute_is_not_in_his_hand_and_on_his_back_at_once(item, is_stowed):
    minstrel = posed("prelude", "minstrel")
    given(minstrel, item)
    assert ("stowed" in roles(minstrel)) == is_stowed


def test_those_who_throw_what_they_hold_have_a_missile_of_their_own():
    cast = ("forest", "long-tam"), ("forest", "pim"), ("ending", "wren"), ("highlands", "isla")
    assert [bool(own_missile(posed(*each))) for each in cast] == [True, True, True, False]
