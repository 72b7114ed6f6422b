"""The executable may have no terminal of its own, and must still be heard."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_TITLE = "Two Sagas"

if sys.platform == "win32":

    def _attach_console() -> bool:
        """To that of whatever started the launcher, which is this process's parent."""
        import ctypes

        kernel, handle = ctypes.windll.kernel32, ctypes.c_void_p
        if kernel.GetConsoleCP():  # it is attached already, as under Wine
            return True
        kernel.OpenProcess.restype = handle
        query_limited_information = 0x1000
        launcher = handle(kernel.OpenProcess(query_limited_information, False, os.getppid()))
        facts = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends with the parent
        ctypes.windll.ntdll.NtQueryInformationProcess(
            launcher, 0, facts, ctypes.sizeof(facts), None
        )
        kernel.CloseHandle(launcher)
        return any(kernel.AttachConsole(each) for each in (os.getppid(), facts[-1]) if each)


def borrow() -> None:
    """Windows gives a windowed program only the streams that were redirected."""
    if sys.platform == "win32" and _is_frozen():
        missing = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
        # Not its input: a shell does not wait for a windowed program, and is reading that itself.
        if missing and _attach_console():
            for name in missing:
                console = Path("CONOUT$").open("w", 1, "utf-8", "replace")  # noqa: SIM115
                setattr(sys, name, console)


def is_unheard() -> bool:
    """Whether a desktop started the executable, so that no terminal or program reads its output."""
    if not _is_frozen():
        return False
    if not (sys.stdin or sys.stdout or sys.stderr):
        return True
    if sys.platform == "darwin":
        return os.getppid() == 1  # launchd, for the Finder and the Dock
    with suppress(OSError, AttributeError):
        # A Linux desktop sends both streams to the journal, and systemd names that here.
        streams = (os.fstat(stream.fileno()) for stream in (sys.stdout, sys.stderr))
        return {f"{s.st_dev}:{s.st_ino}" for s in streams} == {os.environ.get("JOURNAL_STREAM")}
    return False


def show_box(sentence: str) -> None:
    """Waits until it is closed."""
    if sys.platform == "win32":  # without pygame, which may be what failed
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, sentence, _TITLE, error_icon | in_front)
    else:
        import textwrap

        with suppress(ImportError, RuntimeError):  # pygame's error, if there is no display
            import pygame

            pygame.display.message_box(_TITLE, textwrap.fill(sentence), "error")


def _is_frozen() -> bool:
    return getattr(sys, "frozen", False)
