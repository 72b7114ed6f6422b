import os
import threading
from functools import partial
from pathlib import Path

import pytest

from saves import files
from saves.envelope import seal, unseal
from saves.errors import DamagedSaveError, MissingSaveError, NewerSaveError, SaveError
from saves.migrations import VERSION
from saves.slot import Slot
from saves.writer import Writer


@pytest.fixture
def slot(tmp_path):
    return Slot(tmp_path / "saves" / "auto.saga", lambda data, name: data)


def test_every_flipped_bit_and_every_cut_is_noticed():
    sealed = seal({"fame": [1, 2], "name": "Zoë"})
    assert unseal(sealed, "it") == {"fame": [1, 2], "name": "Zoë"}
    number = int.from_bytes(sealed, "big")
    flips = [(number ^ 1 << bit).to_bytes(len(sealed), "big") for bit in range(8 * len(sealed))]
    for damaged in (*flips, *(sealed[:end] for end in range(len(sealed)))):
        with pytest.raises(DamagedSaveError):
            unseal(damaged, "it")


def test_missing_damaged_and_too_new_are_told_apart(tmp_path):
    path = tmp_path / "game.saga"
    with pytest.raises(MissingSaveError):
        files.read(path)
    for content, error in (
        (b"\x91" * 9999, DamagedSaveError),
        (seal(1, VERSION + 1), NewerSaveError),
    ):
        path.write_bytes(content)
        with pytest.raises(error, match=r"game\.saga"):
            files.read(path)


def test_a_folder_is_neither_read_nor_replaced(tmp_path):
    for attempt in (lambda: files.read(tmp_path), lambda: files.write(tmp_path, 1)):
        with pytest.raises(SaveError, match="not a file"):
            attempt()


@pytest.mark.parametrize(("owner", "name"), [(Path, "open"), (os, "fsync"), (Path, "replace")])
def test_a_full_disk_leaves_the_old_save_and_no_litter(slot, monkeypatch, owner, name):
    def fail(*_, **__):
        raise OSError(28, "No space left on device")

    slot.store("old")
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, fail)
        with pytest.raises(SaveError, match="No space left"):
            slot.store("new")
    assert slot.load() == ("old", None)
    assert [path.name for path in slot.path.parent.iterdir()] == ["auto.saga"]


def test_a_damaged_file_falls_back_to_the_previous_copy_and_says_so(slot):
    slot.store("first")
    slot.store("second")
    slot.path.write_bytes(b"")
    content, notice = slot.load()
    assert content == "first"
    assert "damaged" in notice


@pytest.mark.parametrize("content", [b"junk", seal("from the future", VERSION + 1)])
def test_an_unreadable_file_is_set_aside_and_never_overwritten(slot, content):
    slot.path.parent.mkdir()
    slot.path.write_bytes(content)
    assert slot.load().content is None
    slot.store("new")
    assert slot.path.with_name("auto-unreadable-1.saga").read_bytes() == content
    assert slot.load() == ("new", None)


def test_a_job_that_is_already_waiting_runs_once():
    writer, runs, gate = Writer(), [], threading.Event()
    job = partial(runs.append, None)
    writer.submit(gate.wait)
    for _ in range(5):
        writer.submit(job)
    gate.set()
    writer.close()
    assert len(runs) == 1


@pytest.mark.parametrize("error", [SaveError("The disk is full."), KeyError()])
def test_a_failed_job_is_retried_unasked_and_the_trouble_told_once(monkeypatch, error):
    monkeypatch.setattr("saves.writer.RETRY_SECONDS", 0)
    writer, failures, landed = Writer(), [error] * 3, threading.Event()

    def job():
        if failures:
            raise failures.pop()
        landed.set()

    writer.submit(job)
    assert landed.wait(60)
    writer.close()
    assert (len(list(iter(writer.take_news, None))), writer.trouble) == (1, None)


def test_a_previous_copy_from_the_future_is_named_and_never_overwritten(slot):
    future = seal("from the future", VERSION + 1)
    slot.path.parent.mkdir()
    slot.path.with_name("auto.saga.previous").write_bytes(future)
    assert "newer version" in slot.load().notice
    slot.store("first")
    slot.store("second")
    assert slot.path.with_name("auto-unreadable-1.saga").read_bytes() == future
