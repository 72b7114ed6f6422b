"""The game's data, handed out as bytes."""

from importlib.resources import files


def read(name: str) -> bytes:
    """The file at a slash-separated path below this folder."""
    return files(__name__).joinpath(*name.split("/")).read_bytes()
