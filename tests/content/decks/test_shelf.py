import os
import shutil
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import assets
from game.content.decks.limits import MAX_PICTURE_BYTES
from game.content.decks.problem import DeckError
from game.content.decks.shelf import BUILT_IN, load, own_decks, picture
from tests.paths import EXAMPLE

PICTURE = assets.read("art/icon.webp")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


@pytest.fixture
def folder(home):
    copy = shutil.copytree(EXAMPLE, home / "decks" / "Gull Point")
    (copy / "pictures").mkdir()
    return copy.resolve()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_deck_is_sound_and_read_once(name):
    assert load(name).origin == name
    assert load(name.upper()) is load(name)


def test_a_deck_is_found_by_folder_file_or_name(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for name in (str(folder), ".", "deck.toml", "Gull Point", "gull-point"):
        assert load(name, folder.parent).origin == str(folder)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("higlands", "did you mean 'highlands'"),
        ("gull pint", "did you mean 'Gull Point'"),
        ("", "no deck or folder"),
        ("a\0b", "no deck or folder"),
        ("x" * 5000, "no deck or folder"),
        (str(EXAMPLE / "more-cards.toml"), "name its folder"),
        (str(EXAMPLE.parent), "deck.toml: there is no such file"),
    ],
    ids=lambda value: value[-12:].replace("\0", ""),
)
def test_a_name_that_is_no_deck_is_explained(name, words, folder):
    with pytest.raises(DeckError, match=words):
        load(name, folder.parent)


def test_an_extension_that_an_editor_added_is_pointed_out(folder):
    (folder / "deck.toml").rename(folder / "deck.toml.txt")
    with pytest.raises(DeckError, match=r"rename deck\.toml\.txt"):
        load(str(folder))


def test_own_decks_are_the_folders_with_a_main_file(folder):
    (folder.parent / "empty").mkdir()
    (folder.parent / "stray.toml").touch()
    assert own_decks(folder.parent) == [folder]
    assert own_decks(folder / "nowhere") == []


@pytest.mark.parametrize(
    ("make", "words"),
    [
        pytest.param(lambda path: path.symlink_to(EXAMPLE / "deck.toml"), "leads out", marks=posix),
        pytest.param(lambda path: path.symlink_to(path), "cannot be read", marks=posix),
        pytest.param(lambda path: os.mkfifo(path), "not an ordinary file", marks=posix),
        (Path.mkdir, "not an ordinary file"),
        (lambda path: path.write_bytes(bytes(2**20)), "1 MB"),
    ],
)
def test_only_the_folders_own_small_files_are_read(make, words, folder):
    make(folder / "odd.toml")
    with pytest.raises(DeckError, match=rf"odd\.toml: .*{words}"):
        load(str(folder))


def test_a_picture_is_found_however_its_file_is_spelled(folder):
    (folder / "pictures" / "Cafe\u0301 Door.PNG").write_bytes(PICTURE)
    deck = load(str(folder))
    assert picture(deck, "pictures", "café-door") == PICTURE
    assert picture(deck, "figures", "café-door") is None
    assert picture(deck, "pictures", "window") is None


def test_a_built_in_deck_has_its_pictures():
    assert picture(load("highlands"), "pictures", "map").startswith(b"RIFF")
    assert picture(load("highlands"), "figures", "../pictures/map") is None


def test_a_huge_picture_is_left_out(folder):
    (folder / "pictures" / "big.png").write_bytes(PICTURE + bytes(MAX_PICTURE_BYTES))
    assert picture(load(str(folder)), "pictures", "big") is None


@posix
def test_a_picture_is_never_read_from_outside(folder, tmp_path):
    (tmp_path / "secret.png").write_bytes(PICTURE)
    (folder / "pictures" / "secret.png").symlink_to(tmp_path / "secret.png")
    (folder / "figures").symlink_to(tmp_path)
    os.mkfifo(folder / "pictures" / "pipe.png")
    deck = load(str(folder))
    asked = [("pictures", "secret"), ("figures", "secret"), ("pictures", "pipe")]
    assert [picture(deck, *each) for each in asked] == [None] * 3


def test_a_saves_origin_counts_only_while_it_is_a_decks_folder(folder, monkeypatch):
    (folder / "pictures" / "map.png").write_bytes(PICTURE)
    deck = load(str(folder))
    monkeypatch.chdir(folder)
    for origin in ("", ".", f"{folder}\0", str(folder / "gone")):
        assert picture(replace(deck, origin=origin), "pictures", "map") is None
    assert picture(deck, "pictures", "map") == PICTURE
    (folder / "deck.toml").unlink()
    assert picture(deck, "pictures", "map") is None
