import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from ai.limit import Limit, never
from game.cli.main import main
from game.content.saga import components
from game.headless.arena import Fixture, Outcome, Tournament, play
from game.headless.arena_program import Program, ProgramError
from game.headless.arena_report import report
from game.opponents.saga import levels
from game.saga.deal import Setup, deal
from game.saga.view import observe

FIRST_LEGAL = """
import json, sys
for line in sys.stdin:
    position = json.loads(line)
    assert position["ok"] and position["view"]["seat"] == position["mover"]
    print(json.dumps({"action": position["legal"][0]}), flush=True)
"""

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def bot(tmp_path):
    def command(source):
        path = tmp_path / "my bot.py"
        path.write_text(source)
        return f'"{sys.executable}" "{path}"'

    return command


@pytest.fixture
def arena(capfd):
    def run(seats, *flags):
        status = main(["arena", "saga", "--seats", seats, *flags])
        return status, *capfd.readouterr()

    return run


def test_each_deal_is_played_in_every_rotation():
    fixtures = [Fixture(Tournament(("a", "b", "c"), 6, seed=7), number) for number in range(6)]
    assert [fixture.setup.seed for fixture in fixtures] == [7, 7, 7, 8, 8, 8]
    for seat in range(3):
        assert {fixture.entrant_in(seat) for fixture in fixtures[:3]} == {0, 1, 2}


GAMES = [
    Outcome(0, (9, 9), 100, True, seats=(0, 1), houses=("lion", "stag"), halfway=(3, 3)),
    Outcome(1, (5, 1), 20, False, seats=(1, 0), houses=("wolf", "lion"), halfway=(0, 2)),
]


def test_wins_are_counted_by_turn_order_by_set_and_for_the_halfway_leader():
    results = report(Tournament(("a", "b"), 2), GAMES)
    assert [each.win_rate for each in results.by_turn_order] == [0.25, 0.75]
    by_set = {house: each.win_rate for house, each in results.by_set.items()}
    assert by_set == {"lion": 0.25, "stag": 0.5, "wolf": 1}
    assert (results.halfway_leader.games, results.halfway_leader.win_rate) == (1, 0)


def test_a_seat_may_have_its_own_time(monkeypatch):
    asked = set()

    def think(view, level, ms, **rest):
        asked.add((level, ms))
        return levels.think(view, "random")

    monkeypatch.setattr("game.headless.arena.think", think)
    play(Fixture(Tournament(("master", "mcts@50"), 1, limit=Limit(ms=5)), 0))
    assert asked == {("master", 5), ("mcts", 50)}


def test_a_tie_is_a_shared_win():
    results = report(Tournament(("a", "b"), 2), GAMES)
    assert [seat.wins for seat in results.seats] == [1.5, 0.5]
    assert (results.rounds.mean, results.round_limit_hits) == (60, 1)


def test_results_follow_the_entrant_and_do_not_depend_on_the_cores(arena):
    flags = ("--games", "7", "--nodes", "40", "--seed", "3", "--sides", "random", "--json")
    status, out, _ = arena("random,adept,random", *flags, "--jobs", "2")
    assert (status, out) == arena("random,adept,random", *flags, "--jobs", "1")[:2]
    seats = json.loads(out)["seats"]
    assert sum(seat["wins"] for seat in seats) == pytest.approx(7)
    assert max(seats, key=lambda seat: seat["wins"])["name"] == "adept"


def test_an_outside_program_plays_whole_games(arena, bot):
    status, out, _ = arena(f"greedy,exec:{bot(FIRST_LEGAL)}", "--games", "2")
    assert status == 0
    assert "95% interval" in out and "Games: 2," in out


def test_a_missing_program_is_one_sentence(arena, tmp_path):
    status, out, err = arena(f'greedy,exec:"{tmp_path / "absent"}"', "--games", "4")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "could not be started" in err


@pytest.mark.parametrize(
    ("source", "patience", "complaint"),
    [
        ("1 / 0", 60, "stopped before the game was over, saying 'ZeroDivisionError"),
        ("import time; time.sleep(600)", 0.1, "did not answer within 0.1 seconds"),
        ("while True: print('x' * 999, end='')", 60, "wrote a line of over"),
        ("while True: print('hello')", 60, "wrote 'hello', not a line like"),
        ("input(); print('{\"action\": 4}')", 60, "not a line like"),
        ('input(); print(\'{"action": "end"}\')', 60, "answered 'end', which is not legal"),
    ],
)
def test_a_faulty_program_is_named_with_its_fault(bot, source, patience, complaint):
    view = observe(deal(Setup(), components()), 0)
    with (
        closing(Program(bot(source), patience)) as program,
        pytest.raises(ProgramError, match=complaint),
    ):
        program.choose(view, never)


@pytest.mark.parametrize(
    "wrong",
    [
        ["mcts"],
        ["mcts,mcts,mcts,mcts,mcts"],
        ["mcts,wizard"],
        ["mcts,exec:"],
        ["mcts,mcts", "--games", "0"],
        ["mcts,mcts", "--ms", "-5"],
        ["mcts,mcts", "--jobs", "many"],
        ["mcts,mcts", "--sides", "edge"],
    ],
)
def test_a_wrong_flag_is_one_sentence(arena, wrong):
    status, out, err = arena(*wrong)
    assert (status, out, err.count("\n")) == (2, "", 1)


@posix_only
def test_ctrl_c_exits_quietly_and_takes_a_hung_program_with_it(bot, tmp_path):
    note = tmp_path / "pid"
    source = f"import os, time; print(os.getpid(), file=open({str(note)!r}, 'w')); time.sleep(600)"
    command = ["arena", "saga", "--seats", f"exec:{bot(source)},greedy", "--games", "1"]
    with subprocess.Popen(
        [sys.executable, "-m", "game", *command, "--ms", "600000"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # background jobs ignore it
    ) as process:
        while process.poll() is None and not (note.exists() and note.read_text()):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=60)
    assert (process.returncode, err.strip()) == (130, b"")
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)
