"""Opponents and hints through the real screens, with a process that answers when it is told to."""

from functools import partial

import pygame
import pytest

from ai.limit import Budget, never
from ai.saga import is_compiled
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import eve_of_a_blunder, staged
from game.opponents.asking import Question
from game.opponents.process import worker
from game.opponents.process.child import ChildError
from game.opponents.saga import levels
from game.opponents.saga.bots import SagaBots
from game.opponents.saga.coach.counsel import is_blunder
from game.opponents.spellsaga.reasons import claims
from game.saga.actions import End, Play
from game.saga.pieces import Knight
from game.scenes.menu.main_menu import MainMenu
from game.scenes.menu.opening import open_match
from game.scenes.play.pause import Pause
from tests.tables import table


def choices(question):
    return question.bots.choices(question.view)


class Puppet:
    """Stands in for the process. It picks the last choice the first time, and then the first."""

    def __init__(self):
        self.questions, self.replies = [], 0
        self.is_done = self.fails = self.is_closed = False
        self.now = 0

    def is_alive(self):
        return True

    def interrupt(self):
        pass

    def send(self, question):
        self.questions.append(question)

    def is_ready(self):
        return self.is_done

    def receive(self):
        assert self.is_done, "the window would freeze"
        if self.fails:
            raise ChildError("It raised, or was killed.")
        self.replies += 1
        question = self.questions[-1]
        action = choices(question)[-1 if self.replies == 1 else 0]
        return action if question.bots.gives_action(question.level) else claims.Hint(action)

    def close(self):
        self.is_closed = True


@pytest.fixture
def puppet(driver, monkeypatch):
    process = Puppet()
    monkeypatch.setattr(worker, "Child", lambda _: process)
    driver.client.thinker = worker.Thinker(clock=lambda: process.now)
    return process


class Rival:
    """Saga, with the computer to move after the player's first turn."""

    name, resume = "saga", "Continue"

    def __init__(self, driver):
        self.driver = driver
        self.match = staged(table("r1 r2 r3", "b1 g2 y3"), [None, "master"])
        for text in ("play r1 new", "end"):
            self.match.apply(self.match.engine.parse_action(text))

    def ask(self):
        """Brings about a question, from wherever the game is."""
        presenter = self.driver.client.stack.top.presenter
        for text in ("play r2 new", "end") if presenter.session.match.mover == 0 else ():
            presenter.act(presenter.session.match.engine.parse_action(text))
        self.driver.frame()

    def outcome(self):
        log = self.driver.client.stack.top.session.match.log
        return log[2] if len(log) > 2 else None


class Hint:
    """Spell Saga, with one move to undo."""

    name, resume = "spell-saga", "Spell Saga: Continue"

    def __init__(self, driver):
        self.driver, self.match = driver, crowded()
        legal = self.match.engine.legal_actions(self.match.state)
        self.match.apply(next(each for each in legal if each.verb in ("pass", "swap")))

    def ask(self):
        SpellPlayer(self.driver)
        self.driver.press("Hint")

    def outcome(self):
        hint = self.driver.client.stack.top.session.advised
        return hint and str(hint)


@pytest.fixture(params=[Rival, Hint])
def game(request, driver, puppet):
    """With a question in the air."""
    playing = request.param(driver)
    open_match(driver.client, playing.match)
    playing.ask()
    assert len(puppet.questions) == 1
    return playing


def to_the_menu(driver):
    driver.key(pygame.K_ESCAPE)
    driver.press("Main menu")
    driver.scene(MainMenu)


def undo(driver, game):
    driver.key(pygame.K_z, pygame.KMOD_CTRL)


def load(driver, game):
    to_the_menu(driver)
    driver.press(game.resume)


def restart(driver, game):
    """The same moves again, so that the old question and the new have the same number."""
    open_match(driver.client, type(game)(driver).match)


@pytest.mark.parametrize("leave", [undo, load, restart])
def test_a_late_answer_is_dropped_and_the_next_question_gets_its_own(driver, puppet, game, leave):
    leave(driver, game)
    game.ask()
    puppet.is_done = True
    driver.until(game.outcome, "an answer")
    first, *_, last = choices(puppet.questions[1])
    assert game.outcome() == str(first) != str(last)


@pytest.mark.parametrize("leave", [undo, load, restart])
@pytest.mark.parametrize("game", [Hint], indirect=True)
def test_a_late_hint_is_not_shown_and_does_not_count_as_help(driver, puppet, game, leave):
    leave(driver, game)
    puppet.is_done = True
    driver.wait(0.2)
    assert game.outcome() is None and not driver.client.stack.top.session.match.assisted


def test_an_answer_that_comes_as_the_player_quits_is_not_saved(driver, puppet, game):
    before = list(game.match.log)
    puppet.is_done = True
    driver.post(pygame.QUIT)
    driver.client.run()
    saved = driver.client.storage.unfinished(game.name).content
    assert (saved.log, saved.assisted) == (before, False)


@pytest.mark.parametrize("fault", ["hangs", "fails"])
def test_a_broken_thinker_leaves_the_window_live_and_a_legal_move_follows(
    driver, puppet, game, fault
):
    legal = list(map(str, game.match.engine.legal_actions(game.match.state)))
    driver.key(pygame.K_ESCAPE)
    driver.scene(Pause)
    driver.press("Resume")
    assert game.outcome() is None
    puppet.is_done = puppet.fails = fault == "fails"

    def has_moved():
        puppet.now += 60 * (fault == "hangs")
        return game.outcome()

    driver.until(has_moved, "the stand-in's move")
    assert game.outcome() in legal and puppet.is_closed


@pytest.mark.skipif(not is_compiled(), reason="only the compiled search has a network")
def test_the_coach_sees_a_blunder_however_long_its_network_takes_to_load(monkeypatch):
    from game.opponents.saga.weights import network

    network.cache_clear()
    slow = partial(Budget, clock=lambda: 60.0 * network.cache_info().misses)
    monkeypatch.setattr(levels, "Budget", slow)
    match = eve_of_a_blunder()
    bots, played = SagaBots(), (Play(Knight.G1, None), End())
    advice = bots.ponder(Question(bots, 0, match.view(0), levels.CHECK, 0, played), never)
    assert is_blunder(advice, 0, played)
