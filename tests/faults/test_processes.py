"""From source. `.ci/test_executable.py` does the same for the executable."""

import subprocess
import sys
import time

import pytest

from game.opponents.process import child
from tests.faults.processes import BOTS, await_a_move, await_the_end, running
from tests.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

STUCK = """
from game.opponents.process.child import Child
from tests.faults.test_processes import get_stuck
thinker = Child(get_stuck)
thinker.send("think")
thinker.receive()
"""


@pytest.mark.parametrize(
    ("blow", "status"),
    [("terminate", 0), ("kill", -9)],  # SDL takes the first for Quit
    ids=["quit", "killed"],
)
def test_a_game_that_ends_while_an_opponent_thinks_leaves_no_process(home, blow, status):
    with running([sys.executable, "-m", "game", *BOTS], stderr=subprocess.PIPE) as game:
        await_a_move(game, home)
        getattr(game, blow)()
        assert (await_the_end(game), game.stderr.read()) == (status, b"")


def get_stuck(request, cancelled):
    child._ORPHAN_SECONDS = 0
    print(flush=True)
    time.sleep(600)


def test_even_a_stuck_process_follows_its_killed_parent():
    root = ROOT
    with running([sys.executable, "-c", STUCK], cwd=root, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"\n"
        parent.kill()
        await_the_end(parent)
