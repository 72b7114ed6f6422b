"""Tells running copies of the game apart, so that each can have files of its own."""

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

_PATIENCE = 5  # seconds


class Claim:
    """The lowest number that no other copy holds. The system frees it when a copy is killed."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "locks"
        for self.number in itertools.count(1):
            self._lock = FileLock(self._folder / f"window-{self.number}", thread_local=False)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                continue
            except (OSError, NotImplementedError):
                pass  # a folder that takes no lock is no reason not to play
            break

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """Meanwhile no other copy has its turn. One that hangs is waited for only so long."""
        with contextlib.ExitStack() as held:
            with contextlib.suppress(OSError, NotImplementedError):  # `Timeout` is an `OSError`
                held.enter_context(FileLock(self._folder / "turn", timeout=_PATIENCE))
            yield

    def release(self) -> None:
        with contextlib.suppress(OSError):
            self._lock.release()
