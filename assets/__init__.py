"""The game's data, handed out as bytes."""

import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

FOLDER = Path(__file__).parent
ARCHIVE = "assets.zip"  # the executable's; one file unpacks far sooner than a thousand


def read(name: str) -> bytes:
    """The file at a slash-separated path below this folder."""
    return _root().joinpath(*name.split("/")).read_bytes()


@cache
def names(folder: str) -> tuple[str, ...]:
    """Of the files in a folder below this one, in order."""
    return tuple(sorted(each.name for each in _root().joinpath(*folder.split("/")).iterdir()))


@cache
def _root() -> "Traversable":
    if not getattr(sys, "frozen", False):
        return FOLDER
    import zipfile

    return zipfile.Path(FOLDER.with_name(ARCHIVE))
