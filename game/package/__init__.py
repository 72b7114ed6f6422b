"""Builds the standalone executable. It runs only in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A file as PyInstaller lists it: its name inside the executable, where it comes from, and its kind.
Entry = tuple[str, str, str]


class BuildError(Exception):
    """The executable cannot be built as it should be."""
