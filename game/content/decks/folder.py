"""Reads the files in a player's deck folder, and nothing outside it."""

import os
import stat
from functools import partial
from itertools import islice
from pathlib import Path

from game.content.decks.limits import MAX_BYTES, MAX_ENTRIES, check_sizes
from game.content.decks.problem import DeckError, refusal
from game.content.decks.reading import MAIN_FILE, is_deck_file
from saves.sharing import retried


def names_in(folder: Path) -> list[str]:
    """Raises `OSError`."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in islice(entries, MAX_ENTRIES + 1)]
    if len(names) > MAX_ENTRIES:
        raise OSError(0, f"it holds more than {MAX_ENTRIES:,} files")
    return sorted(names)


def is_deck(folder: Path) -> bool:
    try:
        return MAIN_FILE in map(str.lower, names_in(folder))
    except (OSError, ValueError):
        return False


def deck_files(folder: Path) -> dict[str, bytes]:
    """`folder` is a resolved path."""
    try:
        names = names_in(folder)
    except OSError as error:
        raise refusal(f"the folder {folder} cannot be read: {reason(error)}") from error
    if MAIN_FILE not in map(str.lower, names):
        disguised = [name for name in names if name.lower().startswith(MAIN_FILE)]
        hint = f"; rename {disguised[0]}" if disguised else ""
        raise refusal(f"there is no such file in {folder}{hint}", MAIN_FILE)
    sizes, problems = {}, []
    for name in filter(is_deck_file, names):
        try:
            sizes[name] = _inside(folder, name).stat().st_size
        except OSError as error:
            problems += _unreadable(name, error).problems
    if problems:
        raise DeckError(problems)
    check_sizes(sizes)
    files = {}
    for name in sizes:
        try:
            files[name] = retried(partial(read, folder, name, MAX_BYTES))
        except OSError as error:
            raise _unreadable(name, error) from error
    return files


def read(folder: Path, name: str, limit: int) -> bytes:
    """Raises `OSError`."""
    with _inside(folder, name).open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise OSError(0, f"it is over {limit:,} bytes")
    return data


def _inside(folder: Path, name: str) -> Path:
    path = Path(os.path.realpath(folder / name))
    if not path.is_relative_to(folder):
        raise OSError(0, "it is a link that leads out of the deck's folder")
    # Opening a pipe would wait for ever, and a device may have no end.
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(0, "it is not an ordinary file")
    return path


def _unreadable(name: str, error: OSError) -> DeckError:
    return refusal(f"the file cannot be read: {reason(error)}", name)


def reason(error: OSError) -> str:
    words = error.strerror or str(error)
    return words[:1].lower() + words[1:]
