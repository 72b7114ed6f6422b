"""A record in a file that another running copy may be changing too."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from saves.claim import Claim
from saves.slot import Slot
from saves.writer import Writer

T = TypeVar("T")


class SharedFile(Generic[T]):
    """A change is made to what the file holds when it is written, so none of another's is lost."""

    def __init__(self, slot: Slot[T], blank: Callable[[], T], writer: Writer, claim: Claim) -> None:
        self._slot, self._blank, self._writer, self._claim = slot, blank, writer, claim
        self._lock = threading.Lock()
        self._unsaved: list[Callable[[T], T]] = []
        self._content: T | None = None  # read when first wanted, to keep start-up quick
        self.notice: str | None = None

    @property
    def content(self) -> T:
        return self.reread() if self._content is None else self._content

    def reread(self) -> T:
        self._writer.flush()
        found, notice = self._slot.load()
        if self._content is None:
            self.notice = notice
        self._content = self._changed(found, self._unsaved)
        return self._content

    def change(self, change: Callable[[T], T]) -> None:
        before = self.content
        self._content = change(before)
        if self._content != before:
            with self._lock:
                self._unsaved.append(change)
            self._writer.submit(self._store, None)

    def _store(self, _: object) -> None:
        with self._lock:
            changes = self._unsaved.copy()
        if changes:
            with self._claim.turn():
                content = self._changed(self._slot.load().content, changes)
                self._slot.store(msgspec.to_builtins(content))
            with self._lock:
                del self._unsaved[: len(changes)]

    def _changed(self, found: T | None, changes: list[Callable[[T], T]]) -> T:
        content = self._blank() if found is None else found
        for change in changes:
            content = change(content)
        return content
