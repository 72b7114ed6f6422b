"""A file that the game rewrites, with its previous good copy beside it."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from saves import files
from saves.envelope import unseal
from saves.errors import DamagedSaveError, MissingSaveError, SaveError, UnavailableSaveError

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

    def load(self, timeout: float | None = None) -> Found[T]:
        """Raises `UnavailableSaveError`, so that no caller takes such a file for an empty one."""
        try:
            return Found(self._read(self.path, timeout))
        except UnavailableSaveError:
            raise
        except MissingSaveError:
            # A crash between the two renames of `store` leaves only the previous copy.
            return self._fallback(timeout)
        except DamagedSaveError as error:
            content = self._fallback(timeout).content
            remedy = "" if content is None else " The copy from just before it is used instead."
            return Found(content, f"{error}{remedy}")
        except SaveError as error:
            return Found(None, str(error))

    def peek(self, timeout: float | None = None) -> Found[T]:
        """`load`, for a caller that will write nothing on the strength of the answer."""
        try:
            return self.load(timeout)
        except UnavailableSaveError as error:
            return Found(None, str(error))

    def store(self, data: object) -> None:
        files.make_folder(self.path.parent)
        self._written = [*self._written[-1:], files.write(self.path, data, self._make_way)]

    def shelve(self) -> Path:
        """Gives what `load` finds a name of its own. It only renames, so a full disk is no bar."""
        shelf = files.unused(self.path, "kept")
        with files.explained("keep", self.path):
            files.move(self._previous if self._fault(self.path) else self.path, shelf)
        return shelf

    def delete(self) -> None:
        with files.explained("delete", self.path):
            for path in (self._previous, self.path):
                files.remove(path)

    def _read(self, path: Path, timeout: float | None) -> T:
        return self._decode(files.read(path, timeout), path.name)

    def _fallback(self, timeout: float | None) -> Found[T]:
        try:
            return Found(self._read(self._previous, timeout))
        except UnavailableSaveError:
            raise
        except MissingSaveError:
            return Found(None)
        except SaveError as error:
            return Found(None, str(error))

    def _fault(self, path: Path) -> SaveError | None:
        """What is wrong with the file. Raises if that cannot be known now."""
        try:
            sealed = files.read_sealed(path)
            if sealed not in self._written:
                self._decode(unseal(sealed, path.name), path.name)
        except UnavailableSaveError:
            raise
        except SaveError as error:
            return error
        return None

    def _make_way(self) -> None:
        fault = self._fault(self.path)
        try:
            self._set_aside(self._previous, self._fault(self._previous))
        except UnavailableSaveError:
            if fault:
                raise  # it may be the only good copy
            return  # it stays as it is, and is no reason to stop saving
        self._set_aside(self.path, fault)
        if not fault:
            files.move(self.path, self._previous, missing_ok=True)

    def _set_aside(self, path: Path, fault: SaveError | None) -> None:
        """A newer release, or a repair, may yet open it."""
        if not isinstance(fault, MissingSaveError | None):
            files.move(path, files.unused(self.path, "unreadable"), missing_ok=True)
