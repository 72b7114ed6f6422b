import gc
import os
from itertools import count

import pytest
from hypothesis import settings

from tests.disk import Disk

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

_windows_closed = count(1)


@pytest.fixture(autouse=True)
def _free_closed_windows(request):
    """The collector does not count a picture's size, so it would let gigabytes pile up."""
    yield
    if "driver" in request.fixturenames and next(_windows_closed) % 8 == 0:
        gc.collect()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    path = tmp_path / "Zoë 测试 Я"
    monkeypatch.setenv("SAGA_HOME", str(path))
    return path


@pytest.fixture
def disk(home, monkeypatch):
    return Disk(monkeypatch, home)
