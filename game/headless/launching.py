"""Starts another program as a shell would, without what the executable has set up for itself."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Otherwise each console program that the windowed executable starts opens a window.
if sys.platform == "win32":
    _FLAGS = subprocess.CREATE_NO_WINDOW
else:
    _FLAGS = 0


def launch(command: str) -> subprocess.Popen[bytes]:
    with _system_libraries():
        return subprocess.Popen(
            command if sys.platform == "win32" else shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_environment(),
            start_new_session=True,  # a process group of its own, for `kill`
            creationflags=_FLAGS,
        )


def kill(process: subprocess.Popen[bytes]) -> None:
    """With all that it started."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            with launch(f"taskkill /F /T /PID {process.pid}") as killer:
                killer.communicate()
    process.kill()


def _bundle() -> str | None:
    """Where the executable has its libraries."""
    return getattr(sys, "_MEIPASS", None)


def _environment() -> dict[str, str]:
    if not (bundle := _bundle()):
        return dict(os.environ)
    environment = {name: its for name, its in os.environ.items() if not name.startswith("_PYI_")}
    if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        environment["LD_LIBRARY_PATH"] = original
    for name in ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"):
        folders = environment.pop(name, "").split(os.pathsep)
        kept = (each for each in folders if not (each + os.sep).startswith(bundle + os.sep))
        if search_path := os.pathsep.join(kept):
            environment[name] = search_path
    return environment


@contextmanager
def _system_libraries() -> Iterator[None]:
    """On Windows the search path is no variable, but is inherited all the same."""
    if sys.platform == "win32" and (bundle := _bundle()):
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        yield
