"""Battles, played through posted input on made-up decks."""

import pygame
import pytest

from game.match.match import Match, Seat
from game.opponents.spellsaga.reasons.claims import Hint
from game.profile.settings import Speed
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.attacks import ATTACKS
from game.scenes.spellsaga.battle.attacks.music import air_of
from game.scenes.spellsaga.battle.choosing.moves import moves
from game.scenes.spellsaga.battle.outlook import Outlook
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board.presenter import Presenter
from game.spellsaga.cards.faces import Look
from game.spellsaga.rules.actions import Action, Verb
from tests.proofreader import faults
from tests.spell_tables import table

WOLF = "wolf enemy: cost = 1, attack = 2, armor = 2, prize = { draw = 1 }, penalty = { spend = 1 }"
RAT = "rat enemy: cost = 1, attack = 1, armor = 1"
DOG = "dog hero: cost = 1, armor = 1, item_limit = 2"
LID = 'lid item: cost = 1, use = { name = "Cover", do = { block = 1 } }'
AXE = """axe item: cost = 1, use = [{ name = "Chop", pay = { spend = 1 }, do = { attack = 3 } },
    { name = "Fell", do = { cut = 2, then = { attack = 6 }, otherwise = { hurt = 1 } } }]"""
REEL = "reel song: do = { attack = 1 }"
BOSS = """ogre enemy: cost = 1, attack = 1, armor = 2, prize = { ready = "items" },
    stage = [{ id = "ogre-2", name = "Angry Ogre", attack = 2, armor = 1 }]"""


@pytest.fixture
def fight(driver):
    """Opens a position that is in a battle."""

    def begin(position, speed=Speed.INSTANT):
        client = driver.client
        client.set_speed(speed)
        match = Match(position.engine, position.state, [Seat("Player")], 0)
        scene = BattleScene(client, Presenter(client, client.session(match)))
        client.stack.home(scene)
        driver.frame()
        return scene

    return begin


def play(driver, scene, *names):
    """Returns how long the last press took to show."""
    for name in names:
        driver.press(name)
        frames = 0
        while driver.shows(BattleScene) and not scene.is_live:
            driver.frame()
            frames += 1
            assert frames < 400
    return frames * driver.frame_seconds


def names(controls):
    return {widget.name for widget in controls.widgets}


def pick(driver, scene, name):
    driver.click(scene.controller.popup.controls[name].rect.center)


def crowd(long=False):
    """Three heroes with seven items, three enemies, and fifteen cards in hand."""
    tail = "-of-the-far-wide-moor" if long else ""
    foes = [f"{each}{tail}" for each in ("wolf", "wyrm", "witch")]
    allies, tools = [f"dog{tail}", f"bear{tail}"], [f"axe{tail}{n}" for n in range(7)]
    songs = [f"reel{tail}{n}" for n in range(4)]
    bearers = ["minstrel"] * 3 + allies * 2
    trait = 'lasting = [{ change = "enemy-armor", by = { of = "turn", per = 3 }, of = "this" }]'
    cards = [f"{foe} {WOLF[5:]}, {trait}" for foe in foes] + [f"{a} {DOG[4:]}" for a in allies]
    cards += [f"{tool} {AXE[4:]}" for tool in tools] + [f"{song} {REEL[5:]}" for song in songs]
    return table(
        *cards,
        "gem item: cost = 1, copies = 11",
        action=" ".join(foes),
        allies=" ".join(allies),
        items=" ".join(map("{}@{}".format, tools, bearers)),
        hand=" ".join([*songs, "gem", *(f"gem-{n}" for n in range(2, 12))]),
        source=3,
        armor=5,
    )


def test_an_ordinary_battle_takes_about_three_seconds_and_hands_back(driver, fight):
    scene = fight(table(WOLF, action="wolf", source=1), Speed.NORMAL)
    driver.frame_seconds = 0.1
    assert 1.5 < play(driver, scene, "use sword 1", "fight") < 3.5
    assert not driver.shows(BattleScene)
    assert "wolf" in scene.session.match.state.hand


def test_every_look_lands_in_both_directions(driver, fight, request):
    landed, monkeypatch = [], pytest.MonkeyPatch()
    request.addfinalizer(monkeypatch.undo)
    driver.frame_seconds = 0.2
    for look in Look:  # in one window, which takes longer to open than a battle to play
        monkeypatch.undo()  # one attack may inherit from another
        land = ATTACKS[look].land
        monkeypatch.setattr(
            ATTACKS[look],
            "land",
            lambda it, land=land: landed.append((type(it), it.facing, land(it))),
        )
        club = (
            f'club item: cost = 1, look = "{look}", use = {{ name = "Hit", do = {{ attack = 2 }} }}'
        )
        position = table(f'{WOLF}, look = "{look}"', club, action="wolf", items="club")
        fight(position.after("use club 1"), Speed.NORMAL)
        driver.press("fight")
        driver.until(lambda: len(landed) == 2, "both blows")
        driver.frame()
        assert landed == [(ATTACKS[look], -1, None), (ATTACKS[look], 1, None)]
        landed.clear()


def test_looks_and_songs_differ():
    assert len(set(ATTACKS.values())) == len(Look)
    assert len({air_of(song).colour for song in ("reel", "jig", "dirge")}) == 3


