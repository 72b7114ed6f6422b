import json
import os
import subprocess
import sys

import pygame
import pytest

from ai.saga import is_compiled
from game.cli import engine
from game.cli.main import main
from game.drive.stages import thrown_game
from game.match import record
from game.scenes.menu.mishap import Mishap
from game.scenes.spellsaga.map.scene import MapScene
from game.scenes.spellsaga.pages.journal import StoryPage

SAGA = [sys.executable, "-m", "game"]


@pytest.mark.parametrize(
    ("command", "status", "reason"),
    [
        ("--colour", 2, "--colour"),
        ("dance", 2, "dance"),
        ("play", 2, "game"),
        ("play chess", 2, "chess"),
        ("play saga --seats human", 2, "2 to 4 seats"),
        ("play saga --seats human,wizard", 2, "wizard"),
        ("play saga --seed -1", 2, "--seed"),
        ("play saga --sides front", 2, "front"),
        ("play saga --deck highlands", 2, "--deck is not for saga"),
        ("play spell-saga --sides back", 2, "--sides is not for spell-saga"),
        ("play spell-saga --deck higlands", 1, "highlands"),
        ("engine --fast", 2, "--fast"),
        ("bench --size 1920", 2, "1920"),
        ("bench --size 9000x9000", 2, "9000x9000"),
        ("self-test --size 10x10", 2, "10x10"),
        ("open nowhere.saga", 1, "no file nowhere.saga"),
        ("open pyproject.toml", 1, "not a Two Sagas file"),
        ("nowhere.saga", 1, "no file nowhere.saga"),
        ("some/where", 1, "no file some"),
        ("pyproject.toml", 1, "not a Two Sagas file"),
        ("docs", 2, "docs"),
        ("check.deck highlands", 2, "check.deck"),
        pytest.param("long" * 99, 2, "long", id="long"),
    ],
)
def test_a_mistake_gets_one_line_and_touches_nothing(command, status, reason, capsys, home):
    assert main(command.split()) == status
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), home.exists()) == ("", 1, False)
    assert reason in error


@pytest.mark.parametrize("name", ["Zoë's game.saga", "renamed"])
def test_a_save_opens_by_its_name_alone(name, monkeypatch, tmp_path):
    match, opened = thrown_game(), []
    monkeypatch.setattr("game.cli.open.launch", lambda match: opened.append(match.log) or 0)
    monkeypatch.chdir(tmp_path)
    for each in (name, "puzzles"):
        record.save(match, tmp_path / each)
    assert [main([word]) for word in (name, str(tmp_path / name), "puzzles")] == [0, 0, 0]
    assert opened == [match.log] * 2, "a command wins over a file of its name"


def test_the_version_names_the_search_backend():
    def version(**environment):
        return subprocess.check_output(
            [*SAGA, "--version"], text=True, env=os.environ | environment
        )

    assert f"backend: {'compiled' if is_compiled() else 'python'}" in version()
    assert "backend: python" in version(SAGA_SEARCH="python")


def test_a_bug_goes_to_the_log_and_not_to_the_player(monkeypatch, capsys, home):
    monkeypatch.setattr(engine, "run", lambda _: 1 / 0)
    assert main(["engine"]) == 1
    error = capsys.readouterr().err
    assert "Traceback" not in error
    assert "two-sagas.log" in error
    assert "ZeroDivisionError" in (home / "two-sagas.log").read_text("utf-8")


def test_the_engine_answers_line_by_line_without_pygame_and_writes_nothing(home):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    program = (
        "import sys; from game.cli.main import main\n"
        "sys.exit(main(['engine']) or 'pygame' in sys.modules)"
    )
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as process:
        for request in ({"cmd": "new", "game": "saga"}, {"cmd": "think", "level": "novice"}):
            print(json.dumps(request), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["ok"]
    assert (process.returncode, home.exists()) == (0, False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_game_says_so():
    blind = {name: os.environ[name] for name in ("PATH", "SAGA_HOME")}
    done = subprocess.run(SAGA, env=blind, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "no display" in done.stderr


def test_a_bug_in_a_scene_is_logged_and_shown_and_the_game_is_kept(monkeypatch, home):
    seen = []

    def crash(scene, seconds):
        scene.presenter.act(scene.session.match.engine.legal_actions(scene.session.match.state)[0])
        raise ZeroDivisionError

    def read(dialog, canvas, draw=Mishap.draw):
        draw(dialog, canvas)
        seen.append(dialog.sentence)
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(StoryPage, "update", lambda page, _: page.client.stack.pop())
    monkeypatch.setattr(MapScene, "update", crash)
    monkeypatch.setattr(Mishap, "draw", read)
    assert main(["play", "spell-saga"]) == 0
    assert str(home / "two-sagas.log") in seen[0]
    assert "ZeroDivisionError" in (home / "two-sagas.log").read_text("utf-8")
    assert len(record.load(home / "saves" / "spell-autosave.saga").log) == 1


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check-deck highlands", 0),
        ("check-deck nowhere", 1),
        ("dance", 2),
        ("engine", 1),
        ("arena spell-saga --level random --games 1", 0),
    ],
)
def test_a_windowed_build_has_no_standard_streams(command, status, monkeypatch, home):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert (main(command.split()), home.exists()) == (status, False)
