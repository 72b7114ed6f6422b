"""The window leaves the input method and the screen saver alone, unless it needs them."""

import pygame
import pytest

from game.drive.driver import at_the_menu
from game.scenes.menu.naming import Naming
from game.ui.input import devices
from game.ui.input.inputs import Command, Typed


@pytest.fixture
def switches(monkeypatch):
    made = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: made.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: made.append("off"))
    return made


@pytest.fixture
def hands(home, switches):
    with at_the_menu(home, (800, 450)) as driver:
        yield driver


def test_text_input_is_on_only_while_a_field_has_the_focus(hands, switches):
    assert switches == ["off"]
    hands.client.stack.push(Naming(hands.client, "Name it", "Done", "", print))
    hands.wait(0.1)
    assert switches == ["off", "on"]
    hands.click((5, 5))
    hands.press("Name")
    hands.press("Go back")
    assert switches == ["off", "on", "off", "on", "off"]


def test_without_it_a_key_still_gives_its_digit_or_letter(hands):
    def meaning(key, scancode, is_typing=False):
        event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
        return hands.client.devices.read(event, is_typing=is_typing)

    assert meaning(pygame.K_2, pygame.KSCAN_2) == Typed("2")
    assert meaning(pygame.K_KP2, pygame.KSCAN_KP_2) == Typed("2")
    assert meaning(ord("é"), pygame.KSCAN_2) == Typed("2")  # French
    assert meaning(pygame.K_x, pygame.KSCAN_X) == Typed("X")
    assert meaning(pygame.K_h, pygame.KSCAN_H) is Command.HINT
    assert meaning(pygame.K_2, pygame.KSCAN_2, is_typing=True) is None, "or a field gets it twice"


@pytest.mark.parametrize("is_recent", [True, False])
def test_the_screen_saver_runs_unless_a_gamepad_is_in_use(hands, monkeypatch, is_recent):
    assert pygame.display.get_allow_screensaver()
    monkeypatch.setattr(devices, "_PAD_SECONDS", 300 * is_recent)
    hands.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    hands.frame()
    hands.client.tick()
    assert pygame.display.get_allow_screensaver() is not is_recent
