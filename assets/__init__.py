"""The game's data, handed out as bytes."""

from functools import cache
from importlib.resources import files


def read(name: str) -> bytes:
    """The file at a slash-separated path below this folder."""
    return files(__name__).joinpath(*name.split("/")).read_bytes()


@cache
def names(folder: str) -> tuple[str, ...]:
    """Of the files in a folder below this one, in order."""
    found = files(__name__).joinpath(*folder.split("/")).iterdir()
    return tuple(sorted(each.name for each in found))
