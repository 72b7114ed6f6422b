"""What the client keeps in the player's folder: each game's autosave, and the settings."""

from functools import partial
from pathlib import Path

import msgspec

from game.match import record
from game.match.record import AnyMatch
from game.match.settings import Settings, decode_settings
from game.saga.engine import SAGA
from game.spellsaga.engine import SpellSaga
from saves.errors import DamagedSaveError
from saves.home import decks_folder
from saves.slot import Found, Slot, unused
from saves.writer import Writer

_AUTOSAVES = {SAGA.name: "autosave.saga", SpellSaga.name: "spell-autosave.saga"}


def _decode_game(game: str, data: object, name: str) -> AnyMatch:
    match = record.decode(data, name)
    if match.engine.name != game:
        raise DamagedSaveError(f"{name} holds the other game.")
    return match


class Storage:
    def __init__(self, home: Path) -> None:
        self._writer = Writer()
        self.decks = decks_folder(home)
        self._autosaves = {
            game: Slot(home / "saves" / file, partial(_decode_game, game))
            for game, file in _AUTOSAVES.items()
        }
        self._settings = Slot(home / "settings.msgpack", decode_settings)
        found = self._settings.load()
        self.settings = found.content or Settings()
        self._notice = found.notice

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._writer.submit(self._settings.store, msgspec.to_builtins(settings))

    def autosave(self, match: AnyMatch) -> None:
        self._writer.submit(self._autosaves[match.engine.name].store, record.encode(match))

    def unfinished(self, game: str = SAGA.name) -> Found[AnyMatch]:
        """The autosaved game, unless it is over."""
        self._writer.flush()
        match, notice = self._autosaves[game].load()
        return Found(None if match is None or match.is_over else match, notice)

    def make_room_for(self, match: AnyMatch) -> Path | None:
        """Copies another unfinished game out of the autosave, and says where to."""
        other = self.unfinished(match.engine.name).content
        if other is None or not other.log or (other.state, other.log) == (match.state, match.log):
            return None
        shelf = unused(self._autosaves[match.engine.name].path, "kept")
        record.save(other, shelf)
        return shelf

    def take_notice(self) -> str | None:
        """Something that went wrong with a file, once."""
        notice, self._notice = self._notice, None
        return notice or self._writer.take_trouble()

    def close(self) -> None:
        self._writer.close()
