"""Gives up on a read that hangs, since the system has no way to interrupt one."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from saves.errors import UnavailableSaveError

BETWEEN_FRAMES = 0.5  # seconds; the longest that the window waits for a file

_overdue: dict[Path, threading.Thread] = {}


def within(seconds: float, read: Callable[[Path], bytes], path: Path) -> bytes:
    """While a read that was given up on still hangs, that file is not waited for again."""
    answer: Future[bytes] = Future()

    def work() -> None:
        try:
            answer.set_result(read(path))
        except Exception as error:
            answer.set_exception(error)

    thread = _overdue.pop(path, None)
    if not (thread and thread.is_alive()):
        thread = threading.Thread(target=work, name="read", daemon=True)
        thread.start()
        thread.join(seconds)
        if answer.done():
            return answer.result()
    _overdue[path] = thread
    raise UnavailableSaveError(f"Could not read {path}: the disk is not answering.")
