"""Tells running copies of the game apart, so that each can have files of its own."""

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from saves.errors import SaveError

_PATIENCE = 3  # seconds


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
        with _held(FileLock(self._folder / "turn", timeout=_PATIENCE)) as is_free:
            if not is_free:
                raise SaveError("Another copy of Two Sagas is not letting go of the saved files.")
            yield

    def borrow(self, number: int) -> contextlib.AbstractContextManager[bool]:
        """Holds another number for a while. Says whether it could: not if that copy is running."""
        return _held(FileLock(self._folder / f"window-{number}", timeout=0))

    def release(self) -> None:
        with contextlib.suppress(OSError):
            self._lock.release()


@contextlib.contextmanager
def _held(lock: BaseFileLock) -> Iterator[bool]:
    is_free = True
    try:
        lock.acquire()
    except Timeout:
        is_free = False
    except (OSError, NotImplementedError):
        pass  # a folder that takes no lock is no reason not to save
    try:
        yield is_free
    finally:
        with contextlib.suppress(OSError):
            lock.release()
