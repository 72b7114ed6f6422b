"""What the client keeps in the player's folder: saves, results, the campaign, settings."""

import re
from functools import partial
from pathlib import Path

import msgspec

from game.match import campaign_file, library, record, statistics
from game.match.campaign import Campaign
from game.match.library import Entry
from game.match.record import AnyMatch
from game.match.settings import Settings, decode_settings
from game.match.shared_file import SharedFile
from game.saga.engine import SAGA
from game.spellsaga.engine import SpellSaga
from saves import files
from saves.claim import Claim
from saves.errors import DamagedSaveError
from saves.home import decks_folder
from saves.slot import Found, Slot
from saves.writer import Writer

_AUTOSAVES = {SAGA.name: "autosave", SpellSaga.name: "spell-autosave"}
_AUTOSAVE = re.compile(rf"(?:{'|'.join(_AUTOSAVES.values())})(?:-(\d+))?")


def window_of(entry: Entry) -> int | None:
    """Which running copy writes this autosave, from 1. `None` for any other save."""
    found = _AUTOSAVE.fullmatch(entry.path.stem)
    return int(found[1] or 1) if found else None


def _decode_game(game: str, data: object, name: str) -> AnyMatch:
    match = record.decode(data, name)
    if match.engine.name != game:
        raise DamagedSaveError(f"{name} holds the other game.")
    return match


def _is_same(one: AnyMatch, other: AnyMatch | None) -> bool:
    return other is not None and all(
        getattr(one, part) == getattr(other, part) for part in ("state", "log", "seats")
    )


class Storage:
    def __init__(self, home: Path) -> None:
        self._writer = Writer()
        self._claim = Claim(home)
        self.folder, self.decks = home / "saves", decks_folder(home)
        window = "" if self._claim.number == 1 else f"-{self._claim.number}"
        self._autosaves = {
            game: Slot(self.folder / f"{stem}{window}{library.SUFFIX}", partial(_decode_game, game))
            for game, stem in _AUTOSAVES.items()
        }
        self._settings = Slot(home / "settings.msgpack", decode_settings)
        self._replays = home / "replays"
        self.progress = SharedFile(
            Slot(home / "campaign.msgpack", campaign_file.decode),
            Campaign.new,
            self._writer,
            self._claim,
        )
        self.results = SharedFile(
            Slot(home / "statistics.msgpack", statistics.decode),
            statistics.Statistics,
            self._writer,
            self._claim,
        )
        found = self._settings.load()
        self.settings = found.content or Settings()
        self._notice = found.notice
        for folder in (home, self.folder, self._replays):
            files.sweep(folder)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._writer.submit(self._settings.store, msgspec.to_builtins(settings))

    def autosave(self, match: AnyMatch) -> None:
        self._writer.submit(self._autosaves[match.engine.name].store, record.encode(match))

    def save_as(self, match: AnyMatch, name: str, over: Entry | None = None) -> None:
        """`take_notice` tells how it went."""
        slot = Slot(over.path if over else library.fresh_path(self.folder), record.decode)
        self._writer.errand(partial(slot.store, record.encode(match, name)), f"Saved as “{name}”.")

    def conclude(self, match: AnyMatch) -> None:
        """Counts a game that has just ended, and keeps it to be watched."""
        if match.humans:
            game = statistics.finished(match)
            self._writer.submit(self._replay(game).store, record.encode(match))
            self.results.change(lambda results: results.including(game))

    def replay(self, game: statistics.Finished) -> Found[AnyMatch]:
        self._writer.flush()
        return self._replay(game).load()

    def _replay(self, game: statistics.Finished) -> Slot[AnyMatch]:
        return Slot(self._replays / f"{game.id}{library.SUFFIX}", record.decode)

    def entries(self) -> list[Entry]:
        self._writer.flush()
        return library.entries(self.folder)

    def unfinished(self, game: str = SAGA.name) -> Found[AnyMatch]:
        """The autosaved game, unless it is over."""
        self._writer.flush()
        match, notice = self._autosaves[game].load()
        return Found(None if match is None or match.is_over else match, notice)

    def make_room_for(self, match: AnyMatch) -> Path | None:
        """Moves another unfinished game out of the autosave, unless it is saved elsewhere too."""
        other = self.unfinished(match.engine.name).content
        if other is None or other.state == other.deal or _is_same(other, match):
            return None
        progress = record.progress(other)
        for entry in self.entries():
            could_be = entry.heading and entry.heading.label.progress == progress
            if could_be and not window_of(entry) and _is_same(other, entry.load().content):
                return None
        return self._autosaves[match.engine.name].shelve()

    def take_notice(self) -> str | None:
        """What the player should know about a file, once."""
        notice, self._notice = self._notice, None
        for file in (self.progress, self.results):
            if not notice:
                notice, file.notice = file.notice, None
        return notice or self._writer.take_news()

    def close(self) -> None:
        self._writer.close()
        self._claim.release()
