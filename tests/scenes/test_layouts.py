"""Shortcuts under other keyboard layouts."""

import pygame
import pytest

from game.saga.actions import parse_action
from game.scenes.menu.naming import Naming
from game.ui.input import keys
from game.ui.input.inputs import Command
from tests.tables import table


def strike(driver, letter, place, modifiers=0):
    """The key that types this letter, where a US keyboard has `place`."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=ord(letter), scancode=scancode, mod=modifiers)
    driver.frame()


def meaning(driver, letter, place):
    keymap = driver.client.devices.keymap
    return keymap.command(keymap.chord(ord(letter), getattr(pygame, f"KSCAN_{place}"), 0))


@pytest.mark.parametrize(
    ("letter", "place", "modifiers"),
    [
        pytest.param("\u0433", "U", 0, id="russian"),
        pytest.param("я", "Z", pygame.KMOD_CTRL, id="russian-ctrl"),
        pytest.param("θ", "U", 0, id="greek"),
        pytest.param("ع", "U", 0, id="arabic"),
        pytest.param("\u0e35", "U", 0, id="thai-vowel"),
        pytest.param("z", "W", pygame.KMOD_CTRL, id="french"),
    ],
)
def test_undo_works_under_any_layout(driver, sit, letter, place, modifiers):
    player = sit(table("r1 r2 r3", "b1", idle="g1", fame=(4, 0)))
    player.perform(parse_action("play r1 new"))
    strike(driver, letter, place, modifiers)
    assert player.match.log == []


def test_a_latin_layout_goes_by_its_own_letters(driver):
    assert meaning(driver, "u", "F") is Command.UNDO  # Dvorak
    assert meaning(driver, "g", "U") is None
    assert meaning(driver, "è", "T") is None  # bépo


def test_punctuation_in_a_letters_place_is_that_letter_only_without_latin(driver, monkeypatch):
    driver.client.change(keys={"hint": "Q"})
    assert meaning(driver, ";", "Q") is None
    monkeypatch.setattr(keys, "_layout_is_latin", lambda: False)
    assert meaning(driver, ";", "Q") is Command.HINT


def test_a_key_that_is_bound_under_russian_has_its_latin_name(driver):
    driver.press("Settings")
    driver.press("Key for hint")
    strike(driver, "\u0433", "U")
    assert driver.client.settings.keys == {"hint": "U", "undo": "H"}


def test_a_key_that_is_stored_by_its_cyrillic_name_works_and_can_be_exchanged(driver):
    driver.client.change(keys={"hint": "к"})
    assert meaning(driver, "к", "R") is Command.HINT
    driver.press("Settings")
    driver.press("Key for tracker")
    strike(driver, "к", "R")
    assert meaning(driver, "к", "R") is Command.TRACKER
    assert meaning(driver, "\u0435", "T") is Command.HINT


def test_a_name_is_typed_in_cyrillic_and_sets_off_no_shortcut(driver):
    driver.client.change(keys={"back": "Z"})
    driver.client.stack.push(Naming(driver.client, "Name it", "Done", "", print))
    strike(driver, "я", "Z")
    driver.write("я")
    assert driver.scene(Naming).field.value == "я"


def test_a_held_key_stops_though_the_layout_has_changed(driver):
    driver.client.change(keys={"down": "S"})
    driver.post(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, mod=0)
    driver.frame()
    assert driver.client.devices.is_held
    driver.post(pygame.KEYUP, key=pygame.K_s, scancode=pygame.KSCAN_S, mod=0)
    driver.frame()
    assert not driver.client.devices.is_held