def test_a_cut_a_block_a_song_and_a_fallen_ally_all_play(driver, fight):
    cards = WOLF, RAT, DOG, LID, AXE, REEL
    position = table(*cards, action="wolf rat", allies="dog", items="axe lid@dog", hand="reel")
    scene = fight(position, Speed.FAST)
    driver.frame_seconds = 0.1
    play(driver, scene, "use axe 2", "use lid 1", "play reel", "fight")
    assert "dog" not in scene.stage.fighters


def test_a_click_hurries_and_makes_no_move(driver, fight):
    scene = fight(table(BOSS, action="ogre", source=1).after("use sword 1"), Speed.RELAXED)
    driver.wait(0.5)
    driver.key(pygame.K_SPACE)
    assert not scene.is_live
    driver.click(layout.FIGHT.center)
    assert scene.is_live and not scene.stage.busy
    assert len(scene.session.match.moves) == 1


def test_undo_in_mid_animation_puts_the_enemy_back(driver, fight):
    before = table(WOLF, action="wolf", source=1).after("use sword 1")
    scene = fight(before, Speed.FAST)
    driver.press("fight")
    driver.until(lambda: scene.stage.fighters["wolf"].broken, "the wolf's fall")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert scene.is_live and scene.view == before.view
    assert [piece.card for piece in scene.pieces()][:2] == ["minstrel", "wolf"]
    assert faults(driver) == []


def test_a_boss_changes_stage_in_the_same_scene(driver, fight):
    scene = fight(table(BOSS, action="ogre", source=1), Speed.FAST)
    driver.frame_seconds = 0.1
    play(driver, scene, "use sword 1", "fight")
    assert driver.scene(BattleScene) is scene
    assert scene.stage.fighters["ogre"].face.name == "Angry Ogre"
    play(driver, scene, "use sword 1", "fight")
    assert not driver.shows(BattleScene)


@pytest.mark.parametrize("spot", [0, -1], ids=["figure", "column"])
def test_opened_on_a_choice_of_whom_to_fell(driver, fight, spot):
    scene = fight(table(WOLF, RAT, action="wolf rat", source=1).after("use sword 1", "fight"))
    assert faults(driver) == []
    driver.click([piece for piece in scene.pieces() if piece.card == "rat"][spot].rect.center)
    assert "rat" in scene.session.match.state.hand


def test_the_forecast():
    outlook = Outlook(table(WOLF, RAT, action="wolf rat", source=1).after("use sword 1").view)
    assert outlook.initiative() == "Source 1 against cost 1"
    assert (outlook.felling(), outlook.harm()) == ("You choose who falls", "You take 1 to 2 damage")
    assert not outlook.warning()


def test_a_penalty_counts_toward_a_lethal_fight():
    hag = "hag enemy: cost = 1, attack = 2, armor = 9, penalty = { hurt = 1 }"
    assert Outlook(table(hag, action="hag", armor=3).view).is_lethal


def test_a_move_gives_its_cost_and_its_odds(fight):
    scene = fight(table(WOLF, AXE, action="wolf", items="axe", source=1))
    assert [(move.gist, move.cost) for move in moves(scene.view)] == [
        (["attack 3"], "1 Source"),
        (["100%: attack 6", "else lose 1 armor"], ""),
    ]


def test_a_locked_item_says_why(driver, fight):
    scene = fight(table(WOLF, LID, action="wolf", items="sword lid"))
    play(driver, scene, "use sword 1", "use lid 1")
    assert driver.client.toast.sentence.endswith("no more items in this battle.")


def test_buying_an_item_for_an_ally(driver, fight):
    scene = fight(table(WOLF, DOG, LID, action="wolf", allies="dog", hand="lid", source=1))
    scene.session.take_hint(Hint(Action(Verb.PLAY, "lid", "dog")))
    assert scene.hinted() == layout.HAND
    driver.press("Hand")
    pick(driver, scene, "lid")
    driver.click(scene.hinted().center)
    assert scene.view.items_of("dog") == ["lid"]
    assert "use lid 1" in names(scene.controls)


@pytest.mark.parametrize("long", [False, True])
def test_a_crowded_battle_is_legible_and_every_move_is_in_reach(driver, fight, long):
    position = crowd(long)
    tools = position.items
    position = position.after(f"use {tools[0]} 1", f"play {position.hand[0]}")
    scene = fight(position)
    assert faults(driver) == []
    assert {action for action in position.legal if "gem" not in action} <= names(scene.controls)


def test_any_number_of_enemies(driver, fight):
    rats = [f"rat-{n}" for n in range(1, 13)]  # no copies, between which nobody is asked
    cards = (RAT.replace("rat", rat, 1) for rat in rats)
    scene = fight(table(*cards, action=" ".join(rats), source=1))
    play(driver, scene, "use sword 1", "fight", "Hand")
    driver.key(pygame.K_ESCAPE)
    for card in ("rat-12", "rat-5"):
        driver.click(scene.controller.rect_of(card).center)
    assert {"rat-12", "rat-5"} <= set(scene.session.match.state.hand)


@pytest.mark.parametrize("heroes", [1, 2, 3, 4])
def test_what_a_hero_has_readied_never_hides_their_face(heroes):
    x, size, room = layout.slots(heroes, 1)[0]
    crown = layout.GROUND - 0.85 * size
    for count in range(1, 10):
        places = layout.chip_places(count, (x, crown), room)
        assert len({place.center for place in places}) == count
        assert all(place.bottom <= crown and abs(place.centerx - x) < room / 2 for place in places)
