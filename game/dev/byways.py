"""Ways from the menu into the screens that random input seldom finds."""

from collections.abc import Callable

from game.drive.driver import Driver
from game.drive.players.saga import SagaPlayer
from game.drive.stages import eve_of_a_blunder
from game.profile.puzzles.progress import Mistake
from game.saga.actions import Play
from game.saga.pieces import Knight
from game.scenes.saga.coach.second_chance import SecondChance
from game.scenes.saga.puzzles.tables import MistakeTable
from game.scenes.saga.table.scene import open_table

Byway = Callable[[Driver], None]

_BLUNDER = Play(Knight.G1, None)


def _pressing(*buttons: str) -> Byway:
    def press(driver: Driver) -> None:
        for button in buttons:
            driver.press(button)

    return press


def _blunder(driver: Driver) -> None:
    open_table(driver.client, eve_of_a_blunder())
    player = SagaPlayer(driver)
    player.await_turn()
    player.perform(_BLUNDER)
    driver.until(lambda: driver.shows(SecondChance), "the coach's word")


def _kept_mistake(driver: Driver) -> None:
    match = eve_of_a_blunder()
    mistake = Mistake(match.state, tuple(seat.name for seat in match.seats), str(_BLUNDER))
    driver.client.stack.push(MistakeTable(driver.client, mistake))


BYWAYS: dict[str, Byway] = {
    "menu.StatisticsScene": _pressing("Statistics"),
    "saga.LadderScene": _pressing("Ladder"),
    "saga.MistakeTable": _kept_mistake,
    "saga.PuzzlesScene": _pressing("Puzzles"),
    "saga.SecondChance": _blunder,
    "spellsaga.Album": _pressing("Spell Saga: Campaign", "Gallery"),
    "spellsaga.CampaignScene": _pressing("Spell Saga: Campaign"),
    "spellsaga.DailyScene": _pressing("Spell Saga: Tale of the day"),
    "spellsaga.Remaining": _pressing("Spell Saga: Campaign", "To find"),
}
