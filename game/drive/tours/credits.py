"""Reads the credits, and a licence to its end."""

from collections.abc import Callable, Sequence

import pygame

from game.drive.driver import expect
from game.drive.tours.tour import CORNER, Tour
from game.scenes.menu.credits import Credits, Licence
from game.scenes.menu.main_menu import MainMenu


class CreditsTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return (self._credits,)

    def _credits(self) -> None:
        """the credits list the libraries, and a licence scrolls to its end"""
        driver = self._driver
        driver.press("Credits")
        driver.hover(CORNER)
        self._shoot("credits")
        names = {widget.name for widget in driver.scene(Credits).controls.widgets}
        expect({"Python", "pygame-ce", "Cinzel"} <= names, "the credits should list the libraries")
        driver.press("pygame-ce")
        self._shoot("licence")
        document = driver.scene(Licence).document
        expect("GNU LESSER" in " ".join(document.shown), "pygame's licence should show")
        driver.drag(document.thumb.center, CORNER)
        expect(document.shown[-1] == document.lines[-1], "its bar should lead to its end")
        driver.key(pygame.K_ESCAPE)
        driver.press("Done")
        driver.scene(MainMenu)
