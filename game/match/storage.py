"""What the client keeps in the player's folder: the autosave and the settings."""

from pathlib import Path

import msgspec

from game.match import record
from game.match.saga import SagaMatch
from game.match.settings import Settings, decode_settings
from saves.slot import Found, Slot, unused
from saves.writer import Writer


class Storage:
    def __init__(self, home: Path) -> None:
        self._writer = Writer()
        self._autosave = Slot(home / "saves" / "autosave.saga", record.decode)
        self._settings = Slot(home / "settings.msgpack", decode_settings)
        found = self._settings.load()
        self.settings = found.content or Settings()
        self._notice = found.notice

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._writer.submit(self._settings.store, msgspec.to_builtins(settings))

    def autosave(self, match: SagaMatch) -> None:
        self._writer.submit(self._autosave.store, record.encode(match))

    def unfinished(self) -> Found[SagaMatch]:
        """The autosaved game, unless it is over."""
        self._writer.flush()
        match, notice = self._autosave.load()
        return Found(None if match is None or match.is_over else match, notice)

    def make_room_for(self, match: SagaMatch) -> Path | None:
        """Copies another unfinished game out of the autosave, and says where to."""
        other = self.unfinished().content
        if other is None or not other.log or (other.state, other.log) == (match.state, match.log):
            return None
        shelf = unused(self._autosave.path, "kept")
        record.save(other, shelf)
        return shelf

    def take_notice(self) -> str | None:
        """Something that went wrong with a file, once."""
        notice, self._notice = self._notice, None
        return notice or self._writer.take_trouble()

    def close(self) -> None:
        self._writer.close()
