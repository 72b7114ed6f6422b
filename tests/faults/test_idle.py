"""The real loop, on a made-up clock: it counts frames and naps, and measures no time."""

from collections import Counter

import pygame
import pytest

from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table
from game.scenes.menu.opening import open_match
from game.ui.theme import DOZE_SECONDS

SCREENS = {
    "menu": lambda: None,
    "table": crowded_table,
    "map": crowded,
    "battle": lambda: crowded(in_battle=True),
}


def show(driver, screen):
    if match := SCREENS[screen]():
        open_match(driver.client, match)
    driver.frame_seconds = 0.2
    driver.wait(10)  # until the fades and notices have gone, and the coins lie still


def spend_a_second(client, *events):
    """Runs the loop with only these events, and counts what it does."""
    done, waiting = Counter(), list(events)

    def spend(ms, on):
        assert ms > 0, "the loop would spin"
        done.update({on: 1, "ms": ms})
        if done["ms"] >= 1000:
            raise TimeoutError
        return ms

    class Clock:
        def tick(self, rate):
            return spend(1000 / rate, "ticks")

    def wait(ms):
        spend(ms, "naps")
        return waiting.pop(0) if waiting else pygame.Event(pygame.NOEVENT)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(TimeoutError):  # noqa: PT012
        patch.setattr(pygame, "Clock", Clock)
        patch.setattr(pygame.event, "wait", wait)
        patch.setattr(pygame.event, "get", lambda: [waiting.pop(0)] if waiting else [])
        patch.setattr(client.stack, "draw", lambda _: done.update(["frames"]))
        client.run()
    return done


@pytest.mark.parametrize(
    ("screen", "most"), [("table", 0), ("map", 0), ("menu", 30), ("battle", 30)]
)
def test_an_idle_window_draws_only_what_its_scenery_needs_and_a_minimised_one_nothing(
    driver, screen, most
):
    show(driver, screen)
    assert spend_a_second(driver.client)["frames"] <= most
    minimised = spend_a_second(driver.client, pygame.Event(pygame.WINDOWMINIMIZED))
    assert minimised["frames"] == 0 and minimised["ticks"] <= 1 and minimised["naps"] <= 10
    assert spend_a_second(driver.client, pygame.Event(pygame.WINDOWRESTORED))["frames"] > 0


@pytest.mark.parametrize("screen", ["menu", "battle"])
def test_scenery_stops_when_nobody_is_there_and_wakes_with_the_pointer(driver, screen):
    show(driver, screen)
    driver.frame_seconds = 2
    driver.wait(DOZE_SECONDS)
    assert spend_a_second(driver.client)["frames"] == 0
    driver.hover((1270, 10))
    assert spend_a_second(driver.client)["frames"] > 20
