"""What the executable is given. `.ci/test_executable.py` checks the built file."""

import importlib.util
import shutil
import sys
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

import assets
from game.content import licences
from game.content.licences.notice import Notice
from game.package import ROOT, BuildError, contents, identity, notices
from game.ui.drawing.text import font_path
from game.ui.theme import Face

# The file names in pygame-ce's wheels for Windows and macOS that differ most from Linux's.
ELSEWHERE = {
    "pygame/SDL2_ttf.dll": {"SDL", "FreeType", "HarfBuzz"},
    "pygame/freetype.dll": {"FreeType"},
    "pygame/.dylibs/libz.1.3.1.zlib-ng.dylib": {"zlib"},
    "VCRUNTIME140.dll": {"Visual C++ runtime"},
    "python311.dll": {"Python"},
    "Python.framework/Versions/3.11/Python": {"Python"},
}


def module(name, kind="PYMODULE"):
    origin = importlib.util.find_spec(name).origin
    return (name if kind == "PYMODULE" else Path(origin).name), origin, kind


def gathered(*entries):
    found = {notice.name: notice.text for notice in notices.gather(entries)}
    assert "Bootloader" in found.pop("pyinstaller")
    return found


@pytest.fixture
def frozen(tmp_path, monkeypatch):
    """The assets as the executable finds them."""
    art = ["art/icon.webp", "decks/prelude/deck.toml"]
    monkeypatch.setattr(contents, "shipped_assets", lambda: art)
    contents.archived_assets([Notice("b", "Two"), Notice("A", "One", "1.0")], tmp_path)
    monkeypatch.setattr(assets, "FOLDER", tmp_path / "assets")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    caches = assets._root, assets.names, licences.notices
    for cached in caches:
        cached.cache_clear()
    yield
    assets._root().root.close()
    for cached in caches:
        cached.cache_clear()


def test_it_gets_every_asset_and_font():
    files = (path for path in assets.FOLDER.rglob("*.*") if path.suffix not in (".py", ".pyc"))
    assert {assets.FOLDER / name for name in contents.shipped_assets()} == set(files)
    assert {Path(font) for font, _ in contents.fonts()} == set(map(font_path, Face))


def test_it_reads_its_assets_and_notices_from_one_archive(frozen):
    assert assets.read("art/icon.webp") == (ROOT / "assets/art/icon.webp").read_bytes()
    assert (assets.names("decks"), assets.names("decks/prelude")) == (("prelude",), ("deck.toml",))
    assert licences.notices() == [Notice("A", "One", "1.0"), Notice("b", "Two")]
    with pytest.raises(FileNotFoundError):
        assets.read("art/none.webp")


def test_the_notices_are_those_of_what_was_collected():
    found = gathered(module("json"), module("pymunk._chipmunk", "EXTENSION"), module("game.cli"))
    assert set(found) == {"Python", "pymunk", "Chipmunk2D"}
    assert "Lembcke" in found["Chipmunk2D"] and "Permission is hereby" in found["Chipmunk2D"]


def test_a_notice_that_only_refers_to_its_licence_is_given_the_text():
    text = gathered(module("msgpack"))["msgpack"]
    assert "Naoki" in text and "END OF TERMS AND CONDITIONS" in text


def test_every_library_in_pygames_wheel_has_a_notice():
    files = [Path(file.locate()) for file in metadata.files("pygame-ce")]
    shared = [file for file in files if ".so." in file.name or file.suffix in (".dll", ".dylib")]
    entries = [(file.name, str(file), "BINARY") for file in shared if "portmidi" not in file.name]
    found = gathered(*entries)
    assert {"SDL", "FreeType", "libwebp"} <= set(found)
    assert min(map(len, found.values())) > 800


@pytest.mark.parametrize("name", ELSEWHERE)
def test_the_other_systems_files_are_known(name, tmp_path):
    assert set(gathered((name, str(tmp_path / name), "BINARY"))) == ELSEWHERE[name]


@pytest.mark.parametrize("licence", notices.table().terms)
def test_each_licence_is_found_whole_and_alone(licence):
    longest = {"Apache-2.0": 11_000, "FTL": 7_000, "LGPL-2.1": 25_000}.get(licence, 2_000)
    assert longest / 3 < len(notices.table().terms[licence].text()) < longest


def test_a_thing_with_no_notice_stops_the_build(tmp_path):
    strangers = [
        ("libstranger.so.1", str(tmp_path / "libstranger.so.1"), "BINARY"),
        ("stranger", str(tmp_path / "stranger.py"), "PYMODULE"),
        ("stranger.ttf", str(tmp_path / "stranger.ttf"), "DATA"),
        ("libhidden.so", module("pygame")[1], "BINARY"),  # a wheel's licence does not cover it
        module("fontpkg"),  # installed with no licence file
    ]
    with pytest.raises(BuildError) as refusal:
        gathered(module("json"), *strangers)
    assert str(refusal.value).splitlines()[1:] == sorted(source for _, source, _ in strangers)


def test_a_licence_that_is_no_longer_where_it_was_stops_the_build():
    with pytest.raises(BuildError, match="tqdm"):
        notices.Terms("tqdm", "Once upon a time", "ever after").text()


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian or Ubuntu")
def test_a_system_library_brings_the_systems_notice():
    (library,) = Path("/usr/lib").glob("*-linux-gnu/libapt-pkg.so.?.?")
    ((name, text),) = gathered((library.name, str(library), "BINARY")).items()
    assert name.startswith("libapt-pkg") and "END OF TERMS AND CONDITIONS" in text


def test_the_icon_has_every_size_that_windows_draws(tmp_path):
    with Image.open(identity.icon(tmp_path / "icon.ico")) as icon:
        assert {(16, 16), (24, 24), (32, 32), (48, 48), (256, 256)} <= icon.info["sizes"]
    with Image.open(identity.icon(tmp_path / "icon.icns")) as icon:
        assert icon.format == "ICNS"
