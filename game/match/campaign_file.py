"""Keeps the campaign in its file, which another running copy may be changing too."""

import threading
from collections.abc import Callable
from pathlib import Path

import msgspec

from game.content import campaign as content
from game.content.decks import shelf
from game.core.errors import GameError, cause
from game.match.campaign import Campaign
from game.spellsaga.cards import Story
from game.spellsaga.deck import MAX_MARKS
from game.spellsaga.terms import Id
from saves.errors import DamagedSaveError
from saves.slot import Slot
from saves.writer import Writer

Change = Callable[[Campaign], Campaign]


def decode(data: object, name: str) -> Campaign:
    try:
        campaign = msgspec.convert(data, Campaign)
        _check(campaign)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
    except GameError as error:
        raise DamagedSaveError(f"{name} is damaged: {error}.") from error
    return campaign


def _check(campaign: Campaign) -> None:
    if campaign.difficulty not in (each.id for each in content.plan().difficulty):
        raise GameError("its difficulty is not one of the game's")
    decks = [at.deck for at in campaign.checkpoints]
    if not decks or decks != [leg.deck for leg in content.plan().leg[: len(decks)]]:
        raise GameError("its checkpoints are not the campaign's decks in order")
    for at in campaign.checkpoints:
        if len(msgspec.convert(at.marks, list[Id])) > MAX_MARKS or at.defeats < 0:
            raise GameError("a checkpoint holds a figure that is out of range")
        for chapter in at.journal:
            if not isinstance(shelf.load(at.deck).by_id.get(chapter.story), Story):
                raise GameError("its journal names a story card that its deck does not have")


class CampaignFile:
    """A change is made to what the file holds when it is written, so none of another's is lost."""

    def __init__(self, path: Path, writer: Writer) -> None:
        self._slot, self._writer = Slot(path, decode), writer
        self._lock = threading.Lock()
        self._unsaved: list[Change] = []
        self._campaign: Campaign | None = None  # read when first wanted, to keep start-up quick
        self.notice: str | None = None

    @property
    def campaign(self) -> Campaign:
        return self._campaign or self.reread()

    def reread(self) -> Campaign:
        self._writer.flush()
        found, notice = self._slot.load()
        if self._campaign is None:
            self.notice = notice
        self._campaign = _changed(found or Campaign.new(), self._unsaved)
        return self._campaign

    def change(self, change: Change) -> None:
        before = self.campaign
        self._campaign = change(before)
        if self._campaign != before:
            with self._lock:
                self._unsaved.append(change)
            self._writer.submit(self._store, None)

    def _store(self, _: object) -> None:
        with self._lock:
            changes = self._unsaved.copy()
        if changes:
            campaign = _changed(self._slot.load().content or Campaign.new(), changes)
            self._slot.store(msgspec.to_builtins(campaign))
            with self._lock:
                del self._unsaved[: len(changes)]


def _changed(campaign: Campaign, changes: list[Change]) -> Campaign:
    for change in changes:
        campaign = change(campaign)
    return campaign
