"""The pictures in a player's deck folder. One that would fill the memory is never handed out."""

import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content.decks import folder
from game.content.decks.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from game.content.decks.problem import Problem
from game.content.decks.words import fold

_SHELVES = ("pictures", "figures", "landmarks")
_TYPES = (".webp", ".png", ".jpg", ".jpeg")


def find(origin: str, shelf: str, name: str) -> bytes | None:
    """`name` is folded. Raises `OSError` for a picture that is left out."""
    found = ((root, file) for root, file in _files(origin, shelf) if fold(Path(file).stem) == name)
    return next((_read(root, file) for root, file in found), None)


def left_out(origin: str) -> Iterator[Problem]:
    """The pictures in place of which the game shows a stand-in, and why."""
    for shelf in _SHELVES:
        with suppress(OSError):
            for root, file in _files(origin, shelf):
                try:
                    _read(root, file)
                except OSError as error:
                    yield Problem(f"the picture is left out: {folder.reason(error)}", file)


def _files(origin: str, shelf: str) -> Iterator[tuple[Path, str]]:
    # A save names the folder. On Windows, merely listing \\host\share would sign in to that host.
    if not Path(origin).is_absolute() or origin.replace("\\", "/").startswith(("//", "/??/")):
        return
    root = Path(os.path.realpath(origin))
    if not folder.is_deck(root):
        return
    for inner in folder.names_in(root):
        if inner.lower() == shelf and Path(os.path.realpath(root / inner)).is_relative_to(root):
            listed = [file for file in folder.names_in(root / inner) if not file.startswith(".")]
            for suffix in _TYPES:
                yield from ((root, f"{inner}/{f}") for f in listed if f.lower().endswith(suffix))


def _read(root: Path, file: str) -> bytes:
    import imagesize  # here, since it is slow to import and built-in decks do not need it

    data = folder.read(root, file, MAX_PICTURE_BYTES)
    # Like the decoder, it goes by what the file holds and not by its name.
    width, height = imagesize.get(io.BytesIO(data), exif_rotation=False)
    # An SVG has fractions, which are only a guess at the size that it would be drawn at.
    if not isinstance(width, int) or min(width, height) < 1:
        raise OSError(0, "its size cannot be read; save it again as PNG, JPEG or WebP")
    if width * height > MAX_PICTURE_PIXELS or max(width, height) > MAX_PICTURE_SIDE:
        limit = f"{MAX_PICTURE_PIXELS:,} in all and {MAX_PICTURE_SIDE:,} a side"
        raise OSError(0, f"it is {width:,} by {height:,} pixels, and the limit is {limit}")
    return data
