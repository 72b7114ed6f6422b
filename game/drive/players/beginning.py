"""Answers what is asked between a screen's button and a Spell Saga game."""

from game.drive.driver import Driver
from game.scenes.spellsaga.kits import KitChoice


def begin(driver: Driver, button: str = "Begin") -> None:
    """With the kit that is offered first, if the deck has any."""
    driver.press(button)
    if driver.shows(KitChoice):
        driver.press("Set out")
