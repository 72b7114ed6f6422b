import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from game.core.errors import GameError
from game.opponents.asking import Question
from game.opponents.process.worker import Thinker
from game.opponents.saga.bots import SagaBots
from game.saga.actions import End, Pass
from game.saga.legality import legal_actions
from game.saga.view import observe

HANGS, RAISES, DIES, WAITS_FOR_CANCEL = range(101, 105)  # seeds
MARK = Pass()  # never legal in the opening, so it can only have come from the process

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def moody(question, cancelled):
    if question.seed == HANGS:
        time.sleep(600)
    if question.seed == RAISES:
        raise RuntimeError("a bug")
    if question.seed == DIES:
        os._exit(1)
    if question.seed == WAITS_FOR_CANCEL:
        while not cancelled():
            time.sleep(0.01)
        return End()
    return MARK


def eventually(poll):
    deadline = time.monotonic() + 60
    while not (result := poll()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


@pytest.fixture
def view(opening):
    return observe(opening, 0)


@pytest.fixture
def others():
    """The processes that this test did not start."""
    return set(multiprocessing.active_children())


def started(others):
    return set(multiprocessing.active_children()) - others


def test_one_process_answers_every_question_and_leaves_on_close(opening, view, others):
    with Thinker() as thinker:
        processes = set()
        for position in range(3):
            thinker.ask(Question(SagaBots(), position, view, "adept", seed=position))
            assert eventually(lambda at=position: thinker.answer(at)) in legal_actions(opening)
            processes |= started(others)
        assert len(processes) == 1
    assert not started(others)


def test_a_forced_move_needs_no_process(positions, others):
    forced = next(state for state in positions if legal_actions(state) == [End()])
    with Thinker() as thinker:
        thinker.ask(Question(SagaBots(), 1, observe(forced, forced.mover), "master", 0))
        assert thinker.answer(1) == End()
        assert not started(others)


def test_late_and_misaddressed_answers_are_dropped(view):
    with Thinker(moody, clock=lambda: 0) as thinker:
        thinker.ask(Question(SagaBots(), 1, view, "master", WAITS_FOR_CANCEL))
        thinker.ask(Question(SagaBots(), 1, view, "master", 0))
        assert eventually(lambda: thinker.answer(1)) == MARK
        assert thinker.answer(2) is None
        thinker.cancel()
        assert thinker.answer(1) is None


@pytest.mark.parametrize("fault", [HANGS, RAISES, DIES])
def test_a_faulty_process_still_yields_a_legal_move_and_is_replaced(fault, opening, view, capfd):
    now = 0
    with Thinker(moody, clock=lambda: now) as thinker:
        thinker.ask(Question(SagaBots(), 1, view, "master", fault))
        if fault == HANGS:
            assert thinker.answer(1) is None
            now = 60
        assert eventually(lambda: thinker.answer(1)) in legal_actions(opening)
        thinker.ask(Question(SagaBots(), 2, view, "master", 0))
        assert eventually(lambda: thinker.answer(2)) == MARK
    assert capfd.readouterr().err == ""


def test_a_process_killed_while_idle_is_replaced(view, others):
    with Thinker(moody, clock=lambda: 0) as thinker:
        thinker.start()
        (process,) = started(others)
        process.kill()
        process.join()
        thinker.ask(Question(SagaBots(), 1, view, "master", 0))
        assert eventually(lambda: thinker.answer(1)) == MARK


@posix_only
def test_ctrl_c_does_not_disturb_the_process_even_as_it_starts(view, others, capfd):
    with Thinker(moody, clock=lambda: 0) as thinker:
        thinker.ask(Question(SagaBots(), 1, view, "master", 0))
        (process,) = started(others)
        assert eventually(lambda: os.kill(process.pid, signal.SIGINT) or thinker.answer(1)) == MARK
    assert capfd.readouterr().err == ""


def test_an_unknown_level_is_refused_at_once(view):
    with Thinker() as thinker, pytest.raises(GameError, match="not a level"):
        thinker.ask(Question(SagaBots(), 1, view, "wizard", 0))


def test_no_process_outlives_a_killed_parent():
    script = (
        "import time; from game.opponents.process.worker import Thinker;"
        "thinker = Thinker(); thinker.start(); print(flush=True); time.sleep(600)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        parent.stdout.readline()
        parent.kill()
        # The child shares these pipes, so they close only once it has gone too.
        assert parent.communicate(timeout=60) == (b"", b"")
