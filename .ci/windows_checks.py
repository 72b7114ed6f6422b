# ruff: noqa: ANN001, ANN002, ANN201, ANN202
"""What only the built `saga.exe` can show. `.ci/windows` runs these with a Windows Python."""

import ctypes
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pefile
import pytest

from game import __version__
from game.match import record, saga
from game.package.identity import ICON_SIDES
from game.saga.deal import Setup
from game.ui.window import TITLE
from saves.errors import SaveError
from tests.faults.processes import eventually

EXECUTABLE = os.environ["SAGA_EXECUTABLE"]
WINDOWED_PYTHON = Path(sys.base_prefix, "pythonw.exe")
WINDOW, MESSAGE_BOX, CLOSE = "pygame", "#32770", 0x10  # two classes of window, and WM_CLOSE
user = ctypes.windll.user32

# Opens a console, runs a command there, and then writes what the console shows to a file.
TERMINAL = """
import ctypes, msvcrt, os, pathlib, subprocess, sys
ctypes.windll.kernel32.AllocConsole()
status = subprocess.call(sys.argv[1])
console = ctypes.c_void_p(msvcrt.get_osfhandle(os.open("CONOUT$", os.O_RDWR)))
screen, read = ctypes.create_unicode_buffer(4000), ctypes.c_ulong()
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(console, screen, 3999, 0, ctypes.byref(read))
pathlib.Path(sys.argv[2]).write_text(screen.value, "utf-8")
sys.exit(status)
"""
EXPLORER = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    path = tmp_path / "Zoë 测试 Я"
    path.mkdir()
    monkeypatch.setenv("SAGA_HOME", str(path))
    monkeypatch.setenv("PATH", str(Path(os.environ["SYSTEMROOT"], "system32")))
    return path


@contextmanager
def double_clicked(*arguments):
    """Started as Explorer does it, by a program that has no console and no streams."""
    command = [WINDOWED_PYTHON, "-c", EXPLORER, EXECUTABLE, *arguments]
    with subprocess.Popen(command, creationflags=subprocess.DETACHED_PROCESS) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)])
                process.kill()


def shown(kind):
    return eventually(lambda: user.FindWindowW(kind, TITLE), "the window")


def words_in(box):
    label, text, words = 0, ctypes.create_unicode_buffer(1000), ""
    while label := user.FindWindowExW(box, label, "Static", None):
        user.GetWindowTextW(label, text, len(text))
        words += text.value
    return words if user.IsWindowVisible(box) else ""


def test_it_has_the_compiled_search_and_answers_through_a_pipe():
    printed = subprocess.check_output([EXECUTABLE, "--version"], text=True, timeout=120)
    assert printed == f"{TITLE} {__version__} (search backend: compiled)\n"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [("--help", 0, "usage: saga"), ("arena --wrong", 2, "saga: ")],
)
def test_its_output_reaches_the_terminal(home, arguments, status, words):
    typed, screen = f'cmd /c start "" /wait "{EXECUTABLE}" {arguments}', home / "screen.txt"
    command = [WINDOWED_PYTHON, "-c", TERMINAL, typed, screen]
    ended = subprocess.call(command, creationflags=subprocess.DETACHED_PROCESS, timeout=120)
    assert words in screen.read_text("utf-8")
    assert ended == status


@pytest.mark.parametrize(
    ("argument", "status", "words"), [("--wrong", 2, "--wrong"), ("gone.saga", 1, "gone.saga")]
)
def test_with_no_terminal_a_failure_gets_a_message_box(argument, status, words):
    with double_clicked(argument) as game:
        box = shown(MESSAGE_BOX)
        assert words in eventually(lambda: words_in(box), "the message")
        user.PostMessageW(box, CLOSE, 0, 0)
        assert game.wait(120) == status


def test_a_save_that_is_dropped_on_it_is_played_on(home):
    dropped = home / "Zoë's game.saga"
    match = saga.start(Setup(seed=7), saga.named(["novice", "novice"]))
    record.save(match, dropped)

    def played_on():
        with suppress(SaveError):
            kept = record.load(home / "saves" / "autosave.saga")
            return kept.log and kept

    with double_clicked(dropped) as game:
        assert eventually(played_on, "a move").deal == match.deal
        user.PostMessageW(shown(WINDOW), CLOSE, 0, 0)
        assert game.wait(120) == 0


def test_it_has_its_icon_and_version_details():
    with pefile.PE(EXECUTABLE) as file:
        kinds = {kind.id: kind.directory.entries for kind in file.DIRECTORY_ENTRY_RESOURCE.entries}
        assert len(kinds[pefile.RESOURCE_TYPE["RT_ICON"]]) == len(ICON_SIDES)
        details = file.FileInfo[0][0].StringTable[0].entries
    assert details[b"ProductName"].decode() == TITLE
    assert details[b"FileVersion"].decode() == __version__
