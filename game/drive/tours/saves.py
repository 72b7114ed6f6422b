"""Plays through the saves screen with posted input, and checks what comes of it."""

from collections.abc import Callable, Sequence

import pygame

from game.drive.driver import expect
from game.drive.players.saga import SagaPlayer
from game.drive.stages import crowded_table
from game.drive.tours.tour import CORNER, Tour
from game.scenes.menu.main_menu import MainMenu
from game.scenes.menu.saved_games import SavedGames
from game.scenes.saga.table.scene import open_table

_NAME = "The siege of Goldhaven"


class SavesTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return (self._named_save,)

    def _named_save(self) -> None:
        """a game is saved under a name, listed, and opened again"""
        driver, match = self._driver, crowded_table()
        open_table(driver.client, match)
        SagaPlayer(driver).await_turn()
        driver.key(pygame.K_ESCAPE)
        driver.press("Save game")
        driver.write(_NAME)
        driver.until(lambda: not driver.client.wants_frame(), "the end of the notices")
        self._shoot("save-name")
        driver.key(pygame.K_RETURN)
        driver.press("Main menu")
        driver.press("Saved games")
        driver.hover(CORNER)
        driver.until(lambda: not driver.client.wants_frame(), "the end of the notices")
        self._shoot("saves")
        titles = [row.title for row in driver.scene(SavedGames).rows]
        expect(_NAME in titles, "the named save should be listed")
        driver.press(f"Open {titles.index(_NAME) + 1}")
        expect(SagaPlayer(driver).match.state == match.state, "the save should open as it was")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
        driver.scene(MainMenu)
