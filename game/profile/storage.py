"""What the client keeps in the player's folder: saves, results, the campaign, settings."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.match import record
from game.match.games import GAMES
from game.match.record import AnyMatch
from game.profile import autosave, campaign_file, daily, library, settings, statistics
from game.profile.autosave import Autosave
from game.profile.campaign import Campaign
from game.profile.ledger import Ledger
from game.profile.library import Entry
from game.profile.listing import Listing
from game.profile.puzzles import progress as puzzle_progress
from game.profile.reviews import Reviews
from game.profile.settings import Settings
from game.profile.shared_file import SharedFile
from saves import files
from saves.claim import Claim
from saves.errors import SaveError
from saves.home import decks_folder
from saves.slot import Found, Slot
from saves.writer import Writer

_RECOVERY_SECONDS = 2.0  # start-up waits no longer for what a killed copy left


class Storage:
    """No method waits for a write, but for `flush` and `close`."""

    def __init__(self, home: Path) -> None:
        self._home, self.folder, self.decks = home, home / "saves", decks_folder(home)
        self._writer, self._claim, self._stale = Writer(), Claim(home), threading.Event()
        shared = self._writer, self._claim, self._stale
        self.campaign = SharedFile(
            Slot(home / "campaign.msgpack", campaign_file.decode), Campaign.new, *shared
        )
        self.statistics = SharedFile(
            Slot(home / "statistics.msgpack", statistics.decode), statistics.Statistics, *shared
        )
        self.puzzles = SharedFile(
            Slot(home / "puzzles.msgpack", puzzle_progress.decode),
            puzzle_progress.Progress,
            *shared,
        )
        self.daily = SharedFile(Slot(home / "daily.msgpack", daily.decode), daily.Scores, *shared)
        self.preferences = SharedFile(
            Slot(home / "settings.msgpack", settings.decode_settings),
            Settings,
            *shared,
            follows_others=False,  # or this window would go fullscreen when another had
        )
        self.preferences.reread()
        self._ledger = Ledger(
            home, self.statistics, self.campaign, self.daily, self._writer, self._stale
        )
        self.reviews = Reviews(self._ledger, self._writer)
        self._autosaves = {
            game: Autosave(
                self.folder, kind, self._claim.number, self._ledger, self._writer, self._stale
            )
            for game, kind in GAMES.items()
        }
        self._concluded: tuple[AnyMatch, str] | None = None
        self._lock = threading.Lock()
        self._named: dict[str, tuple[Path, object]] = {}  # the saves not yet written
        self._writer.submit(self._tidy)
        self._writer.submit(self._ledger.count)
        self._writer.wait(_RECOVERY_SECONDS)

    @property
    def settings(self) -> Settings:
        return self.preferences.content

    def change_settings(self, **fields: object) -> None:
        self.preferences.change(settings.change(self.settings, **fields))

    def autosave(self, match: AnyMatch) -> None:
        self._autosaves[match.engine.name].store(match, record.encode(match))

    def conclude(self, match: AnyMatch) -> None:
        """Saves a game that has just ended, and counts it. Call it before any `autosave` of it."""
        data, game, receipt = record.encode(match), statistics.finished(match), None
        if match.humans and self._concluded != (match, game.id):  # not the same end, undone
            self._concluded = match, game.id
            receipt = self._ledger.expect(game, match, data)
        self._autosaves[match.engine.name].store(match, data, receipt)

    def unfinished(self, game: str) -> Found[AnyMatch]:
        """The autosaved game, unless it is over."""
        return self._autosaves[game].unfinished()

    def make_room_for(self, match: AnyMatch, on_displaced: Callable[[], None] | None) -> None:
        """As `autosave` would. The writer calls `on_displaced` if another game had to be moved."""
        self._autosaves[match.engine.name].make_room_for(match, on_displaced)

    def replay(self, game: statistics.Finished) -> Found[AnyMatch]:
        return self._ledger.replay(game)

    def listing(self) -> Listing:
        return Listing(self.folder, self._writer)

    def save_as(self, match: AnyMatch, name: str, over: Entry | None = None) -> None:
        """`take_notice` tells how it went."""
        data, path = record.encode(match, name), library.fresh_path(self.folder)
        with self._lock:
            if over or name in self._named:
                path = over.path if over else self._named[name][0]
            self._named[name] = path, data
        self._writer.submit(partial(self._write_named, name))

    def rename(self, entry: Entry, name: str) -> None:
        self._writer.submit(partial(self._try_once, partial(entry.rename, name)))

    def delete(self, entry: Entry) -> None:
        self._writer.submit(partial(self._try_once, entry.delete))

    @property
    def unsaved(self) -> list[str]:
        """What has not reached the disk, in the player's words."""
        parts = {
            "your game": all(each.is_saved for each in self._autosaves.values()),
            **{f"“{name}”": False for name in self._named.copy()},
            "the campaign": self.campaign.is_saved,
            "the statistics": self.statistics.is_saved,
            "the puzzles": self.puzzles.is_saved,
            "the tale of the day": self.daily.is_saved,
            "a replay": self._ledger.is_saved,
            "the settings": self.preferences.is_saved,
        }
        return [words for words, is_saved in parts.items() if not is_saved]

    @property
    def trouble(self) -> str | None:
        """Why something cannot be read or written at present."""
        return self._writer.trouble

    def take_notice(self) -> str | None:
        """What the player should know about a file, once."""
        return self._writer.take_news()

    def take_staleness(self) -> bool:
        """Whether something has been read or changed in the background, since last asked."""
        if is_stale := self._stale.is_set():
            self._stale.clear()
        return is_stale

    def flush(self, timeout: float | None = None) -> None:
        """Gives everything that is unsaved a try."""
        self._writer.flush(timeout)

    def close(self) -> None:
        self._writer.close()
        self._claim.release()

    def _write_named(self, name: str) -> None:
        if not (save := self._named.get(name)):
            return  # a later save of this name has landed
        Slot(save[0], record.decode).store(save[1])
        with self._lock:
            if self._named[name] is save:
                del self._named[name]
        self._writer.tell(f"Saved as “{name}”.")
        self._stale.set()

    def _try_once(self, change: Callable[[], None]) -> None:
        """Not retried: by then the file might hold another game."""
        try:
            change()
        except SaveError as error:
            self._writer.tell(str(error))
        self._stale.set()

    def _tidy(self) -> None:
        for folder in (self._home, self.folder, self._ledger.folder, self._ledger.replays):
            files.sweep(folder)
        self.reviews.sweep()
        for path in library.paths(self.folder):
            if (window := autosave.window_of(path)) and window != self._claim.number:
                self._writer.submit(partial(self._recover, path, window))

    def _recover(self, path: Path, window: int) -> None:
        """Another window's autosave. If that copy is running, it sees to it itself."""
        if Slot(path, lambda data, _: record.without_receipt(data)[0]).load().content:
            with self._claim.borrow(window) as is_free:
                if is_free:
                    autosave.recover(path, self._ledger)
