"""`saga bench`, without its minutes of measuring."""

import json

import pytest

from game.cli.main import main
from game.drive.bench import measure
from game.drive.spell_stages import crowded


@pytest.fixture
def quick(monkeypatch):
    """Its one figure is the width of the window that was really opened."""

    def frames(driver, thinker):
        return {"frame_p99_ms": driver.client.window.canvas.size[0]}

    monkeypatch.setattr(measure, "_frames", frames)
    monkeypatch.setattr(measure, "_cpu_percent", lambda client: 0)
    monkeypatch.setattr(measure.Driver, "wait", lambda driver, seconds: None)
    for part in ("_spell_frames", "search_figures", "_start_up", "save_figures"):
        monkeypatch.setattr(measure, part, lambda *given: {})


def test_the_window_is_full_hd_by_default(quick, capsys):
    assert main(["bench", "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["frame_p99_ms"] == 1920


def test_the_size_sets_the_window_and_the_captions(quick, capsys):
    assert main(["bench", "--size", "900x500"]) == 0
    line = next(line for line in capsys.readouterr().out.splitlines() if "Table" in line)
    assert "at 900x500" in line and line.endswith("900.0")


def test_its_battle_is_three_against_three():
    view = crowded(in_battle=True).view(0)
    assert len(view.state.heroes) == len(view.foes) == 3
