"""The list of saved games, read in the background so that its length never holds up a frame."""

import threading
import time
from pathlib import Path

from game.profile import library
from game.profile.library import Entry
from saves.errors import SaveError
from saves.writer import Writer

_WRITER_SECONDS = 2.0
_PAUSE_SECONDS = 0.001


class Listing:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self.trouble: str | None = None  # with the folder itself
        self._found: list[Entry] = []
        self._is_wanted = True
        self.is_complete = False
        threading.Thread(target=self._read, args=(folder, writer), daemon=True).start()

    @property
    def entries(self) -> list[Entry]:
        """Those read so far, the newest first."""
        return sorted(self._found, key=lambda each: (each.saved_at, each.path.name), reverse=True)

    def cancel(self) -> None:
        self._is_wanted = False

    def _read(self, folder: Path, writer: Writer) -> None:
        try:
            writer.wait(_WRITER_SECONDS)  # so that what has just been saved is listed
            for entry in library.entries(folder):
                if not self._is_wanted:
                    break
                self._found.append(entry)
                time.sleep(_PAUSE_SECONDS)  # or this thread starves the window's of the GIL
        except SaveError as error:
            self.trouble = str(error)
        finally:
            self.is_complete = True
