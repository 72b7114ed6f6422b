"""Takes a lesson as a newcomer does: reads each note, and makes each move that it wants."""

from collections.abc import Iterator
from functools import partial

from game.content.puzzles import line
from game.drive.driver import Driver, expect
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.match.attempt import Attempt
from game.match.lesson import Lesson
from game.scenes.saga.lessons.table import ExerciseTable
from game.scenes.saga.table.scene import TableScene
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.pages.journal import StoryPage
from game.scenes.spellsaga.story.scene import StagedScene
from game.scenes.teaching.note import Note


def take_lesson(driver: Driver) -> Iterator[Lesson]:
    """From the lesson's first screen to its last note, which stays open. Yields at each step."""
    stack = driver.client.stack
    if driver.shows(StoryPage):
        driver.press("Go on")
    first = next(each for each in stack.scenes if isinstance(each, TableScene | Board))
    lesson = first.session.lesson
    assert lesson

    def is_waiting() -> bool:
        top = stack.top
        if isinstance(top, ExerciseTable) and top.attempt.is_searching:
            return SagaPlayer(driver).has_turn
        if isinstance(top, TableScene):
            return top.advised is not None
        if isinstance(top, Board):
            return top.is_live and top.session.advised is not None
        return isinstance(top, StoryPage) or (isinstance(top, Note | StagedScene) and top.is_ready)

    while True:
        driver.until(is_waiting, "the lesson's next step")
        if driver.shows(StoryPage) or driver.shows(StagedScene):
            driver.press("Go on")
            continue
        yield lesson
        if lesson.step is None:
            expect(driver.shows(Note), "a lesson should end with a note")
            return
        if driver.shows(Note):
            driver.press("Next")
        elif isinstance(lesson, Attempt) and lesson.is_searching:
            try_turn(driver, ",".join(lesson.step.do))
        else:
            player = SagaPlayer(driver) if driver.shows(TableScene) else SpellPlayer(driver)
            player.perform(lesson.match.engine.parse_action(lesson.awaited[0]))


def try_turn(driver: Driver, turn: str) -> None:
    """At a lesson's question. The table ends a turn by itself when nothing else is left."""
    player = SagaPlayer(driver)
    for done, action in enumerate(line(turn), 1):
        driver.until(partial(_is_due, player, done), "the turn's next action")
        if len(player.match.log) < done:
            player.perform(action)


def _is_due(player: SagaPlayer, number: int) -> bool:
    return player.has_turn or len(player.match.log) >= number


def await_note(driver: Driver) -> Note:
    driver.until(lambda: driver.shows(Note) and driver.scene(Note).is_ready, "a note")
    return driver.scene(Note)
