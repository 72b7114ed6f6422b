"""Files that are sound, but cannot be reached for a while."""

import errno
import io
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli import crash
from game.content.decks.folder import deck_files
from game.drive.stages import shared_screen
from game.match import record
from saves import files, sharing
from saves.errors import SaveError, UnavailableSaveError
from saves.slot import Slot
from tests.disk import sharing_violation


@pytest.fixture
def slot(home, monkeypatch):
    monkeypatch.setattr(sharing, "PAUSES", (0,) * 5)
    kept = Slot(home / "it", lambda data, name: data)
    kept.store("first")
    kept.store("second")
    return kept


def contents(home):
    return {path.name: files.read(path) for path in home.iterdir()}


def test_a_file_that_cannot_be_read_is_neither_loaded_moved_nor_replaced(slot, disk, home):
    disk.refuse("read", "it")
    for attempt in (slot.load, slot.shelve, lambda: slot.store("third")):
        with pytest.raises(UnavailableSaveError):
            attempt()
    disk.obey(None)
    assert contents(home) == {"it": "second", "it.previous": "first"}


def test_a_previous_copy_that_cannot_be_read_is_left_alone_and_saving_goes_on(slot, disk, home):
    disk.refuse("read", "it.previous")
    slot.store("third")
    slot.path.rename(home / "moved")
    for attempt in (slot.load, lambda: slot.store("fourth")):  # now it is the only copy
        with pytest.raises(UnavailableSaveError):
            attempt()
    disk.obey(None)
    assert contents(home) == {"moved": "third", "it.previous": "first"}


@pytest.mark.parametrize("code", [5, 32, 33])
def test_a_sharing_violation_is_waited_out(slot, disk, home, code):
    def busy(operation):
        if operation[0] in ("open", "create", "replace", "unlink") and operation[2] % 4:
            raise sharing_violation(code)

    disk.obey(busy)
    slot.store("third")
    assert slot.load() == ("third", None)
    record.save(shared_screen(), home / "by-protocol.saga")
    slot.delete()
    assert list(contents(home)) == ["by-protocol.saga"]


def test_a_deck_waits_one_out_too(disk, home):
    def busy(operation):
        if operation[0] == "open" and operation[2] < 3:
            raise sharing_violation()

    home.mkdir()
    (home / "deck.toml").write_bytes(b"format = 1")
    disk.obey(busy)
    assert deck_files(home) == {"deck.toml": b"format = 1"}


def test_the_log_waits_one_out_too(home, monkeypatch):
    opens = iter([sharing_violation()] * 2)

    def open_(path, *more, real=io.open, **options):
        if error := next(opens, None):
            raise error
        return real(path, *more, **options)

    monkeypatch.setattr(Path, "open", open_)
    crash.report(ZeroDivisionError())
    assert b"ZeroDivisionError" in (home / crash.LOG).read_bytes()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")
def test_every_save_lands_beside_a_busy_reader(home):
    slot, done = Slot(home / "it", lambda data, name: data), threading.Event()

    def scan():
        while not done.wait(0.002):
            with suppress(OSError), slot.path.open("rb"):
                done.wait(0.01)

    (scanner := threading.Thread(target=scan)).start()
    try:
        for number in range(20):
            slot.store(number)
            assert slot.load() == (number, None)
    finally:
        done.set()
        scanner.join()


@pytest.mark.parametrize("is_supported", [True, False])
def test_on_macos_the_file_and_its_folder_reach_the_disk_itself(home, monkeypatch, is_supported):
    calls = []

    def control(handle, command):
        if not is_supported:
            raise OSError(errno.ENOTSUP, "not on this file system")
        calls.append(command)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    home.mkdir()
    files.write(home / "it", "kept")
    synced = 1 if sys.platform == "win32" else 2  # Windows cannot open a folder
    assert calls == ["full" if is_supported else "plain"] * synced


def test_a_sharing_violation_that_lasts_is_reported(slot, disk, home):
    def busy(operation):
        if operation[0] == "replace":
            raise sharing_violation()

    disk.obey(busy)
    with pytest.raises(SaveError, match="another process"):
        slot.store("third")
    assert contents(home) == {"it": "second", "it.previous": "first"}


def test_a_read_that_hangs_is_given_up_on_and_not_waited_for_twice(slot, disk):
    gate = threading.Event()
    disk.obey(lambda _: gate.wait(60))
    for timeout in (0, 120):
        with pytest.raises(UnavailableSaveError, match="not answering"):
            slot.load(timeout)
    gate.set()
    assert slot.load() == ("second", None)
