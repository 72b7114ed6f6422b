"""Plays a puzzle as a person does."""

from ai.limit import Budget, Limit
from game.content.puzzles import line
from game.drive.driver import Driver
from game.drive.players.saga import SagaPlayer
from game.opponents.saga.proof.judge import verdict
from game.opponents.saga.proof.turns import Turn, after, whole_turns
from game.profile.puzzles.trial import Outcome
from game.scenes.saga.puzzles.tables import PuzzleTable
from game.scenes.saga.puzzles.trial_table import TrialTable


def play_turn(driver: Driver, turn: Turn) -> None:
    """And waits for the answer. An `end` with no alternative makes itself."""
    player = SagaPlayer(driver)
    table, done = player.table, len(player.match.log)
    assert isinstance(table, TrialTable)
    for index, action in enumerate(turn):
        driver.until(lambda: table.is_settled, "the player's turn")
        driver.frame()
        if len(player.match.log) == done + index:
            player.perform(action)
    driver.until(lambda: table.is_settled, "the answer")
    driver.frame()


def blunder(driver: Driver) -> None:
    solving = driver.scene(PuzzleTable).solving
    goal = after(solving.start, line(solving.puzzle.solution))
    play_turn(driver, next(turn for turn, end in whole_turns(solving.start) if end != goal))


def solve(driver: Driver) -> None:
    solving = driver.scene(PuzzleTable).solving
    play_turn(driver, line(solving.puzzle.solution))
    while solving.outcome is Outcome.OPEN:
        state, turns = solving.match.state, max(1, 2 * solving.turns_left)
        play_turn(driver, verdict(state, solving.seat, turns, Budget(Limit())).turn)
