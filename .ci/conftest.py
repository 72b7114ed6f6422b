"""These tests need an X server of their own, so `.ci/run` starts them under `xvfb-run`."""

import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.faults.processes import eventually


@pytest.fixture(scope="session", autouse=True)
def window_manager(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Without one, X has no fullscreen and no close button."""
    # SDL waits for ever for a window that a manager which is still starting has overlooked.
    ready = tmp_path_factory.mktemp("openbox") / "ready"
    # A restored window has the focus while it is still flying back, but cannot be clicked yet.
    config = ready.with_name("rc.xml")
    usual = Path("/etc/xdg/openbox/rc.xml").read_text("utf-8")
    config.write_text(usual.replace("<animateIconify>yes", "<animateIconify>no"), "utf-8")
    command = ["openbox", "--sm-disable", "--config-file", str(config)]
    command += ["--startup", f"touch {shlex.quote(str(ready))}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as manager:
        eventually(ready.exists, "Openbox")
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
