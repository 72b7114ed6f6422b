"""Each file operation fails in turn, once and then for good, and the game is killed at each."""

import copy
import shutil
from functools import cache

import msgspec
import pytest

from game.core.rng import Rng
from game.drive.spell_stages import crowded
from game.drive.stages import crowded_table, shared_screen
from game.match import record
from game.match.match import Match
from game.profile import campaign_file, statistics
from game.profile.campaign import Campaign
from game.profile.library import Entry
from game.profile.settings import Settings, Speed, decode_settings
from game.profile.statistics import Finished, Statistics
from game.profile.storage import Storage
from saves import files
from saves.envelope import seal
from saves.slot import Slot
from tests.disk import refusal

CAMPAIGN = Campaign.new().skipping("prelude").meeting("prelude", ["yard-dog"])
GAMES = tuple(Finished(f"{n:016}", "saga", n, "", "adept", True, False, 9) for n in range(7))
SETTINGS = Settings(speed=Speed.FAST, keys={"undo": "X"}, explained=("fame",))


def stored(path, decode):
    return Slot(path, decode).load().content


def planted(content):
    return seal(msgspec.to_builtins(content))


@cache
def last_move(won):
    """A campaign game with one move to go, and that move."""
    match, rng = crowded(finale=won, in_campaign=True), Rng(0)
    if won:
        match.apply(match.engine.parse_action("play one-note"))
    while not match.is_over:
        match.apply(rng.choice(match.engine.legal_actions(match.state)))
    last = match.moves[-1]
    return Match(match.engine, last.before, match.seats, match.seed), last.action


class NoContinueError(Exception):
    """The autosave cannot be read, so the game in it cannot be played on."""


class Ending:
    def __init__(self, won):
        self.won, (self.before, self.action) = won, last_move(won)
        self.files = {
            "campaign.msgpack": planted(CAMPAIGN),
            "statistics.msgpack": planted(Statistics(GAMES)),
            "saves/spell-autosave.saga": seal(record.encode(self.before)),
        }

    def play(self, storage):
        storage.flush()
        match = self.before.rematch()
        if not storage.unfinished(match.engine.name).content:
            raise NoContinueError
        storage.make_room_for(match, int)
        match.apply(self.action)
        storage.conclude(match)

    def is_done(self, home):
        campaign = stored(home / "campaign.msgpack", campaign_file.decode)
        games = stored(home / "statistics.msgpack", statistics.decode).games
        replays = [path.stem for path in home.glob("replays/*.saga")]
        autosave = stored(home / "saves" / "spell-autosave.saga", record.heading)
        assert (games[:7], campaign.met) == (GAMES, CAMPAIGN.met)
        if not autosave.label.finished:
            assert (campaign, games, replays) == (CAMPAIGN, GAMES, [])
            return False
        assert [(game.id, game.won) for game in games[7:]] == [(*replays, self.won)]
        expected = ("forest", 0) if self.won else ("highlands", 1)
        assert (campaign.current.deck, campaign.current.defeats) == expected
        return True


class SavingOver:
    def __init__(self):
        self.old, self.new = shared_screen(), crowded_table()
        self.files = {"saves/game-1.saga": seal(record.encode(self.old, "Mine"))}

    def play(self, storage):
        storage.save_as(self.new, "Mine", Entry(storage.folder / "game-1.saga", None, None, 0))

    def is_done(self, home):
        state = stored(home / "saves" / "game-1.saga", record.decode).state
        assert state in (self.old.state, self.new.state)
        return state == self.new.state


class NewGame:
    def __init__(self):
        self.old, self.new = shared_screen(), crowded_table()
        self.files = {"saves/autosave.saga": seal(record.encode(self.old))}

    def play(self, storage):
        storage.make_room_for(self.new, int)
        storage.autosave(self.new)

    def is_done(self, home):
        kept = [record.load(path).state for path in home.glob("saves/*-kept-*")]
        current = stored(home / "saves" / "autosave.saga", record.decode).state
        assert kept == [self.old.state] or (kept, current) == ([], self.old.state)
        return current == self.new.state


