"""Writes in the background, so that a slow disk never makes a frame late."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from saves.errors import SaveError


class Writer:
    """One thread. Of the data waiting for one destination, only the newest is written."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._lock = threading.Lock()
        self._waiting: dict[Callable[[object], None], object] = {}
        self._failing = False
        self._news: deque[str] = deque()

    def submit(self, store: Callable[[object], None], data: object) -> None:
        with self._lock:
            if store not in self._waiting:
                self._thread.submit(self._write, store)
            self._waiting[store] = data

    def errand(self, job: Callable[[], None], success: str) -> None:
        """A write that the player asked for, and so always hears of."""
        self._thread.submit(self._run, job, success)

    def flush(self) -> None:
        self._thread.submit(int).result()

    def close(self) -> None:
        self._thread.shutdown()

    def take_news(self) -> str | None:
        """How an errand went, or why writing has begun to fail, told again only after a success."""
        return self._news.popleft() if self._news else None

    def _run(self, job: Callable[[], None], success: str) -> None:
        try:
            job()
        except SaveError as error:
            self._news.append(str(error))
        else:
            self._news.append(success)

    def _write(self, store: Callable[[object], None]) -> None:
        with self._lock:
            data = self._waiting.pop(store)
        try:
            store(data)
        except SaveError as error:
            if not self._failing:
                self._news.append(str(error))
            self._failing = True
        else:
            self._failing = False
