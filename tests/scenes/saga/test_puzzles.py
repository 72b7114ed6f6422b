"""Puzzles, through the real scenes and the opponents' process."""

from dataclasses import replace

import pytest

from game.content.puzzles import Theme, line, puzzles
from game.drive.players.puzzles import blunder, play_turn, solve
from game.drive.stages import crowded_table, thrown_game
from game.drive.steering import Gamepad, Keyboard
from game.profile.puzzles.progress import Mistake, Progress
from game.profile.puzzles.trial import Outcome
from game.saga.legality import legal_actions
from game.scenes.saga.puzzles.scene import PuzzlesScene
from game.scenes.saga.puzzles.tables import MistakeTable, PuzzleTable, open_puzzle
from game.scenes.saga.puzzles.themes import CAPTIONS
from game.scenes.saga.results import Results
from game.scenes.saga.review.scene import ReviewScene
from game.scenes.saga.table.chronicle import Chronicle
from game.scenes.saga.table.scene import open_table
from tests.proofreader import faults


@pytest.fixture(autouse=True)
def _without_the_chronicle(monkeypatch):
    """The panel covers it, which the proofreader cannot tell."""
    monkeypatch.setattr(Chronicle, "draw", lambda *_: None)


@pytest.mark.parametrize("device", [pytest.param(Keyboard, marks=pytest.mark.slow), Gamepad])
def test_a_puzzle_is_failed_and_solved_with_no_mouse(driver, device):
    hands = device(driver.client)
    hands.press("Puzzles")
    hands.press("Theme last-knight")
    table = hands.scene(PuzzleTable)
    blunder(hands)
    assert table.page.outcome is Outcome.FAILED
    assert driver.client.stack.focus.name == "Proceed"
    hands.press("Proceed")
    solve(hands)
    assert table.page.outcome is Outcome.SOLVED
    hands.press("Proceed")
    following = hands.scene(PuzzleTable).solving.puzzle
    assert following != table.solving.puzzle and following.theme is Theme.LAST_KNIGHT
    hands.press("All puzzles")
    assert hands.shows(PuzzlesScene)


def test_the_first_hint_is_free_and_the_second_marks_the_move(driver):
    driver.press("Puzzles")
    driver.press("Next puzzle")
    table, file = driver.scene(PuzzleTable), driver.client.storage.puzzles
    driver.press("Hint")
    assert table.page.theme and not table.advised and not file.content.attempts
    driver.press("Hint")
    assert table.advised == line(table.solving.puzzle.solution)[0] and file.content.attempts


def test_a_mistake_is_kept_from_the_review_tried_again_and_removed(driver):
    open_table(driver.client, thrown_game())
    driver.press("Proceed")
    driver.until(lambda: driver.shows(Results), "the results")
    driver.press("Review the game")
    review = driver.scene(ReviewScene)
    driver.until(lambda: review.review.is_done, "the review")
    driver.press("Keep")
    driver.client.stack.home()
    driver.frame()
    driver.press("Puzzles")
    driver.press("Position 1")
    table = driver.scene(MistakeTable)
    play_turn(driver, (review.moment.action,))
    assert table.page.outcome is Outcome.FAILED and faults(driver) == []
    driver.press("Proceed")
    play_turn(driver, review.moment.best.turn)
    assert table.page.outcome is Outcome.SOLVED
    for name in ("Proceed", "Remove 1", "Remove"):
        driver.press(name)
    assert driver.shows(PuzzlesScene) and driver.client.storage.puzzles.content == Progress()


def test_the_list_and_a_crowded_position_are_legible(driver):
    state, names = crowded_table().state, ("W" * 8, "B", "C", "D")
    kept = tuple(Mistake(state, names, str(each)) for each in legal_actions(state)[-7:])
    driver.client.storage.puzzles.change(lambda _: Progress(mistakes=kept))
    driver.press("Puzzles")
    driver.press("Older")
    assert faults(driver) == []
    driver.press("Position 3")
    assert driver.shows(MistakeTable) and faults(driver) == []


def test_the_longest_pages_are_legible(driver):
    open_puzzle(driver.client, puzzles()[-1])
    table = driver.scene(PuzzleTable)
    task = (
        "The round limit ends the game after your next turn. Be ahead then.",
        table.page.paragraphs[1],
    )
    reply = (
        "Rival withdraws the purple 4, loses Yellowmead, hires the yellow 4, takes Purplemoor with "
        "the yellow 4 and musters the purple 4.",
        "Now nothing wins in time. Play on to see why, or try again.",
    )
    wordiest = max(Theme, key=lambda each: len(CAPTIONS[each].idea))
    tasked = replace(table.page, paragraphs=task, theme=wordiest)
    for page in (tasked, replace(table.page, paragraphs=reply)):
        table.page = page
        assert faults(driver) == []
