"""Tells running copies of the game apart, so that each can have files of its own."""

import contextlib
import itertools
from pathlib import Path

from filelock import FileLock, Timeout


class Claim:
    """The lowest number that no other copy holds. The system frees it when a copy is killed."""

    def __init__(self, home: Path) -> None:
        for self.number in itertools.count(1):
            self._lock = FileLock(home / "locks" / f"window-{self.number}", thread_local=False)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                continue
            except (OSError, NotImplementedError):
                pass  # a folder that takes no lock is no reason not to play
            break

    def release(self) -> None:
        with contextlib.suppress(OSError):
            self._lock.release()