class NewSettings:
    def __init__(self):
        self.files = {"settings.msgpack": planted(SETTINGS)}

    def play(self, storage):
        keys, terms = storage.settings.keys | {"hint": "Y"}, (*storage.settings.explained, "gold")
        storage.change_settings(volume=0.1, keys=keys, explained=terms)

    def is_done(self, home):
        keys = {"undo": "X", "hint": "Y"}
        new = Settings(Speed.FAST, volume=0.1, keys=keys, explained=("fame", "gold"))
        settings = stored(home / "settings.msgpack", decode_settings)
        assert settings in (SETTINGS, new)
        return settings == new


STORIES = {
    "win": lambda: Ending(won=True),
    "defeat": lambda: Ending(won=False),
    "save": SavingOver,
    "new game": NewGame,
    "settings": NewSettings,
}
# The operations that the usual run tries. The others leave the disk as one of these does.
QUICK = {
    "once": ("open", "replace"),
    "for a while": ("write",),
    "for good": ("open", "replace"),
    "kill": ("replace",),
}


class Fault:
    """A killed game is one that never reaches the disk again."""

    def __init__(self, how, at):
        self.how, self.at, self.has_struck = how, at, False

    def __call__(self, operation):
        lasts = self.how == "kill" or (self.how != "once" and operation[:2] == self.at[:2])
        if operation == self.at or (self.has_struck and lasts):
            self.has_struck = True
            raise refusal(operation)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """The same few games are checked thousands of times here, so the verdicts are remembered."""
    known, decode = {}, record.decode

    def remembered(data, name):
        key = msgspec.msgpack.encode(data | {"receipt": None, "saved_at": 0})
        known[key] = known.get(key) or decode(data, name)
        return copy.copy(known[key])

    monkeypatch.setattr(record, "decode", remembered)
    monkeypatch.setattr(files, "unseal", cache(files.unseal))


def run(story, home, disk, fault):
    shutil.rmtree(home, ignore_errors=True)
    (home / "saves").mkdir(parents=True)
    for name, sealed in story.files.items():
        for suffix in ("", ".previous"):
            (home / f"{name}{suffix}").write_bytes(sealed)
    disk.obey(fault)
    storage = Storage(home)
    try:
        story.play(storage)
    except NoContinueError:
        return storage, False
    storage.flush()
    return storage, True


def check(story, how, verbs, home, disk):
    run(story, home, disk, None)[0].close()
    stems = {path.split("/")[-1].split(".")[0] for path in story.files}
    others = {"autosave", "spell-autosave", "settings"} - stems
    operations = [each for each in disk.seen if each[1].split(".")[0] not in others]
    operations = [each for each in operations if not verbs or each[0] in verbs]
    assert story.is_done(home) and operations
    for operation in operations:
        print(operation)
        storage, was_played = run(story, home, disk, Fault(how, operation))
        assert (was_played and not storage.unsaved) or storage.take_notice()
        if how == "for a while":
            disk.obey(None)
        storage.close()
        disk.obey(None)
        if storage.unsaved:
            assert how in ("for good", "kill")
            Storage(home).close()
        assert story.is_done(home) or storage.unsaved or not was_played
        assert not list(home.rglob("*unreadable*")) + list(home.glob("uncounted/*.saga"))


@pytest.mark.parametrize("how", QUICK)
@pytest.mark.parametrize("name", ["win", "save", "new game", "settings"])
def test_nothing_is_lost_or_counted_twice(name, how, home, disk):
    check(STORIES[name](), how, QUICK[how], home, disk)


def test_a_defeat_is_counted_once_wherever_a_kill_falls(home, disk):
    check(STORIES["defeat"](), "kill", QUICK["kill"], home, disk)


@pytest.mark.slow
@pytest.mark.parametrize("how", QUICK)
@pytest.mark.parametrize("name", STORIES)
def test_nothing_is_lost_or_counted_twice_whichever_operation_fails(name, how, home, disk):
    check(STORIES[name](), how, None, home, disk)
