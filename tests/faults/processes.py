"""Runs the game in a process group of its own, to see all that it starts. For Linux."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from game.match import record
from saves.errors import SaveError

BOTS = ["play", "saga", "--seats", "novice,master", "--seed", "1"]


def eventually(poll, what):
    deadline = time.monotonic() + 120  # it only tells a hang from a slow machine
    while not (result := poll()):
        assert time.monotonic() < deadline, f"{what} never came"
        time.sleep(0.01)
    return result


def family(process):
    """The command line of each living process in its group."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, group, *_ = (folder / "stat").read_bytes().rpartition(b")")[2].split()
            if int(group) == process.pid and state != b"Z":
                found.append((folder / "cmdline").read_bytes())
    return found


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            if family(process):
                os.killpg(process.pid, signal.SIGKILL)


def await_a_move(process, home):
    """Returns once an opponent has moved, and has a process to think in."""

    def has_moved():
        assert process.poll() is None
        with suppress(SaveError):
            return record.load(home / "saves" / "autosave.saga").log

    eventually(has_moved, "a move")
    eventually(lambda: b"multiprocessing-fork" in b"".join(family(process)), "a thinker")


def await_the_end(process):
    eventually(lambda: not family(process), "the end of every process")
    return process.wait()
