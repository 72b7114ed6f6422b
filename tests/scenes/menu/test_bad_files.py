"""What the player sees when a file or the disk lets the game down."""

import os
from pathlib import Path

import pytest

from game.drive.driver import at_the_menu
from game.drive.spell_stages import crowded
from game.drive.stages import shared_screen
from game.match import record
from game.saga.actions import parse_action
from game.scenes.menu.main_menu import MainMenu
from game.scenes.menu.opening import open_match
from saves.envelope import seal
from saves.migrations import VERSION
from tests.tables import table

FILES = {
    "settings.msgpack": lambda: {"speed": "fast"},
    "saves/autosave.saga": lambda: record.encode(shared_screen()),
    "saves/spell-autosave.saga": lambda: record.encode(crowded()),
}
HARMS = {
    "empty": lambda sealed: b"",
    "zeroed": lambda sealed: bytes(len(sealed)),
    "cut": lambda sealed: sealed[:-5],
    "flipped": lambda sealed: sealed[:-3] + bytes([sealed[-3] ^ 4]) + sealed[-2:],
    "newer": lambda sealed: seal("anything", VERSION + 1),
}


def told(driver, words):
    client = driver.client
    driver.until(lambda: client.toast and words in client.toast.sentence, words)
    return client.toast.sentence


@pytest.mark.parametrize("harm", HARMS)
def test_bad_files_are_each_named_and_kept_and_the_menu_opens(home, harm):
    (home / "saves").mkdir(parents=True)
    contents = {home / name: HARMS[harm](seal(make())) for name, make in FILES.items()}
    for path, content in contents.items():
        path.write_bytes(content)
    with at_the_menu(home, (800, 450)) as driver:
        driver.frame_seconds = 0.5
        driver.scene(MainMenu)
        for path in contents:
            assert ("newer version" if harm == "newer" else "damaged") in told(driver, path.name)
        driver.client.change(volume=0.5)
        for match in (shared_screen(), crowded()):
            open_match(driver.client, match)
    for path, content in contents.items():
        assert path.with_stem(f"{path.stem}-unreadable-1").read_bytes() == content


def test_continue_falls_back_to_the_previous_autosave_and_says_so(driver, sit, home):
    player = sit(table("r1 r2", "b1 b2", idle="g1", fame=(1, 0)))
    driver.client.storage.flush()
    player.perform(parse_action("play r1 new"))
    driver.client.storage.flush()
    (home / "saves" / "autosave.saga").write_bytes(b"")
    driver.client.stack.home()
    assert "copy from just before" in told(driver, "autosave.saga is damaged")
    assert driver.client.stack.top.controls["Continue"]


@pytest.mark.parametrize(("owner", "name"), [(Path, "open"), (os, "fsync"), (Path, "replace")])
def test_on_a_full_disk_the_player_is_told_and_plays_on(driver, sit, monkeypatch, owner, name):
    real = getattr(owner, name)

    def fail(*arguments, **options):
        if name != "open" or arguments[1:] == ("xb",):
            raise OSError(28, "No space left on device")
        return real(*arguments, **options)

    player, storage = sit(table("r1 r2", "b1 b2", idle="g1", fame=(1, 0))), driver.client.storage
    storage.flush()
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, fail)
        player.perform(parse_action("play r1 new"))
        told(driver, "No space left")
        assert record.load(storage.folder / "autosave.saga").log == []
        assert storage.unfinished("saga").content.log[0] == "play r1 new"
    player.await_turn()
    player.perform(parse_action("hire g1"))
    storage.flush()
    assert record.load(storage.folder / "autosave.saga").log[:2] == ["play r1 new", "hire g1"]
