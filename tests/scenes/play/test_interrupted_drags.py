"""A press whose release never comes, or comes too late."""

import pygame
import pytest

from game.drive.players.spellsaga import SpellPlayer
from game.drive.stages import thrown_game
from game.match.match import Match, Seat
from game.saga.actions import parse_action
from game.saga.pieces import Knight
from game.scenes.menu.dialog import Dialog
from game.scenes.menu.opening import open_match
from game.scenes.saga.review.graph import PLOT
from game.scenes.spellsaga.map.scene import open_map
from tests import spell_tables, tables
from tests.scenes.play.test_replays import lost_story
from tests.scenes.saga.test_hints_and_review import open_review


def button(driver, kind, at):
    driver.post(kind, pos=at, button=pygame.BUTTON_LEFT)
    driver.frame()


def hold(driver, start, end):
    driver.hover(start)
    button(driver, pygame.MOUSEBUTTONDOWN, start)
    driver.hover(end)


def minimise(driver):
    for kind in (pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
        driver.post(kind)


def leave(driver):
    driver.post(pygame.WINDOWFOCUSLOST)


def cover(driver):
    driver.client.stack.push(Dialog(driver.client, "", 200, 200))
    driver.client.stack.pop()


def move_unpressed(driver):
    driver.post(pygame.MOUSEMOTION, pos=(1, 1), buttons=(0, 0, 0))


def steer(driver):
    driver.key(pygame.K_TAB)


@pytest.fixture(params=[minimise, leave, cover, move_unpressed, steer])
def interrupt(request, driver):
    def and_release(at):
        request.param(driver)
        driver.wait(0.1)
        driver.hover(at)
        button(driver, pygame.MOUSEBUTTONUP, at)

    return and_release


def test_a_knight_and_a_card_go_back_unplayed(driver, sit, interrupt):
    player = sit(tables.table("r1 g2 g3", "b1 b2", troops=[(0, "r1")]))
    troop = player.destination(parse_action("play g2 t1"))
    hold(driver, player.in_hand(Knight.G2), troop)
    assert player.table.controller.picked
    interrupt(troop)
    assert (player.match.log, player.table.controller.picked) == ([], None)

    game = spell_tables.table("moor place: cost = 1", hand="moor", source=1)
    game.state.turn = 2  # so that no story page opens
    open_map(driver.client, match := Match(game.engine, game.state, [Seat("Player")], 0))
    player = SpellPlayer(driver)
    player.await_decision()
    controller, gap = player.board.controller, player.board.animator.layout.country.gaps["ford"]
    hold(driver, controller.rect_of("moor").center, gap)
    assert controller.dragging
    interrupt(gap)
    assert (match.log, controller.dragging, controller.picked) == ([], False, None)


def test_a_slider_stays_and_a_button_is_not_clicked(driver, interrupt):
    driver.press("Settings")
    controls = driver.client.stack.top.controls
    track, large = controls["Effects"].track, controls["Large"].rect.center
    hold(driver, track.midleft, track.center)
    interrupt(track.midright)
    assert driver.client.settings.volume == 0.5
    before = driver.client.settings
    hold(driver, large, large)
    interrupt(large)
    assert driver.client.settings == before


@pytest.mark.parametrize(
    "game", [thrown_game, lambda: lost_story("prelude")], ids=["saga", "spell"]
)
def test_the_replay_bar_is_let_go(driver, game):
    open_match(driver.client, game())
    scene = driver.client.stack.top
    track, replay = scene.controls["Moves"].track, scene.session.replay
    hold(driver, track.center, track.midleft)
    minimise(driver)
    driver.hover(track.midright)
    assert replay.position == 0
    driver.key(pygame.K_SPACE)
    driver.until(lambda: replay.position, "the next move")


def test_the_reviews_graph_is_let_go(driver):
    scene = open_review(driver, thrown_game())
    driver.until(lambda: scene.review.is_done, "the review")
    hold(driver, PLOT.center, (PLOT.right - 1, PLOT.centery))
    chosen = scene.chosen
    minimise(driver)
    driver.hover(PLOT.midleft)
    assert scene.chosen == chosen > 0


def test_a_knight_that_was_picked_by_a_click_stays_picked(driver, sit):
    player = sit(tables.table("r1 g2 g3", "b1 b2"))
    driver.click(player.in_hand(Knight.G2))
    minimise(driver)
    driver.frame()
    assert player.table.controller.picked


@pytest.mark.parametrize("then", ["click", "drag", "the old release"])
def test_a_press_that_sdl_drops_after_a_lost_release_is_put_back(driver, monkeypatch, then):
    down = {"SDL": True, "desktop": True}
    monkeypatch.setattr(
        pygame.mouse, "get_pressed", lambda desktop=False: [down["desktop" if desktop else "SDL"]]
    )
    driver.press("Settings")
    track = driver.client.stack.top.controls["Effects"].track
    hold(driver, track.midleft, track.center)
    minimise(driver)
    driver.frame()
    down["desktop"] = then == "the old release"
    driver.post(pygame.MOUSEMOTION, pos=track.midleft, rel=(0, 0), buttons=(1, 0, 0))
    driver.frame()
    assert driver.client.settings.volume == 0.5
    if then == "drag":
        down["desktop"] = True
        driver.post(pygame.MOUSEMOTION, pos=(track.right + 99, 0), rel=(199, -track.centery))
        driver.frame()
        assert driver.client.settings.volume == 1
    else:
        down.update(SDL=False, desktop=False)
        button(driver, pygame.MOUSEBUTTONUP, track.midleft)
        assert driver.client.settings.volume == (0 if then == "click" else 0.5)


def test_a_held_gamepad_button_stops_when_the_window_is_minimised(driver):
    driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    driver.frame()
    assert driver.client.devices.is_held
    minimise(driver)
    driver.frame()
    assert not driver.client.devices.is_held
