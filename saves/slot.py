"""A file that the game rewrites, with its previous good copy beside it."""

import contextlib
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from saves import files
from saves.envelope import unseal
from saves.errors import DamagedSaveError, MissingSaveError, SaveError

T = TypeVar("T")

PREVIOUS = ".previous"


class Found(NamedTuple, Generic[T]):
    content: T | None
    notice: str | None = None  # what the player should be told


class Slot(Generic[T]):
    """`decode(data, name)` builds the content, or raises a `SaveError`."""

    def __init__(self, path: Path, decode: Callable[[object, str], T]) -> None:
        self.path = path
        self._previous = path.with_name(path.name + PREVIOUS)
        self._decode = decode
        self._written: list[bytes] = []  # the last two, which need no checking when met again

    def load(self) -> Found[T]:
        try:
            return Found(self._read(self.path))
        except MissingSaveError:
            # A crash between the two renames of `store` leaves only the previous copy.
            return self._fallback()
        except DamagedSaveError as error:
            content = self._fallback().content
            remedy = "" if content is None else " The copy from just before it is used instead."
            return Found(content, f"{error}{remedy}")
        except SaveError as error:
            return Found(None, str(error))

    def store(self, data: object) -> None:
        with files.explained("create", self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self._written = [*self._written[-1:], files.write(self.path, data, self._make_way)]

    def shelve(self) -> Path:
        """Gives what `load` finds a name of its own. It only renames, so a full disk is no bar."""
        shelf = self._unused("kept")
        with files.explained("keep", self.path):
            (self._previous if self._fault(self.path) else self.path).replace(shelf)
        return shelf

    def delete(self) -> None:
        with files.explained("delete", self.path):
            for path in (self._previous, self.path):
                path.unlink(missing_ok=True)

    def _read(self, path: Path) -> T:
        return self._decode(files.read(path), path.name)

    def _fallback(self) -> Found[T]:
        try:
            return Found(self._read(self._previous))
        except MissingSaveError:
            return Found(None)
        except SaveError as error:
            return Found(None, str(error))

    def _fault(self, path: Path) -> SaveError | None:
        try:
            sealed = files.read_sealed(path)
            if sealed not in self._written:
                self._decode(unseal(sealed, path.name), path.name)
        except SaveError as error:
            return error
        return None

    def _make_way(self) -> None:
        # Another window may be doing the same to the settings, and move a file first.
        with contextlib.suppress(FileNotFoundError):
            for path in (self._previous, self.path):
                if not isinstance(self._fault(path), MissingSaveError | None):
                    # A newer release, or a repair, may yet open it.
                    path.replace(self._unused("unreadable"))
            self.path.replace(self._previous)

    def _unused(self, label: str) -> Path:
        """The first free name of the form `stem-label-1.suffix` beside the file."""
        path = self.path
        names = (path.with_stem(f"{path.stem}-{label}-{number}") for number in itertools.count(1))
        return next(name for name in names if not name.exists())
