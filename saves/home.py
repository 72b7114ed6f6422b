"""The per-user folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """Where saves, settings and the log are kept. `SAGA_HOME` overrides it."""
    chosen = os.environ.get("SAGA_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("two-sagas", appauthor=False)


def decks_folder(within: Path | None = None) -> Path:
    """Where the player's own Spell Saga decks are looked for."""
    return (within or home()) / "decks"
