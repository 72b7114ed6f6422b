"""Writes in the background, so that a slow disk never makes a frame late."""

import threading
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
        self._trouble: str | None = None

    def submit(self, store: Callable[[object], None], data: object) -> None:
        with self._lock:
            if store not in self._waiting:
                self._thread.submit(self._write, store)
            self._waiting[store] = data

    def flush(self) -> None:
        self._thread.submit(int).result()

    def close(self) -> None:
        self._thread.shutdown()

    def take_trouble(self) -> str | None:
        """Why writing has begun to fail: told once, and again only after a success."""
        with self._lock:
            trouble, self._trouble = self._trouble, None
        return trouble

    def _write(self, store: Callable[[object], None]) -> None:
        with self._lock:
            data = self._waiting.pop(store)
        try:
            store(data)
        except SaveError as error:
            with self._lock:
                if not self._failing:
                    self._trouble = str(error)
            self._failing = True
        else:
            self._failing = False
