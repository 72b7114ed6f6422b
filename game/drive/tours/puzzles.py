"""Fails a puzzle and solves it, with posted input."""

from collections.abc import Callable, Sequence

from game.content.puzzles import puzzles
from game.drive.driver import expect
from game.drive.players.puzzles import blunder, solve
from game.drive.tours.tour import CORNER, Tour
from game.profile.puzzles.trial import Outcome
from game.profile.settings import Speed
from game.scenes.saga.puzzles.tables import PuzzleTable, open_puzzle


class PuzzleTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return (self._puzzle,)

    def _puzzle(self) -> None:
        """a wrong turn in a puzzle is refuted, and the right one solves it"""
        driver, client = self._driver, self._driver.client
        client.set_speed(Speed.INSTANT)
        driver.press("Puzzles")
        open_puzzle(client, next(each for each in puzzles() if each.turns == 2))
        table = driver.scene(PuzzleTable)
        driver.until(lambda: not client.is_speaking, "the end of the notices")
        driver.hover(CORNER)
        self._shoot("saga-puzzle")
        blunder(driver)
        expect(table.page.outcome is Outcome.FAILED, "a wrong turn should be refuted")
        driver.hover(CORNER)
        self._shoot("saga-puzzle-refuted")
        driver.press("Proceed")
        solve(driver)
        expect(table.page.outcome is Outcome.SOLVED, "the solution should solve it")
        driver.press("All puzzles")
        attempts = client.storage.puzzles.content.attempts
        expect([each.solved for each in attempts] == [False], "only the first try should count")
        driver.hover(CORNER)
        self._shoot("saga-puzzles")
        driver.press("Back")
