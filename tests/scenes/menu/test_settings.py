import pygame
import pytest

from game.drive.driver import at_the_menu
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table
from game.drive.steering import Keyboard
from game.profile.settings import Settings, Speed, TextSize, decode_settings
from game.profile.storage import Storage
from game.saga.actions import parse_action
from game.scenes.menu.opening import open_match
from game.scenes.menu.options import Options
from game.scenes.spellsaga.cards.sheet import Sheet
from game.ui.drawing.canvas import Canvas
from game.ui.input.inputs import Command
from game.ui.input.keys import USUAL, Keymap
from game.ui.scene import Pace
from saves.errors import DamagedSaveError


def bind(driver, command, key, modifiers=0):
    driver.press(f"Key for {command}")
    driver.key(key, modifiers)


def test_every_setting_is_kept_between_runs(home):
    with at_the_menu(home, (1280, 720)) as driver:
        for name in (
            "Settings",
            "Effects",
            "Music",
            "Fast",
            "Reduced",
            "Large",
            "Scenes",
            "Explain",
        ):
            driver.press(name)
        bind(driver, "undo", pygame.K_b, pygame.KMOD_CTRL)
        driver.press("Fullscreen")
    later = Storage(home)
    later.close()
    keys = {"undo": "Ctrl+B"}
    assert later.settings == Settings(Speed.FAST, True, 0.5, 0.5, True, TextSize.LARGE, keys)


def test_a_bound_key_works_in_place_of_the_old_one(driver):
    driver.press("Settings")
    bind(driver, "undo", pygame.K_x)
    open_match(driver.client, crowded_table([None] * 4))
    player = SagaPlayer(driver)
    player.await_turn()
    player.perform(parse_action("play b3 new"))
    driver.key(pygame.K_u)
    assert player.match.log
    driver.key(pygame.K_x)
    assert player.match.log == []


def test_a_key_that_is_taken_is_exchanged_and_esc_binds_nothing(driver):
    driver.press("Settings")
    bind(driver, "hint", pygame.K_u)
    assert driver.client.settings.keys == {"hint": "U", "undo": "H"}
    driver.press("Key for redo")
    driver.key(pygame.K_LSHIFT, pygame.KMOD_LSHIFT)
    driver.key(pygame.K_ESCAPE)
    assert driver.shows(Options) and "redo" not in driver.client.settings.keys
    driver.press("Usual keys")
    assert driver.client.settings.keys == {}


def test_no_binding_takes_the_arrows_enter_or_esc_out_of_use():
    keymap = Keymap(dict(zip(USUAL, "ABCDEFGHIJKLMNOP", strict=True)) | {"of a later release": "Q"})
    assert [keymap.command(key) for key in ("A", "Up", "Return", "Escape", "Q")] == [
        *(Command.UP, Command.UP, Command.CONFIRM, Command.BACK, None)
    ]


def test_a_letter_that_is_bound_is_only_a_letter_in_a_field(driver):
    driver.client.change(keys={"down": "S"})
    hands = Keyboard(driver.client)
    hands.press("Custom game")
    field = driver.client.stack.top.controls["Name 1"]
    hands.hover(field.rect.center)
    driver.key(pygame.K_s)
    driver.write("s")
    assert (field.value, driver.client.stack.focus.name) == ("s", "Name 1")


def test_a_player_who_had_muted_the_game_gets_no_music():
    assert decode_settings({"volume": 0.0}, "it").music == 0
    assert decode_settings({"volume": 0.0, "music": 0.5}, "it").music == 0.5


@pytest.mark.parametrize("junk", [{"keys": {"up": "\0"}}, {"music": 2}, {"text_size": "huge"}])
def test_a_setting_out_of_range_is_damage(junk):
    with pytest.raises(DamagedSaveError):
        decode_settings(junk, "it")


@pytest.mark.parametrize("in_battle", [False, True])
def test_with_reduced_motion_the_scenery_stands_still(driver, in_battle):
    def moves():
        driver.wait(0.6)
        before = driver.client.window.canvas.surface.copy()
        driver.wait(0.3)
        return before.get_buffer().raw != driver.client.window.canvas.surface.get_buffer().raw

    if in_battle:
        open_match(driver.client, crowded(in_battle=True))
        SpellPlayer(driver)
    assert moves()
    driver.client.change(reduced_motion=True)
    assert not moves() and driver.client.pace is Pace.STILL


def test_a_card_is_shown_larger_and_whole_at_the_largest_text(driver):
    view, areas = crowded().view(0), []
    for size in (1, 1.3):
        canvas = Canvas(pygame.Surface((1380, 720), pygame.SRCALPHA))
        canvas.text_size = size
        Sheet(pygame.FRect(1190, 600, 82, 112), view, "salt-well").draw(canvas)
        areas.append(canvas.surface.get_bounding_rect(250))
        assert pygame.Rect(50, 1, 1280, 718).contains(areas[-1])
    assert areas[1].w / areas[0].w == pytest.approx(1.3, abs=0.02)
