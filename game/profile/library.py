"""The saved games in the player's folder, as the saves screen lists them."""

import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.match import record
from game.match.record import AnyMatch, Heading
from saves import files
from saves.errors import SaveError, UnavailableSaveError
from saves.slot import PREVIOUS, Found, Slot

SUFFIX = ".saga"


class Entry(NamedTuple):
    path: Path
    heading: Heading | None  # `None` if the file cannot be read
    trouble: str | None
    saved_at: float
    is_available: bool = True  # else it may be sound, and is worth another try

    @property
    def name(self) -> str:
        return self.heading.label.name if self.heading else ""

    def load(self, timeout: float | None = None) -> Found[AnyMatch]:
        return Slot(self.path, record.decode).peek(timeout)

    def delete(self) -> None:
        Slot(self.path, record.decode).delete()

    def rename(self, name: str) -> None:
        slot = Slot(self.path, record.checked)
        saved, trouble = slot.load()
        if saved is None:
            raise SaveError(trouble or f"There is no file {self.path}.")
        slot.store(record.renamed(saved, name))


def paths(folder: Path) -> list[Path]:
    names = {name.removesuffix(PREVIOUS) for name in files.names(folder)}
    return [folder / name for name in sorted(names) if name.endswith(SUFFIX)]


def entries(folder: Path) -> Iterator[Entry]:
    """Last written first. A file that cannot be read is listed too, so it never looks lost."""
    times = {path: _modified(path) for path in paths(folder)}
    for path in sorted(times, key=times.__getitem__, reverse=True):
        yield _entry(path, times[path])


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _entry(path: Path, modified: float) -> Entry:
    heading, trouble = record.skimmed(path), None
    if heading is None:
        try:
            heading, trouble = Slot(path, record.heading).load()
        except UnavailableSaveError as error:
            return Entry(path, None, str(error), modified, is_available=False)
    if heading is None:
        return Entry(path, None, trouble or f"There is no file {path}.", modified)
    # The heading has only whole seconds, and the file's time tells two of one second apart.
    is_fresh = int(modified) == heading.saved_at
    return Entry(path, heading, trouble, modified if is_fresh else heading.saved_at)


def fresh_path(folder: Path) -> Path:
    """A save's name is only text inside it, and has no part in its path."""
    return folder / f"game-{secrets.token_hex(6)}{SUFFIX}"
