"""A record in a file that another running copy may be changing too."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from typing import Generic, TypeVar

import msgspec

from saves.claim import Claim
from saves.errors import UnavailableSaveError
from saves.slot import Found, Slot
from saves.timeout import BETWEEN_FRAMES
from saves.writer import Writer

T = TypeVar("T")


@dataclass
class Edit(Generic[T]):
    change: Callable[[T], T]
    is_held: bool = False  # it shows, but neither it nor any later one is written yet
    is_saved: bool = False


class SharedFile(Generic[T]):
    """A change is made to what the file holds when it is written, so none of another's is lost.

    Until `is_known`, the file could not be read, and `content` is only a stand-in.
    """

    def __init__(
        self,
        slot: Slot[T],
        blank: Callable[[], T],
        writer: Writer,
        claim: Claim,
        stale: threading.Event,
        *,
        follows_others: bool = True,
    ) -> None:
        """`stale` is set when `content` changes with no call from the window."""
        self._slot, self._blank, self._writer, self._claim = slot, blank, writer, claim
        self._stale, self._follows_others = stale, follows_others
        self._lock = threading.RLock()
        self._unsaved: list[Edit[T]] = []
        self._content: T | None = None  # read when first wanted, to keep start-up quick
        self.is_known = False
        self.trouble = ""  # why it is not

    @property
    def content(self) -> T:
        return self.reread() if self._content is None else self._content

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def reread(self) -> T:
        before = self._content
        try:
            found = self._slot.load(BETWEEN_FRAMES)
        except UnavailableSaveError as error:
            found, self.trouble = None, str(error)
            if not self.is_known:
                self._writer.retry(self.save, error)
        with self._lock:
            # Otherwise the file may or may not have held the latest edits, and `save` knows best.
            if found and (not self.is_known or (self.is_saved and self._content is before)):
                self._adopt(found)
            if self._content is None:
                self._content = self._edited(None, self._unsaved)
            return self._content

    def change(self, change: Callable[[T], T], *, is_held: bool = False) -> Edit[T]:
        """Even one that alters nothing here is kept, as the file may hold something else."""
        edit = Edit(change, is_held)
        with self._lock:
            if self._content is not None:
                self._content = change(self._content)
            self._unsaved.append(edit)
        self._writer.submit(self.save)
        return edit

    def save(self) -> None:
        """On the writer's thread."""
        with self._claim.turn():
            found = self._slot.load()
            with self._lock:
                shown = self._content, self.is_known
                self._adopt(found)
                if shown[0] is not None and shown != (self._content, True):
                    self._stale.set()
                edits = list(takewhile(lambda edit: not edit.is_held, self._unsaved))
            content = self._edited(found.content, edits)
            if content != self._edited(found.content, []):
                self._slot.store(msgspec.to_builtins(content))
        with self._lock:
            del self._unsaved[: len(edits)]
            if self._follows_others:
                self._content = self._edited(content, self._unsaved)
        for edit in edits:
            edit.is_saved = True

    def _adopt(self, found: Found[T]) -> None:
        if found.notice and not self.is_known:
            self._writer.tell(found.notice)
        if self._follows_others or not self.is_known:
            self._content = self._edited(found.content, self._unsaved)
        self.is_known = True

    def _edited(self, stored: T | None, edits: list[Edit[T]]) -> T:
        content = self._blank() if stored is None else stored
        for edit in edits:
            content = edit.change(content)
        return content
