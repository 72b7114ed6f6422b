"""The finished reviews, each in a file beside its game's replay. Any can be worked out again."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.profile.ledger import Ledger
from game.profile.library import SUFFIX
from saves import files
from saves.errors import SaveError
from saves.timeout import BETWEEN_FRAMES
from saves.writer import Writer

_REVIEW = ".review"


class Reviews:
    """By the game's id. A file that cannot be read or written is not worth a word to the player."""

    def __init__(self, ledger: Ledger, writer: Writer) -> None:
        self._ledger, self._writer = ledger, writer
        self._latest: dict[str, object] = {}  # which the writer may not have reached

    def find(self, game: str) -> object:
        with suppress(SaveError):
            return self._latest.get(game) or files.read(self._path(game), BETWEEN_FRAMES)
        return None

    def keep(self, game: str, data: object) -> None:
        self._latest = {game: data}
        self._writer.submit(partial(self._write, game, data))

    def sweep(self) -> None:
        """On the writer's thread. Removes each review whose game has no replay, or one to come."""
        with suppress(OSError, SaveError):
            if not (reviews := list(self._ledger.replays.glob(f"*{_REVIEW}"))):
                return
            # In the order that a game passes through them, so that one on the move is not missed.
            games = [*files.names(self._ledger.folder), *files.names(self._ledger.replays)]
            known = {name.rpartition("-")[2] for name in games}
            for path in reviews:
                if f"{path.stem}{SUFFIX}" not in known:
                    files.remove(path)

    def _write(self, game: str, data: object) -> None:
        with suppress(SaveError):
            files.make_folder(self._ledger.replays)
            files.write(self._path(game), data)

    def _path(self, game: str) -> Path:
        return self._ledger.replays / f"{game}{_REVIEW}"
