"""Plays rated games with posted input, and checks what they do to the rating."""

from collections.abc import Callable, Sequence

import pygame

from game.drive.driver import expect
from game.drive.players.saga import SagaPlayer
from game.drive.tours.tour import CORNER, Tour
from game.match import saga
from game.opponents.saga.levels import think
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.main_menu import MainMenu
from game.scenes.saga.results import Results


class LadderTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return self._rated_game, self._ladder

    def _rated_game(self) -> None:
        """Play starts a rated game, which is resigned, and its rematch swaps the seats"""
        driver = self._driver
        driver.press("Play")
        player = SagaPlayer(driver)
        player.await_turn()
        player.perform(think(player.table.presenter.view, "greedy").action)
        player.await_turn()
        driver.press("Hint")
        driver.scene(Confirm)
        driver.press("Go back")
        expect(player.match.ticket, "declining the hint should keep the game rated")
        driver.key(pygame.K_ESCAPE)
        driver.press("Resign")
        driver.press("Resign")
        driver.until(lambda: driver.shows(Results), "the results")
        change = driver.scene(Results).change
        expect(change and change.points < 0, "resigning should lower the rating")
        driver.hover(CORNER)
        driver.until(lambda: not driver.client.is_speaking, "a clear view")
        self._shoot("saga-rating")
        driver.press("Rematch")
        is_swapped = SagaPlayer(driver).match.seats == player.match.seats[::-1]
        expect(is_swapped, "a rematch should swap the seats")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")

    def _ladder(self) -> None:
        """the ladder shows the rivals, and any of them can be challenged"""
        driver, rank = self._driver, saga.LADDER.highest
        driver.press("Ladder")
        driver.hover(CORNER)
        driver.until(lambda: not driver.client.wants_frame(), "the end of the notices")
        self._shoot("saga-rivals")
        driver.press(saga.LADDER.name(rank))
        driver.press("Challenge")
        levels = [seat.level for seat in SagaPlayer(driver).match.seats]
        expect(saga.LADDER.level(rank) in levels, "the chosen rival should sit down")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
        driver.scene(MainMenu)
