"""The lessons in strategy, on the table."""

import pytest

from game.content import strategy
from game.drive.players.pupil import await_note, take_lesson, try_turn
from game.drive.steering import Gamepad
from game.profile.settings import MAGNIFICATION, TextSize
from game.scenes.saga.lessons.chooser import Chooser
from game.scenes.saga.lessons.table import ExerciseTable, open_exercise
from game.scenes.saga.table.scene import TableScene
from game.scenes.teaching.slip import Slip
from game.ui import theme
from game.ui.input.inputs import Command
from tests.proofreader import Proofreader, faults


@pytest.fixture
def pad(driver):
    driver.client.change(text_size=TextSize.LARGEST, reduced_motion=True)
    return Gamepad(driver.client, frame_seconds=0.5)


def reach_the_question(hands):
    return next(each for each in take_lesson(hands) if each.step.do)


def test_a_wrong_turn_is_answered_and_the_right_one_shown_only_on_request(pad):
    open_exercise(pad.client, "tempo", 1)
    attempt = reach_the_question(pad)
    assert pad.scene(ExerciseTable).advised is None
    try_turn(pad, "play r3 t2, end")
    assert await_note(pad).slip.title == "You armed your rival"
    pad.press("Try again")
    pad.command(Command.HINT)
    assert await_note(pad).slip.title == attempt.exercise.clue.title
    pad.press("Show me")
    assert (attempt.match.log, attempt.awaited) == ([], attempt.exercise.question.do)
    assert [*take_lesson(pad)][-1].match.is_over
    pad.press("Next lesson")
    assert pad.client.stack.scenes[1].attempt.topic == "hiring"
    assert pad.client.settings.lessons == ("saga-tempo",)


def test_another_winning_turn_finishes_the_last_lesson_which_offers_a_game(driver):
    driver.frame_seconds = 0.5
    open_exercise(driver.client, "ending", 1)
    reach_the_question(driver)
    try_turn(driver, "hire p1, play r3 t2, end")
    for title, onward in (
        ("Both lands, and the game", "Next"),
        ("The rule of thumb", "Play a game"),
    ):
        assert await_note(driver).slip.title == title
        assert driver.client.storage.unfinished("saga").content is None
        driver.press(onward)
    assert driver.scene(TableScene).session.match.ticket


def test_the_chooser_ticks_what_is_finished_and_starts_at_what_is_not(pad):
    pad.client.change(lessons=("saga", "saga-hiring"))
    pad.press("Lessons")
    chooser = pad.scene(Chooser)
    assert [each.is_finished for each in chooser.tiles] == [True, False, True, False]
    assert faults(pad) == [] and theme.STAGE.contains(chooser.rect)
    assert chooser.spots()[0].name == "Tempo"


def test_no_title_runs_into_its_tally_in_the_largest_text(driver):
    exercises = [each for topic in strategy.TOPICS for each in strategy.lesson(topic).exercise]
    for each in exercises:
        for step in (*each.step, *each.variation, each.otherwise, each.clue):
            slip = Slip(
                step.title, "", "8 of 8" * (step in each.step), MAGNIFICATION[TextSize.LARGEST]
            )
            slip.draw(page := Proofreader(driver.client.window.canvas.surface))
            title, *tally = (box for _, box in page.lines)
            assert slip.rect.contains(title) and title.collidelist(tally) == -1, step.title
