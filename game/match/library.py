"""The saved games in the player's folder, as the saves screen lists them."""

import secrets
from pathlib import Path
from typing import NamedTuple

from game.match import record
from game.match.record import AnyMatch, Heading
from saves import files
from saves.errors import SaveError
from saves.slot import PREVIOUS, Found, Slot

SUFFIX = ".saga"


class Entry(NamedTuple):
    path: Path
    heading: Heading | None  # `None` if the file cannot be read
    trouble: str | None
    saved_at: float

    @property
    def name(self) -> str:
        return self.heading.label.name if self.heading else ""

    def load(self) -> Found[AnyMatch]:
        return Slot(self.path, record.decode).load()

    def delete(self) -> None:
        Slot(self.path, record.decode).delete()

    def rename(self, name: str) -> None:
        slot = Slot(self.path, record.checked)
        saved, trouble = slot.load()
        if saved is None:
            raise SaveError(trouble or f"There is no file {self.path}.")
        slot.store(record.renamed(saved, name))


def entries(folder: Path) -> list[Entry]:
    """Newest first. A file that cannot be read is listed too, so that it never looks lost."""
    if not folder.is_dir():
        return []
    with files.explained("read", folder):
        names = {path.name.removesuffix(PREVIOUS) for path in folder.iterdir()}
    found = (_entry(folder / name) for name in names if name.endswith(SUFFIX))
    return sorted(found, key=lambda entry: (entry.saved_at, entry.path), reverse=True)


def _entry(path: Path) -> Entry:
    heading, trouble = Slot(path, record.heading).load()
    try:
        modified = path.stat().st_mtime
    except OSError:
        modified = 0
    if heading is None:
        return Entry(path, None, trouble or f"There is no file {path}.", modified)
    # The heading has only whole seconds, and the file's time tells two of one second apart.
    is_fresh = int(modified) == heading.saved_at
    return Entry(path, heading, trouble, modified if is_fresh else heading.saved_at)


def fresh_path(folder: Path) -> Path:
    """A save's name is only text inside it, and has no part in its path."""
    return folder / f"game-{secrets.token_hex(6)}{SUFFIX}"
