"""The dummy display's part. `.ci/test_desktop.py` repeats it with a real window and pointer."""

import pygame
import pytest

from tests.faults.screens import CLICKS, SIZES, check_on_screen


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_at_any_size_every_control_shows_and_a_click_hits_the_card_under_it(driver, size):
    driver.client.window.resize(size)
    check_on_screen(driver)
    for click in CLICKS:
        click(driver, lambda: None)
    assert driver.client.window.canvas.size == size


@pytest.mark.parametrize("click", CLICKS)
def test_after_ten_fullscreen_toggles_a_click_hits_the_card_under_it(driver, click):
    def toggle():
        for size in [pygame.display.get_desktop_sizes()[0], (1280, 720)] * 5:
            driver.post(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
            driver.frame()
            assert driver.client.window.canvas.size == size

    click(driver, toggle)
