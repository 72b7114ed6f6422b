"""These tests need an X server of their own, so `.ci/run` starts them under `xvfb-run`."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.faults.processes import eventually


@pytest.fixture(scope="session", autouse=True)
def window_manager() -> Iterator[None]:
    """Without one, X has no fullscreen and no close button."""
    with subprocess.Popen(["openbox", "--sm-disable"], stderr=subprocess.DEVNULL) as manager:
        ask = ["wmctrl", "-m"]
        eventually(lambda: subprocess.run(ask, capture_output=True).returncode == 0, "Openbox")
        yield
        manager.kill()


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    path = tmp_path / "Zoë 测试 Я"
    path.mkdir()
    for name in ("SAGA_HOME", "HOME", "TMPDIR"):
        monkeypatch.setenv(name, str(path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return path
