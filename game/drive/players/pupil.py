"""Takes a lesson as a newcomer does: reads each note, and makes each marked move."""

from collections.abc import Iterator

from game.drive.driver import Driver, expect
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.match.lesson import Lesson
from game.scenes.saga.table.scene import TableScene
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.pages.journal import Journal
from game.scenes.teaching.note import Note


def take_lesson(driver: Driver) -> Iterator[Lesson]:
    """From the lesson's first screen to its last note, which stays open. Yields at each step."""
    stack = driver.client.stack
    if driver.shows(Journal):
        driver.press("Go on")
    first = next(each for each in stack.scenes if isinstance(each, TableScene | Board))
    lesson = first.session.lesson
    assert lesson

    def is_waiting() -> bool:
        top = stack.top
        if isinstance(top, TableScene):
            return top.advised is not None
        if isinstance(top, Board):
            return top.is_live and top.session.advised is not None
        return isinstance(top, Journal) or (isinstance(top, Note) and top.is_ready)

    while True:
        driver.until(is_waiting, "the lesson's next step")
        if driver.shows(Journal):
            driver.press("Go on")
            continue
        yield lesson
        if lesson.step is None:
            expect(driver.shows(Note), "a lesson should end with a note")
            return
        if driver.shows(Note):
            driver.press("Next")
        else:
            player = SagaPlayer(driver) if driver.shows(TableScene) else SpellPlayer(driver)
            player.perform(lesson.match.engine.parse_action(lesson.awaited[0]))
