"""A click on a card of each screen that has cards. Each checks that the right card answered."""

from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table
from game.saga.actions import parse_action
from game.scenes.menu.opening import open_match
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import MapScene
from game.spellsaga.rules.actions import Verb

SIZES = [(1024, 600), (1280, 720), (1920, 1080), (2560, 1080), (3840, 2160)]


def check_on_screen(driver, cards=()):
    canvas = driver.client.window.canvas
    window = canvas.surface.get_rect().inflate(2, 2)
    rects = [widget.rect for widget in driver.client.stack.top.controls.widgets]
    corners = [corner for rect in rects for corner in (rect.topleft, rect.bottomright)]
    points = map(canvas.to_pixels, [*corners, *(card.center for card in cards)])
    assert rects and [point for point in points if not window.collidepoint(point)] == []


def click_on_the_table(driver, change_window):
    open_match(driver.client, crowded_table([None] * 4))
    player = SagaPlayer(driver)
    player.await_turn()
    change_window()
    check_on_screen(driver, [slot.pose.rect for slot in player.layout.slots])
    player.perform(parse_action("play b3 new"))


def click_on_the_map(driver, change_window):
    open_match(driver.client, crowded())
    player = SpellPlayer(driver)
    change_window()
    scene = driver.scene(MapScene)
    check_on_screen(driver, [piece.rect for piece in scene.pieces()])
    player.perform([each for each in scene.controller.legal if each.verb is Verb.PLAY][-1])


def click_in_a_battle(driver, change_window):
    open_match(driver.client, crowded(in_battle=True))
    player = SpellPlayer(driver)
    change_window()
    scene = driver.scene(BattleScene)
    check_on_screen(driver, [piece.rect for piece in scene.pieces()])
    player.perform(next(each for each in scene.controller.legal if each.verb is Verb.USE))


CLICKS = [click_on_the_table, click_on_the_map, click_in_a_battle]
