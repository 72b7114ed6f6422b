"""The file that holds one window's current game, and all that must happen to it, in order."""

import re
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.match import record
from game.match.games import GAMES
from game.match.kind import AnyKind
from game.match.record import AnyMatch
from game.profile import library
from game.profile.ledger import Ledger
from saves.errors import DamagedSaveError, UnavailableSaveError
from saves.slot import Found, Slot
from saves.timeout import BETWEEN_FRAMES
from saves.writer import Job, Writer

_NAME = re.compile(rf"(?:{'|'.join(kind.autosave for kind in GAMES.values())})(?:-(\d+))?")


def window_of(path: Path) -> int | None:
    """Which running copy writes this autosave, from 1. `None` for any other save."""
    found = _NAME.fullmatch(path.stem)
    return int(found[1] or 1) if found else None


def recover(path: Path, ledger: Ledger) -> object:
    """Hands on a finished game that a killed copy left uncounted. Gives what the file holds."""
    slot = Slot(path, lambda data, _: data)
    receipt, data = record.without_receipt(slot.load().content)
    if receipt:
        ledger.enter(receipt, data)
        slot.store(data)
    return data


class Autosave:
    """A step waits for those before it, so nothing is written over before it is safe elsewhere."""

    def __init__(
        self,
        folder: Path,
        kind: AnyKind,
        window: int,
        ledger: Ledger,
        writer: Writer,
        stale: threading.Event,
    ) -> None:
        name = kind.autosave + ("" if window == 1 else f"-{window}") + library.SUFFIX
        self._slot = Slot(folder / name, self._decode)
        self._kind, self._ledger, self._writer, self._stale = kind, ledger, writer, stale
        self._lock = threading.RLock()
        self._steps: deque[Job] = deque()
        self._snapshot: Job | None = None  # the step that writes `_newest`
        self._newest: object = None
        self._match: AnyMatch | None = None  # the one that has been made room for
        self._was_read = self._was_missed = False
        self._add(self._recover)

    @property
    def is_saved(self) -> bool:
        with self._lock:
            return self._snapshot not in self._steps

    def unfinished(self) -> Found[AnyMatch]:
        match, notice = self._load() if self.is_saved else self._recall()
        return Found(None if match is None or match.is_over else match, notice)

    def make_room_for(
        self, match: AnyMatch, on_displaced: Callable[[], None] | None = None
    ) -> None:
        if match is not self._match:
            self._match = match
            self._add(partial(self._displace, _position(match), on_displaced))

    def store(self, match: AnyMatch, data: object, receipt: str | None = None) -> None:
        """Of a run of snapshots, only the newest is written. A `receipt` has the game counted."""
        self.make_room_for(match)
        with self._lock:
            if self._steps and self._steps[-1] is self._snapshot:
                self._steps.pop()
            if receipt and self._was_read:
                # One rename both ends the game that could be continued and promises to count it.
                self._add(partial(self._slot.store, record.with_receipt(data, receipt)))
                self._add(partial(self._ledger.enter, receipt, data))
            elif receipt:  # the file cannot hold this game, so it need not be waited for
                self._writer.submit(partial(self._ledger.enter, receipt, data))
            self._snapshot, self._newest = partial(self._slot.store, data), data
            self._add(self._snapshot)

    def _add(self, step: Job) -> None:
        with self._lock:
            self._steps.append(step)
        self._writer.submit(self._work)

    def _work(self) -> None:
        """One step a turn, so that a stream of snapshots keeps no other file waiting."""
        with self._lock:
            if not self._steps:
                return
            step = self._steps[0]
        step()
        with self._lock:
            if self._steps[0] is step:  # else a newer snapshot has taken its place
                self._steps.popleft()
            if self._steps:
                self._writer.submit(self._work)

    def _recover(self) -> None:
        data = recover(self._slot.path, self._ledger)
        with self._lock:
            self._newest, self._was_read = self._newest or data, True
            if self._was_missed:
                self._stale.set()

    def _displace(self, position: object, on_displaced: Callable[[], None] | None) -> None:
        """Moves another unfinished game out of the way, unless it is saved elsewhere too."""
        other = self._slot.load().content
        if other is None or other.is_over or other.state == other.deal:
            return
        if _position(other) != position and not self._has_copy(other):
            self._slot.shelve()
            if on_displaced:
                on_displaced()

    def _has_copy(self, match: AnyMatch) -> bool:
        progress = self._kind.progress(match)
        for entry in library.entries(self._slot.path.parent):
            could_be = entry.heading and entry.heading.label.progress == progress
            copy = entry.load().content if could_be and not window_of(entry.path) else None
            if copy and _position(copy) == _position(match):
                return True
        return False

    def _load(self) -> Found[AnyMatch]:
        try:
            found = self._slot.load(BETWEEN_FRAMES)
        except UnavailableSaveError:
            self._was_missed = True  # if `_recover` has not read it either, the writer says why
            return self._recall()
        self._was_read = True
        return found

    def _recall(self) -> Found[AnyMatch]:
        try:
            data = self._newest
            return Found(None if data is None else self._decode(data, self._slot.path.name))
        except DamagedSaveError as error:
            return Found(None, str(error))

    def _decode(self, data: object, name: str) -> AnyMatch:
        match = record.decode(data, name)
        if match.engine.name != self._kind.name:
            raise DamagedSaveError(f"{name} holds the other game.")
        return match


def _position(match: AnyMatch) -> object:
    return match.state, tuple(match.log), match.seats
