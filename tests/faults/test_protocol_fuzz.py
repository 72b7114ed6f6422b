"""Mutated and random requests. `FUZZ_SEEDS=500 pytest` on this file tries many more."""

import io
import json
import os
import shutil

import pytest

from game.core.rng import Rng
from game.headless import protocol
from tests.paths import EXAMPLE

SEEDS = int(os.environ.get("FUZZ_SEEDS", "2"))
REQUESTS = 400

COLOURS = ["red", "yellow", "green", "blue", "purple", "gold"]
DEFENDERS = [["r3", "p1"], ["y3", "o2"], ["g3", "y2"], ["b1", "p1"], ["p4", "r1"], ["o4", "y2"]]
NEW = {
    "saga": [
        {"players": 3, "seed": 1, "sides": "back", "troop_limit": 6, "max_rounds": 3},
        {"sets": ["wolf", None], "sides": {"blue": "back", "red": "crown"}},
        {
            "hands": [["r4", "b4", "g1", "y4"], ["p4", "o4", "r1"]],
            "defenders": dict(zip(COLOURS, DEFENDERS, strict=True)),
            "sides": "random",
        },
    ],
    "spell-saga": [{"seed": 2}, {"deck": "highlands", "seed": 3}, {"deck": "mine"}],
}
LEVELS = ["random", "greedy", "mcts", "minimax", "master", "hint"]
WORDS = [
    *("", " ", ".", "\0", "\n", "\ud800", "\u2028", "Zoë 测试", "²", "٣", "x" * 300, "9" * 5000),
    *("0", "-1", "01", "99", "t0", "t99", "new", "r4", "??", "red", "castle", "{}", "%s", "`"),
    *("saga", "spell-saga", "mine", "minstrel", "play", "use", "choose", "source", "swap", "deed"),
]
JUNK = [None, True, False, 0, 1, -1, 2, 7, 2**63, 10**400, 0.5, float("nan"), [], {}, [[]], *WORDS]
KEYS = ["cmd", "game", "seat", "seed", "action", "level", "players", "hands", "deck", *WORDS[:9]]


def sound(rng, game, legal):
    roll = rng.below(40)
    if roll == 0 or not legal:
        return {"cmd": "new", "game": game} | rng.choice(NEW[game])
    if roll < 28:
        return {"cmd": "apply", "action": rng.choice(legal)}
    think = {"cmd": "think", "level": rng.choice(LEVELS), "nodes": 2, "ms": 1000, "seed": 1}
    files = [{"cmd": cmd, "path": rng.choice(["a", "b"])} for cmd in ("save", "load")]
    think = think if roll % 3 else {"cmd": "advise", "nodes": 2}
    return rng.choice([think, {"cmd": "view", "seat": rng.below(3)}, {"cmd": "undo"}, *files])


def mutated(rng, value):
    if isinstance(value, dict) and value and rng.below(20):
        key, roll = rng.choice(list(value)), rng.below(6)
        if roll == 0:
            return {each: value[each] for each in value if each != key}
        if roll == 1:
            return value | {rng.choice(KEYS): rng.choice(JUNK)}
        return value | {key: mutated(rng, value[key])}
    if isinstance(value, list) and value and rng.below(4):
        at = rng.below(len(value))
        return [*value[:at], *[mutated(rng, value[at])] * rng.below(3), *value[at + 1 :]]
    if isinstance(value, str) and rng.below(3):
        words = value.split(" ")
        at = rng.below(len(words) + 1)
        return " ".join([*words[:at], rng.choice(WORDS), *words[at + rng.below(2) :]])
    return rng.choice(JUNK)


def garbled(rng, line):
    at, noise = rng.below(len(line)), bytes(rng.below(256) for _ in range(1 + rng.below(30)))
    return rng.choice([line[:at], line[:at] + noise[:1] + line[at + 1 :], line + line, noise])


def is_tame(line):
    """Whether it would keep to the current folder, and think only briefly."""
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except ValueError:
        return bool(line.strip()) and b"\n" not in line
    if not isinstance(request, dict):
        return b"\n" not in line
    paths = f"{request.get('path')}{request.get('deck')}"
    nodes = request.get("nodes", 10**6)
    is_long = request.get("cmd") in ("think", "advise") and isinstance(nodes, int) and nodes > 7
    return not (is_long or b"\n" in line or any(sign in paths for sign in ("/", "\\", "~", "..")))


def request_line(rng, game, legal):
    while True:
        request, roll = sound(rng, game, legal), rng.below(10)
        if roll == 0:
            request = mutated(rng, sound(rng, game, []))
        for _ in range(max(0, roll - 7) + (roll == 7)):
            request = mutated(rng, request)
        line = json.dumps(request).encode()
        if is_tame(line := garbled(rng, line) if roll == 1 else line):
            return line


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", NEW)
def test_every_line_gets_one_reply_and_a_refusal_changes_nothing(game, seed, home, monkeypatch):
    shutil.copytree(EXAMPLE, home / "decks" / "mine")
    monkeypatch.chdir(home)
    rng, conversation = Rng(seed, game), protocol.Conversation()
    monkeypatch.setattr(
        protocol, "Conversation", lambda: conversation
    )  # one game through many calls

    def ask(line):
        protocol.serve(io.BytesIO(line + b"\n"), replies := io.BytesIO())
        reply, rest = replies.getvalue().split(b"\n", 1)
        assert rest == b"", line
        return json.loads(reply)

    def everything():
        match = conversation._current
        files = {path: path.read_bytes() for path in home.iterdir() if path.is_file()}
        return ask(b'{"cmd": "view"}'), match and (match.state, list(match.log)), files

    before, refusals = everything(), 0
    for _ in range(REQUESTS):
        line = request_line(rng, game, before[0].get("legal"))
        reply, after = ask(line), everything()
        if reply["ok"] is not True:
            refusals += 1
            assert (reply["ok"], set(reply), after) == (False, {"ok", "error"}, before), line
            assert reply["error"].endswith((".", "?")) and reply["error"].isprintable(), line
        before = after
    assert REQUESTS / 5 < refusals < REQUESTS * 4 / 5


def test_a_line_break_in_a_path_does_not_break_the_refusal_in_two(tmp_path):
    request = {"cmd": "load", "path": str(tmp_path / "a\nb")}
    assert protocol.Conversation().answer(json.dumps(request).encode())["error"].isprintable()
