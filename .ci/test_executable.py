# ruff: noqa: ANN001, ANN201, ANN202
"""The built executable, which `SAGA_EXECUTABLE` names."""

import io
import json
import os
import re
import shutil
import subprocess
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from PyInstaller.archive.readers import CArchiveReader

from game.match import record
from saves.errors import SaveError
from tests.faults.processes import BOTS, await_a_move, await_the_end, eventually, family, running

EXECUTABLE = os.environ["SAGA_EXECUTABLE"]
GUIDE = Path(__file__).parents[1] / "docs" / "executable.md"
SYSTEM = re.compile(r"lib(stdc\+\+|gcc_s|c|m|X\w*|xcb[\w-]*|E?GL\w*|drm|gbm|wayland[\w-]*)\.so")


def windows():
    listed = subprocess.run(["wmctrl", "-l"], capture_output=True, text=True).stdout
    return [line.split()[0] for line in listed.splitlines()]


def waiting_thinkers(game):
    """The ids of those that have started up, and so have their second thread."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_thinker = b"multiprocessing-fork" in (folder / "cmdline").read_bytes()
            is_ours = is_thinker and os.getpgid(int(folder.name)) == game.pid
            if is_ours and len(list((folder / "task").iterdir())) > 1:
                found.append(folder.name)
    return found


@pytest.fixture(scope="module")
def libraries():
    """The bytes of each native library inside, by name."""
    archive = CArchiveReader(EXECUTABLE)
    names = [name for name, entry in archive.toc.items() if entry[-1] == "b"]
    found = {Path(name).name: archive.extract(name) for name in names}
    return {name: data for name, data in found.items() if data.startswith(b"\x7fELF")}


def test_it_leaves_out_the_libraries_that_graphics_drivers_share(libraries):
    assert any(name.startswith("libSDL2") for name in libraries)
    assert list(filter(SYSTEM.match, libraries)) == []


def test_it_needs_no_newer_glibc_than_its_guide_says(libraries):
    stated = re.search(r"glibc 2\.(\d+) or newer when built on Debian 12", GUIDE.read_text("utf-8"))
    assert stated
    if "bookworm" not in Path("/etc/os-release").read_text("utf-8"):
        pytest.skip("the guide's figure is for Debian 12")
    code = b"".join([Path(EXECUTABLE).read_bytes(), *libraries.values()])
    assert max(map(int, re.findall(rb"GLIBC_2\.(\d+)", code))) <= int(stated[1])


def test_it_carries_the_notices_of_what_is_inside():
    assets = zipfile.ZipFile(io.BytesIO(CArchiveReader(EXECUTABLE).extract("assets.zip")))
    texts = {each["name"]: each["text"] for each in json.loads(assets.read("notices.json"))}
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]
    assert "Bootloader Exception" in texts["pyinstaller"]
    assert "Lembcke" in texts["Chipmunk2D"] and "Sam Lantinga" in texts["SDL"]
    assert {"cffi", "Cinzel", "Fira Sans", "FreeType", "libffi", "pygame-ce", "zlib"} <= set(texts)


def test_it_unpacks_few_files_and_little_but_its_assets():
    """What start-up takes, counted instead of timed."""
    entries = CArchiveReader(EXECUTABLE).toc.values()
    unpacked = [(size, is_packed) for _, _, size, is_packed, kind in entries if kind in "bx"]
    assert len(unpacked) < 200
    assert sum(size for size, is_packed in unpacked if is_packed) < 32 * 2**20


def test_it_plays_on_when_its_file_has_been_moved_and_replaced(home):
    def moves():
        with suppress(SaveError):  # for a moment in each save, only the backup is there
            return len(record.load(home / "saves" / "autosave.saga").log)
        return 0

    with running([EXECUTABLE, *BOTS]) as game:
        await_a_move(game, home)
    eventually(lambda: not windows(), "an empty desktop")
    before, copy = moves(), Path(shutil.copy(EXECUTABLE, home / "saga"))
    with running([copy]) as game:
        thinkers = eventually(lambda: waiting_thinkers(game), "a thinker")
        copy.rename(home / "moved")
        copy.write_text("Something else")
        subprocess.run(["wmctrl", "-i", "-a", *eventually(windows, "the window")], check=True)
        # Past the welcome, to Continue.
        subprocess.run(["xdotool", "key", "--delay", "300", "Escape", "Return", "Return"])
        eventually(lambda: game.poll() is not None or moves() > before + 4, "more moves")
        assert game.poll() is None and waiting_thinkers(game) == thinkers
    eventually(lambda: not windows(), "an empty desktop")


@pytest.mark.parametrize("ending", ["closed", "terminated", "killed"])
def test_it_opens_one_window_and_leaves_no_process(home, ending):
    with running([EXECUTABLE, *BOTS], env=os.environ | {"LC_ALL": "C"}) as game:
        await_a_move(game, home)
        (window,) = eventually(windows, "the window")
        # The launcher, the game, its thinker and multiprocessing's resource tracker.
        assert len(family(game)) <= 4
        if ending == "closed":
            subprocess.run(["wmctrl", "-i", "-c", window], check=True)
        else:
            game.terminate() if ending == "terminated" else game.kill()
        assert await_the_end(game) == 0 or ending != "closed"
    eventually(lambda: not windows(), "an empty desktop")


def test_with_no_display_it_says_so(home):
    blind = {"SAGA_HOME": str(home)}
    done = subprocess.run([EXECUTABLE], env=blind, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and "no display" in done.stderr
