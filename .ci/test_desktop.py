# ruff: noqa: ANN001, ANN002, ANN201
"""A real window under a real window manager, clicked by the X server's own pointer."""

import subprocess

import pygame
import pytest

from game.drive.driver import Driver, at_the_menu
from game.profile.settings import Speed
from game.scenes.menu.options import Options
from tests.faults.processes import eventually
from tests.faults.screens import CLICKS


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True)


class RealHands(Driver):
    def frame(self, until=None):
        events = pygame.event.get()
        self.client.frame(events, self.frame_seconds)
        return any(event.type == until for event in events)

    def click(self, at, button=pygame.BUTTON_LEFT):
        x, y = self.client.window.canvas.to_pixels(at)
        xdotool("getactivewindow", "mousemove", "--window", "%1", x, y, "click", button)
        eventually(lambda: self.frame(pygame.MOUSEBUTTONUP), "the click")

    def toggle_fullscreen(self, size):
        xdotool("key", "F11")
        eventually(lambda: self.frame(pygame.KEYUP), "the key")
        eventually(lambda: self.frame() or self.client.window.canvas.size == size, f"{size}")


@pytest.mark.parametrize("toggles", [10, 11])
@pytest.mark.parametrize("click", CLICKS)
def test_after_many_fullscreen_toggles_a_click_hits_the_card_under_it(home, click, toggles):
    with at_the_menu(home, (1024, 600)) as driver:
        driver.client.set_speed(Speed.INSTANT)
        hands, sizes = (
            RealHands(driver.client),
            [pygame.display.get_desktop_sizes()[0], (1024, 600)],
        )
        click(hands, lambda: [hands.toggle_fullscreen(sizes[n % 2]) for n in range(toggles)])


def test_the_first_click_counts_after_minimising_in_mid_drag(home):
    with at_the_menu(home, (1024, 600)) as driver:
        hands, window = RealHands(driver.client), xdotool("getactivewindow").strip()
        xdotool("mousemove", "--window", window, 5, 5, "mousedown", 1)
        eventually(lambda: hands.frame(pygame.MOUSEBUTTONDOWN), "the press")
        xdotool("windowminimize", "--sync", window, "mouseup", 1)
        eventually(lambda: hands.frame(pygame.WINDOWMINIMIZED), "sleep")
        xdotool("windowactivate", "--sync", window)
        eventually(lambda: hands.frame(pygame.WINDOWFOCUSGAINED), "waking")
        hands.press("Settings")
        assert hands.shows(Options)


def test_a_window_that_the_desktop_minimises_sleeps_until_it_is_brought_back(home):
    with at_the_menu(home, (1024, 600)) as driver:
        window = xdotool("getactivewindow").strip()
        xdotool("windowminimize", window)
        eventually(lambda: driver.frame() or not driver.client.wants_frame(), "sleep")
        xdotool("windowactivate", window)
        eventually(lambda: driver.frame() or driver.client.wants_frame(), "waking")
