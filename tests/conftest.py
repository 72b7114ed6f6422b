import os

import pytest
from hypothesis import settings

from tests.disk import Disk

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    path = tmp_path / "Zoë 测试 Я"
    monkeypatch.setenv("SAGA_HOME", str(path))
    return path


@pytest.fixture
def disk(home, monkeypatch):
    return Disk(monkeypatch, home)
