"""Works on the disk in the background, so that a slow or failing one never makes a frame late."""

import threading
import time
from collections import deque
from collections.abc import Callable

from saves.errors import SaveError

Job = Callable[[], None]

RETRY_SECONDS = 1.0
_CLOSING_SECONDS = 5.0


class Writer:
    """One thread. A job that fails is run again until it succeeds, so it must be safe to repeat."""

    def __init__(self) -> None:
        self._state = threading.Condition()
        self._due: deque[Job] = deque()
        self._failed: dict[Job, Exception] = {}
        self._retry_at = 0.0
        self._finished = 0  # attempts
        self._is_busy = self._is_closed = False
        self._news: deque[str] = deque()
        threading.Thread(target=self._work, name="writer", daemon=True).start()

    def submit(self, job: Job) -> None:
        """A job that is already waiting runs only once."""
        with self._state:
            if job not in self._due:
                self._due.append(job)
            self._state.notify_all()

    def retry(self, job: Job, error: Exception) -> None:
        """Takes on a job that has failed. The player hears of each cause once, while it lasts."""
        with self._state:
            if _cause(error) not in map(_cause, self._failed.values()):
                self.tell(f"{_sentence(error)} The game will keep trying.")
            self._failed[job] = error
            self._retry_at = time.monotonic() + RETRY_SECONDS
            self._state.notify_all()

    @property
    def trouble(self) -> str | None:
        """Why the job that began to fail last is failing."""
        with self._state:
            return next(map(_sentence, reversed(self._failed.values())), None)

    def wait(self, timeout: float | None = None) -> None:
        """Until every job has had its first try."""
        with self._state:
            self._state.wait_for(self._is_idle, timeout)

    def flush(self, timeout: float | None = None) -> None:
        """Gives the failed jobs another try too."""
        with self._state:
            self._revive()
            self.wait(timeout)

    def close(self) -> None:
        """A last try. A slow disk is waited for, and one that has stopped answering is not."""
        with self._state:
            self._revive()
            finished = None
            while finished != self._finished:
                finished = self._finished
                self.wait(_CLOSING_SECONDS)
            self._is_closed = True
            self._state.notify_all()

    def tell(self, sentence: str) -> None:
        self._news.append(sentence)

    def take_news(self) -> str | None:
        return self._news.popleft() if self._news else None

    def _is_idle(self) -> bool:
        return self._is_closed or not (self._due or self._is_busy)

    def _revive(self) -> None:
        for job in self._failed:
            self.submit(job)

    def _work(self) -> None:
        while job := self._next():
            try:
                job()
            except Exception as error:  # even a bug in one job must not stop the others
                self.retry(job, error)
            else:
                with self._state:
                    self._failed.pop(job, None)

    def _next(self) -> Job | None:
        with self._state:
            self._is_busy = False
            self._finished += 1
            self._state.notify_all()
            while not (self._due or self._is_closed):
                if not self._failed:
                    self._state.wait()
                elif (pause := self._retry_at - time.monotonic()) > 0:
                    self._state.wait(pause)
                else:
                    self._revive()
            self._is_busy = True
            return None if self._is_closed else self._due.popleft()


def _sentence(error: Exception) -> str:
    if isinstance(error, SaveError):
        return str(error)
    return f"Something went wrong while saving ({type(error).__name__})."


def _cause(error: Exception) -> object:
    """A full disk is one cause, however many files it refuses."""
    return getattr(error.__cause__, "errno", None) or str(error)
