# ruff: noqa: ANN001, ANN201
"""The built executable, which `SAGA_EXECUTABLE` names."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from PyInstaller.archive.readers import CArchiveReader

from tests.faults.processes import BOTS, await_a_move, await_the_end, eventually, family, running

EXECUTABLE = os.environ["SAGA_EXECUTABLE"]
GUIDE = Path(__file__).parents[1] / "docs" / "executable.md"
SYSTEM = re.compile(r"lib(stdc\+\+|gcc_s|c|m|X\w*|xcb[\w-]*|E?GL\w*|drm|gbm|wayland[\w-]*)\.so")


def windows():
    listed = subprocess.run(["wmctrl", "-l"], capture_output=True, text=True).stdout
    return [line.split()[0] for line in listed.splitlines()]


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
