"""A battle's buttons, its question before a lethal fight, its tips, the map and skirmishes."""

import msgspec
import pygame
import pytest

from game.dev import campaigns
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.steering import Gamepad, Keyboard
from game.match import spellsaga
from game.match.battles.jobs import Job
from game.match.match import Match, Seat
from game.profile.campaign import outcome
from game.profile.settings import Speed, TextSize
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga.battle import intents
from game.scenes.spellsaga.battle.choosing import orders
from game.scenes.spellsaga.battle.choosing.offers import offers, opening
from game.scenes.spellsaga.battle.choosing.seating import Seating
from game.scenes.spellsaga.battle.layout import slots
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board import pointing
from game.scenes.spellsaga.map.scene import MapScene, open_map
from game.spellsaga.rules.actions import FIGHT, parse
from game.ui.drawing.canvas import Canvas
from tests.proofreader import faults
from tests.spell_tables import ally, charm, enemy, morning, table, tool

WOLF = enemy(attack=2, armor=9)
REEL = "reel song: do = { attack = 1 }"
LID = tool("lid", "{ block = 1 }")
MOOR = "moor place: cost = 1"


def begin(driver, position):
    position.state.turn = 2  # so that no story page opens
    open_map(driver.client, Match(position.engine, position.state, [Seat("Player")], 0))
    return SpellPlayer(driver)


def do(player, *actions):
    for action in actions:
        player.perform(parse(action))
        player.await_decision()


def places(driver):
    return {str(t.move.action): tuple(t.rect) for t in driver.scene(BattleScene).orders.tray.tiles}


@pytest.mark.parametrize("hands", [None, Keyboard, Gamepad])
def test_buttons_keep_their_places_and_a_second_click_takes_one_back(driver, hands):
    driver = hands(driver.client) if hands else driver
    position = table(
        WOLF, REEL, LID, ally(), action="wolf", allies="dog", hand="reel lid", source=1
    )
    player, first = begin(driver, position), places(driver)
    do(player, "play reel", "play lid dog", "use sword 1")
    later = places(driver)
    assert first.items() < later.items()
    player.take_back(parse("play reel"))
    assert player.match.log == ["play lid dog", "use sword 1"] and not player.match.assisted
    assert places(driver) == later and faults(driver) == []


def test_a_choice_that_cut_the_deck_stands_and_says_why(driver):
    dice = tool("dice", "{ cut = 1, then = { attack = 1 } }")
    player = begin(driver, table(WOLF, dice, action="wolf", items="dice"))
    do(player, "use dice 1")
    player.take_back(parse("use dice 1"))
    assert player.match.log == ["use dice 1"] and "showed" in driver.client.toast.sentence


def test_no_battle_of_a_recorded_campaign_needs_a_second_page():
    kind = dict[str, list[campaigns.Recording]]
    recordings = next(iter(msgspec.json.decode(campaigns.FILE.read_bytes(), type=kind).values()))
    campaign, pages = campaigns.gentlest(), []
    for recording in recordings:
        match = spellsaga.start(campaign.next_deck(), recording.seed)
        for action in map(parse, recording.actions.split(";")):
            if action == FIGHT:
                seating = Seating(opening(match))
                pages += [
                    seating.seat(offer.move).page for offer in Job(offers(match, {})).result()
                ]
            match.apply(action)
        campaign = campaign.after(outcome(match))
    assert len(pages) > 100 and set(pages) == {0}


def test_a_home_made_crowd_takes_pages_and_loses_no_button(driver):
    songs = "reel " + " ".join(f"reel-{n}" for n in range(2, 26))
    begin(driver, table(WOLF, f"{REEL}, copies = 25", action="wolf", hand=songs))
    first = set(places(driver))
    assert faults(driver) == []
    driver.press("More")
    assert len(first | set(places(driver))) == 26


class _Plates(Canvas):
    """Notes where a tip's parchment goes."""

    plates = ()

    def skin(self, skin, rect, *rest):
        _Plates.plates = (pygame.FRect([side * self.zoom for side in rect]),)

    @property
    def lens(self):
        return _Plates(self.surface, self.text_size)


@pytest.mark.parametrize("size", [next(iter(TextSize)), list(TextSize)[-1]])
def test_the_crowded_battle_has_one_page_and_no_tip_covers_the_forecast(driver, size):
    driver.client.change(text_size=size)
    open_map(driver.client, crowded(in_battle=True))
    scene = SpellPlayer(driver).board
    assert "More" not in {each.name for each in scene.controls.widgets}
    assert all(heading._name for heading in scene.orders.tray.headings)
    assert len(places(driver)) == 14 and faults(driver) == []
    page, tips = _Plates(driver.client.window.canvas.surface), 0
    page.text_size = driver.client.text_size
    for spot in scene.spots():
        scene.controller.pointer = scene.aim(spot)
        if tip := pointing.tip(scene):
            tip.draw(page, scene.spared)
            tips += 1
            tiles = [tile.rect for tile in scene.orders.tray.tiles]
            assert spot.rect not in tiles or _Plates.plates[0].collidelist(tiles) < 0, spot
            assert not _Plates.plates[0].colliderect(scene.orders.plaque.rect), spot
    assert tips > 25


