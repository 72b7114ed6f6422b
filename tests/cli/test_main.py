import json
import os
import subprocess
import sys

import pytest

from game.cli import engine
from game.cli.main import main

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
        ("self-test --size 10x10", 2, "10x10"),
        ("open nowhere.saga", 1, "no file nowhere.saga"),
        ("open pyproject.toml", 1, "not a Two Sagas file"),
    ],
)
def test_a_mistake_gets_one_line_and_touches_nothing(command, status, reason, capsys, home):
    assert main(command.split()) == status
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), home.exists()) == ("", 1, False)
    assert reason in error


def test_the_version_names_the_search_backend():
    assert "backend: python" in subprocess.check_output([*SAGA, "--version"], text=True)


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
