"""Counts each finished game exactly once: in the statistics, campaign, daily scores and replays.

A game waits in the `uncounted` folder, under its receipt, until they all have it. Counting it
again changes nothing, so any copy may count whatever it finds there.
"""

import re
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.match import record
from game.match.games import kind_of
from game.match.record import AnyMatch
from game.profile import campaign, daily, statistics
from game.profile.campaign import Campaign
from game.profile.library import SUFFIX
from game.profile.shared_file import Edit, SharedFile
from game.profile.statistics import Finished, Statistics
from saves import files
from saves.errors import DamagedSaveError, MissingSaveError, NewerSaveError
from saves.slot import Found, Slot
from saves.timeout import BETWEEN_FRAMES
from saves.writer import Writer


class _Waiting(NamedTuple):
    id: str
    data: object
    edits: list[Edit[Any]]


class Ledger:
    def __init__(
        self,
        home: Path,
        results: SharedFile[Statistics],
        progress: SharedFile[Campaign],
        scores: SharedFile[daily.Scores],
        writer: Writer,
        stale: threading.Event,
    ) -> None:
        self.folder, self.replays = home / "uncounted", home / "replays"
        self._results, self._progress, self._writer, self._stale = results, progress, writer, stale
        self._scores = scores
        self._files: tuple[SharedFile[Any], ...] = results, progress, scores
        self._waiting: dict[str, _Waiting] = {}  # by receipt

    @property
    def is_saved(self) -> bool:
        return not self._waiting

    def expect(self, game: Finished, match: AnyMatch, data: object) -> str:
        """Shows the result at once, and gives its receipt. Nothing is written before `enter`."""
        receipt = f"{time.time_ns():019}-{game.id}"
        self._note(receipt, game, match, data)
        return receipt

    def enter(self, receipt: str, data: object) -> None:
        """On the writer's thread. From here on the game will be counted, come what may."""
        files.make_folder(self.folder)
        files.write(self._path(receipt), data)
        self._release(receipt)
        self._writer.submit(self.count)

    def count(self) -> None:
        """On the writer's thread. The oldest first, since one win opens the deck of the next."""
        for name in sorted(files.names(self.folder)):
            receipt = name.removesuffix(SUFFIX)
            if re.match(record.RECEIPT, receipt) and receipt not in self._waiting:
                self._recover(receipt)
        for file in self._files:
            if self._waiting and not file.is_saved:
                file.save()
        for receipt, game in self._waiting.copy().items():
            if all(edit.is_saved for edit in game.edits):
                files.make_folder(self.replays)
                with files.explained("write", replay := self._replay(game.id)):
                    files.move(self._path(receipt), replay, missing_ok=True)  # by another copy
                del self._waiting[receipt]

    def replay(self, game: Finished) -> Found[AnyMatch]:
        for waiting in self._waiting.copy().values():
            if waiting.id == game.id:
                return Found(record.decode(waiting.data, "The replay"))
        return Slot(self._replay(game.id), record.decode).peek(BETWEEN_FRAMES)

    def _recover(self, receipt: str) -> None:
        path = self._path(receipt)
        try:
            data = files.read(path)
            match = record.decode(data, path.name)
        except (MissingSaveError, NewerSaveError):
            return  # another copy has counted it, or a newer release will
        except DamagedSaveError as error:
            with files.explained("move", path):
                files.move(path, files.unused(path, "unreadable"), missing_ok=True)
            self._writer.tell(f"A finished game could not be counted: {error}")
            return
        moment, name = receipt.split("-")
        game = replace(statistics.finished(match), id=name, ended_at=int(moment) // 10**9)
        self._note(receipt, game, match, data)
        self._release(receipt)
        self._stale.set()

    def _note(self, receipt: str, game: Finished, match: AnyMatch, data: object) -> None:
        edits: list[Edit[Any]] = []
        if kind_of(match).has_campaign:
            told = campaign.outcome(match)
            edits += [self._progress.change(lambda old: old.counting(receipt, told), is_held=True)]
            if not match.assisted and (score := daily.score(match)):
                edits += [self._scores.change(lambda old: old.including(score), is_held=True)]
        edits += [self._results.change(lambda old: old.including(game), is_held=True)]
        self._waiting[receipt] = _Waiting(game.id, data, edits)

    def _release(self, receipt: str) -> None:
        if waiting := self._waiting.get(receipt):
            for edit in waiting.edits:
                edit.is_held = False
            for file in self._files:
                if not file.is_saved:
                    self._writer.submit(file.save)

    def _path(self, receipt: str) -> Path:
        return self.folder / f"{receipt}{SUFFIX}"

    def _replay(self, game: str) -> Path:
        return self.replays / f"{game}{SUFFIX}"
