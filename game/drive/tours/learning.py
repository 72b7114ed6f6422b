"""Plays through the lessons, rules, settings, statistics and a replay with posted input."""

from collections.abc import Callable, Sequence

import pygame

from game.drive.driver import expect
from game.drive.players.pupil import await_note, take_lesson, try_turn
from game.drive.players.saga import SagaPlayer
from game.drive.players.spellsaga import SpellPlayer
from game.drive.steering import Gamepad
from game.drive.tours.tour import CORNER, Tour
from game.match import saga
from game.profile.settings import Speed, Telling
from game.scenes.menu.statistics import StatisticsScene
from game.scenes.saga.lessons.chooser import Chooser
from game.scenes.saga.results import Results
from game.scenes.saga.table.scene import TableScene
from game.scenes.teaching.rules import Rules
from game.scenes.teaching.welcome import Welcome
from game.ui.input.inputs import Command
from game.ui.sound.sounds import Tune

_SAGA_SHOT, _SPELL_SHOT = ("play r2 t1",), ("use notched-sword 2",)
_THRIFTY_TURN = "play r3 t2, end"


class LearningTour(Tour):
    """It comes after the tours that finish games."""

    def checks(self) -> Sequence[Callable[[], None]]:
        lessons = self._saga_lesson, self._strategy, self._spell_lesson
        return *lessons, self._rules, self._settings, self._replay

    def _saga_lesson(self) -> None:
        """Saga's lesson is offered, and played to a win"""
        driver = self._driver
        driver.client.set_speed(Speed.INSTANT)
        driver.client.stack.push(Welcome(driver.client))
        self._shoot("welcome")
        driver.press("Learn Saga")
        for lesson in take_lesson(driver):
            if lesson.awaited == _SAGA_SHOT:
                driver.hover(CORNER)
                self._shoot("saga-lesson")
        driver.press("See the score")
        driver.until(lambda: driver.shows(Results), "the results")
        driver.press("Main menu")

    def _strategy(self) -> None:
        """a lesson in strategy answers a wrong turn, and is ticked once it is finished"""
        driver = self._driver
        driver.press("Lessons")
        driver.press("When to hire")
        next(each for each in take_lesson(driver) if each.step and each.step.do)
        driver.hover(CORNER)
        self._shoot("strategy-question")
        try_turn(driver, _THRIFTY_TURN)
        await_note(driver)
        self._shoot("strategy-mistake")
        for onward in ("Try again", "Next position"):
            driver.press(onward)
            *_, lesson = take_lesson(driver)
            expect(saga.victors(lesson.match) == [0], "the lesson's turn should win")
        driver.press("Main menu")
        driver.press("Lessons")
        ticks = [each.is_finished for each in driver.scene(Chooser).tiles]
        expect(ticks == [True, False, True, False], "the finished lessons should be ticked")
        driver.hover(CORNER)
        self._shoot("lessons")
        driver.press("Back")

    def _spell_lesson(self) -> None:
        """Spell Saga's lesson is taken by gamepad, and can be played on"""
        pad = Gamepad(self._driver.client)
        pad.client.change(telling=Telling.SCENES)
        pad.press("Spell Saga: Lesson")
        for lesson in take_lesson(pad):
            if lesson.awaited == _SPELL_SHOT:
                self._shoot("spell-lesson")
        pad.client.change(telling=Telling.JOURNAL)
        pad.press("Play on")
        expect(len(SpellPlayer(pad).view.state.story) == 2, "the story should go on")
        pad.command(Command.BACK)
        pad.press("Main menu")

    def _rules(self) -> None:
        """the rules are one key away"""
        driver = self._driver
        driver.key(pygame.K_F1)
        driver.press("Spell Saga")
        driver.press("Battle")
        driver.hover(CORNER)
        expect(driver.scene(Rules).chapter.id == "spell-battle", "the chapter should open")
        driver.until(lambda: not driver.client.is_speaking, "the end of the notices")
        self._shoot("rules")
        driver.key(pygame.K_F1)

    def _settings(self) -> None:
        """a key is bound, and the music plays if there is a sound device"""
        driver, audio = self._driver, self._driver.client.audio
        driver.press("Settings")
        driver.press("Music")
        driver.until(lambda: not audio.music or audio.music.heard == [Tune.MENU], "the music")
        driver.press("Key for hint")
        driver.key(pygame.K_q)
        expect(driver.client.settings.keys == {"hint": "Q"}, "the key should be bound")
        driver.hover(CORNER)
        self._shoot("settings")
        driver.press("Done")

    def _replay(self) -> None:
        """finished games are counted, and can be scrubbed through"""
        driver = self._driver
        driver.press("Statistics")
        driver.press("Saga")
        expect(any(row.played for row in driver.scene(StatisticsScene).rows), "a game should count")
        driver.hover(CORNER)
        self._shoot("statistics")
        played_out = [not game.resigned for game in driver.scene(StatisticsScene).listed]
        driver.press(f"Watch {played_out.index(True) + 1}")
        replay = driver.scene(TableScene).session.replay
        assert replay
        driver.press("Moves")
        driver.press("Step on")
        expect(abs(replay.position - replay.length / 2 - 1) < 1, "the replay should step on")
        SagaPlayer(driver).check_drawn_knights()
        driver.hover(CORNER)
        self._shoot("replay")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
