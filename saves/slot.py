"""A file that the game rewrites by itself, with its previous good copy beside it."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from saves import files
from saves.errors import DamagedSaveError, MissingSaveError, SaveError

T = TypeVar("T")


class Found(NamedTuple, Generic[T]):
    content: T | None
    notice: str | None = None  # what the player should be told


class Slot(Generic[T]):
    """`decode(data, name)` builds the content, or raises a `SaveError`."""

    def __init__(self, path: Path, decode: Callable[[object, str], T]) -> None:
        self.path = path
        self._previous = path.with_name(f"{path.name}.previous")
        self._decode = decode

    def load(self) -> Found[T]:
        try:
            return Found(self._read(self.path))
        except MissingSaveError:
            # A crash between the two renames of `store` leaves only the previous copy.
            return Found(self._fallback())
        except DamagedSaveError as error:
            content = self._fallback()
            remedy = "" if content is None else " The copy from just before it is used instead."
            return Found(content, f"{error}{remedy}")
        except SaveError as error:
            return Found(None, str(error))

    def store(self, data: object) -> None:
        with files.explained("create", self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        files.write(self.path, data, self._make_way)

    def _read(self, path: Path) -> T:
        return self._decode(files.read(path), path.name)

    def _fallback(self) -> T | None:
        try:
            return self._read(self._previous)
        except SaveError:
            return None

    def _make_way(self) -> None:
        try:
            self._read(self.path)
        except MissingSaveError:
            return
        except SaveError:
            # A newer release, or a repair, may yet open it.
            self.path.replace(unused(self.path, "unreadable"))
        else:
            self.path.replace(self._previous)


def unused(path: Path, label: str) -> Path:
    """The first free name of the form `stem-label-1.suffix` beside the path."""
    names = (path.with_stem(f"{path.stem}-{label}-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