def test_a_lethal_fight_is_asked_about_only_while_something_could_prevent_it(driver):
    player = begin(driver, table(WOLF, LID, action="wolf", items="sword lid", armor=2))
    driver.press("fight")
    assert "This prevents it: Use (Lid)." in driver.scene(Confirm)._question
    driver.press("Go back")
    SpellPlayer(driver)
    do(player, "use sword 1")
    driver.press("fight")
    assert player.match.log[:2] == ["use sword 1", "fight"]


@pytest.mark.parametrize("hands", [None, Gamepad])
def test_a_place_is_laid_on_the_map_and_the_battle_goes_on(driver, hands):
    driver = hands(driver.client) if hands else driver
    player = begin(driver, table(WOLF, MOOR, action="wolf", hand="moor", source=1))
    battle = player.board
    driver.press("Hand")
    driver.click(battle.controller.popup.controls["moor"].rect.center)
    player.await_decision()
    assert len(driver.scene(MapScene).controller.marks) == 3
    driver.key(pygame.K_ESCAPE)
    driver.until(lambda: driver.shows(BattleScene) and battle.is_live, "the battle")
    assert player.match.log == []
    do(player, "play moor ford")
    assert player.board is battle and "moor" in player.view.state.places


def test_a_prize_that_lays_a_place_asks_on_the_map(driver):
    wolf = enemy(text='prize = { play = { pile = "hand", type = "place" } }')
    player = begin(driver, table(wolf, MOOR, action="wolf", hand="moor", source=1))
    do(player, "use sword 1", "fight")
    assert len(driver.scene(MapScene).controller.marks) == 3
    do(player, "choose ford")
    assert {"moor", "wolf"} <= {*player.view.state.places, *player.view.state.hand}


def test_a_skirmish_is_shown_without_a_click_and_undo_passes_over_it(driver):
    might = charm('{ change = "attack", by = 1 }')
    position = morning(enemy(), might, items="charm sword", top="dust-20 wolf", source=1)
    player = begin(driver, position)
    do(player, "move ford")
    before = player.match.state
    driver.client.set_speed(Speed.FAST)
    driver.frame_seconds = 0.2
    player.perform(parse("source 1"))
    driver.until(lambda: driver.shows(BattleScene), "the skirmish")
    assert player.presenter.is_skirmish
    player.await_decision()
    after = player.match.state
    assert driver.shows(MapScene) and "wolf" in after.hand and "fight" in player.match.log
    driver.press("Undo")
    assert player.match.state == before
    driver.press("Redo")
    assert player.match.state == after


def test_a_fight_waits_for_a_long_search_while_the_frames_go_on(driver, monkeypatch):
    for name in ("_SLICE", "_URGENT_SLICE", "_STEPS_AT_A_CLICK"):
        monkeypatch.setattr(orders, name, 0)
    player = begin(driver, table(WOLF, LID, action="wolf", items="sword lid", armor=2))
    driver.press("fight")
    assert player.board.orders.is_fight_due and faults(driver) == []
    driver.until(lambda: driver.shows(Confirm), "the question")
    assert player.match.log == []


def test_a_place_in_a_popup_is_blank_only_until_its_picture_is_read(driver):
    player = begin(driver, table(WOLF, MOOR, action="wolf", hand="moor", source=1))
    player.board.controls["Hand"].activate()
    popup = player.board.controller.popup
    assert popup.controls["moor"].is_blank
    popup._reading.result()
    driver.client.draw()
    assert not (popup.is_loading or popup.controls["moor"].is_blank)


def test_a_replay_plays_through_a_skirmish(driver):
    might = charm('{ change = "attack", by = 1 }')
    position = morning(enemy(), might, items="charm sword", top="dust-20 wolf", source=1)
    position.state.turn = 2
    match = Match(position.engine, position.state, [Seat("Player")], 0)
    for action in ("move ford", "source 1", "fight"):
        match.apply(parse(action))
    log = list(match.log)
    match.resign(0)
    driver.client.set_speed(Speed.FAST)
    driver.frame_seconds = 0.2
    open_map(driver.client, match)
    presenter = driver.scene(MapScene).presenter
    driver.until(lambda: driver.shows(BattleScene), "the skirmish")
    assert presenter.is_skirmish
    driver.until(lambda: "wolf" in presenter.view.state.hand, "its trophy")
    driver.until(lambda: not driver.shows(BattleScene), "the map")
    assert presenter.session.match.log == log


def test_a_click_on_buttons_that_are_behind_acts_on_the_new_ones(driver, monkeypatch):
    monkeypatch.setattr(orders, "_SLICE", 0)
    player = begin(driver, table(WOLF, action="wolf"))
    driver.client.set_speed(Speed.FAST)
    driver.press("use sword 1")
    driver.until(lambda: player.board.is_live, "the next decision")
    assert player.board.orders.is_behind
    driver.press("use sword 1")
    assert player.match.log == []


@pytest.mark.parametrize("top", [110, 150, 260])
def test_a_lone_enemys_move_is_announced_clear_of_it(top):
    (slot,) = slots(1, -1)
    body = pygame.FRect(slot.x - 140, top, 280, 430 - top)
    plate = intents.place(slot, body, 220)
    assert not plate.colliderect(body) and plate.top > 72
