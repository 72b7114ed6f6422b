"""Plays through the menus and Saga's screens with posted input, and checks what comes of it."""

import multiprocessing
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path

import pygame

from game.drive.driver import Driver, expect
from game.drive.players.saga import SagaPlayer
from game.drive.stages import crowded_table, eve_of_a_blunder, eve_of_the_end, shared_screen
from game.drive.tours.tour import CORNER, Tour
from game.opponents.saga.levels import think
from game.profile.settings import Speed
from game.saga.actions import Action, Play
from game.saga.pieces import Knight
from game.scenes.menu.dialog import Confirm
from game.scenes.menu.main_menu import MainMenu
from game.scenes.saga.coach.demonstration import Demonstration
from game.scenes.saga.coach.second_chance import SecondChance
from game.scenes.saga.handover import Handover
from game.scenes.saga.results import Results
from game.scenes.saga.review.scene import ReviewScene
from game.scenes.saga.table.scene import open_table

_MID_GAME = 9  # a round before which no hand of twelve can be empty


class SagaTour(Tour):
    def __init__(self, driver: Driver, shots: Path | None) -> None:
        super().__init__(driver, shots)
        self._opponents: list[BaseProcess] = []

    def checks(self) -> Sequence[Callable[[], None]]:
        return (
            self._menus,
            self._opening,
            self._saving,
            self._hint,
            self._game,
            self._review,
            self._teaching,
            self._secrets,
        )

    def _menus(self) -> None:
        """the menu opens"""
        self._driver.scene(MainMenu)
        self._shoot("menu", after=1.5)

    def _opening(self) -> None:
        """a game is set up, and a troop conquers with physics"""
        driver = self._driver
        driver.press("Custom game")
        driver.press("Seed")
        driver.write("7")
        driver.hover(CORNER)
        self._shoot("saga-setup")
        driver.press("Begin")
        player = SagaPlayer(driver)
        self._opponents = multiprocessing.active_children()
        driver.hover(CORNER)
        self._shoot("saga-opening", after=2)
        player.perform(Play(Knight.Y4, None))
        player.await_turn()
        # Yellow's neutrals have strength 5, so no rival's single knight can have got there first.
        self._conquer(player, Play(Knight.B3, troop=1))

    def _conquer(self, player: SagaPlayer, action: Play) -> None:
        driver, sprites = self._driver, player.table.animator.sprites
        driver.click(player.in_hand(action.knight))
        driver.hover(player.destination(action))
        self._shoot("saga-choice")
        driver.click(player.destination(action))
        driver.until(lambda: any(each.body for each in sprites.all), "the rout")
        routed = next(each for each in sprites.all if each.body)
        before = routed.pose
        self._shoot("saga-conquest", after=0.3)
        expect(routed.pose != before, "physics should throw the routed knights")

    def _choose(self, player: SagaPlayer) -> Action:
        return think(player.table.presenter.view, "novice", seed=1).action

    def _saving(self) -> None:
        """undo, redo, the autosave and Continue keep the game"""
        driver = self._driver
        player = SagaPlayer(driver)
        driver.press("Menu")
        self._shoot("pause")
        driver.press("Settings")
        driver.press("Fast")
        driver.press("Done")
        driver.press("Resume")
        while player.await_turn() and player.layout.view.round < _MID_GAME:
            player.perform(self._choose(player))
        state = player.match.state
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        expect(player.match.state != state, "undo should take a move back")
        driver.press("Redo")
        expect(player.match.state == state, "redo should put it back")
        player.check_drawn_knights()
        driver.hover(CORNER)
        self._shoot("saga-table")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
        driver.press("Continue")
        expect(SagaPlayer(driver).match.state == state, "Continue should resume the game")

    def _hint(self) -> None:
        """a hint names a legal move, and marks the game as assisted"""
        driver, player = self._driver, SagaPlayer(self._driver)
        player.await_turn()
        driver.press("Hint")
        driver.until(lambda: player.table.session.hint, "the hint")
        driver.hover(CORNER)
        self._shoot("saga-hint")
        hint, state = player.table.session.hint, player.match.state
        assert hint
        driver.press("Show me")
        driver.hover(CORNER)
        shown = driver.scene(Demonstration)
        self._shoot("saga-show-me", after=1.5)
        driver.until(lambda: driver.client.stack.top is not shown, "the return to the game")
        expect(player.match.state == state, "a demonstration should leave the game as it was")
        player.perform(hint.line[0])
        expect(player.match.assisted, "a hint should mark the game as assisted")

    def _game(self) -> None:
        """the game is played to its results, against the opponents' process"""
        driver = self._driver
        player = SagaPlayer(driver)
        driver.client.set_speed(Speed.INSTANT)
        while player.await_turn():
            player.perform(self._choose(player))
        driver.scene(Results)
        driver.hover(CORNER)
        self._shoot("saga-results")
        # A process that fails is replaced and the game goes on, so only its identity tells.
        is_same = self._opponents and self._opponents == multiprocessing.active_children()
        expect(is_same, "one opponents' process should last the whole game")

    def _review(self) -> None:
        """the game is reviewed, played on from a mistake, and dealt again"""
        driver = self._driver
        results = driver.scene(Results)
        driver.press("Review the game")
        scene = driver.scene(ReviewScene)
        review = scene.review

        def has_passed(judged: int) -> bool:
            return len(review.moments) > judged

        while not review.is_done:  # a slow machine may take its time, so long as it gets on
            driver.until(partial(has_passed, len(review.moments)), "the rest of the review")
        driver.hover(CORNER)
        self._shoot("review")
        moment = scene.moment
        driver.press("Play on from here")
        match = SagaPlayer(driver).match
        expect(moment and match.view(moment.seat) == moment.view, "play should resume there")
        driver.client.stack.push(results)
        driver.press("Rematch")
        expect(SagaPlayer(driver).match.state == match.deal, "a rematch should keep the deal")

    def _teaching(self) -> None:
        """the coach stops a blunder, and it is taken back"""
        driver, match = self._driver, eve_of_a_blunder()
        open_table(driver.client, match)
        player, state = SagaPlayer(driver), match.state
        player.await_turn()
        player.perform(Play(Knight.G1, None))
        driver.until(lambda: driver.shows(SecondChance), "the coach's word")
        driver.hover(CORNER)
        self._shoot("saga-blunder")
        driver.press("Take it back")
        expect(match.state == state, "the blunder should be taken back")

    def _secrets(self) -> None:
        """threats, a crowded table, the hand-over and the last knight's warning show"""
        driver, client = self._driver, self._driver.client
        open_table(client, eve_of_the_end())
        driver.hover(CORNER)
        self._shoot("saga-threats", after=4)
        open_table(client, crowded_table())
        driver.hover(CORNER)
        self._shoot("saga-crowded", after=4)
        open_table(client, shared_screen())
        driver.until(lambda: driver.shows(Handover), "the hand-over")
        self._shoot("saga-handover", after=4)
        driver.press("Show my knights")
        player = SagaPlayer(driver)
        player.await_turn()
        player.offer(Play(Knight.G3, None), by_dragging=True)
        driver.scene(Confirm)
        self._shoot("saga-last-knight")
        driver.press("Go back")
        expect(not player.match.is_over, "going back should keep the game going")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
        driver.scene(MainMenu)
