import io
import json

import pytest

from game.headless.protocol import MAX_LINE, serve

NEW = {"cmd": "new", "game": "saga"}
VIEW = {"cmd": "view"}
DEFENDERS = {
    "red": ["r3", "p1"], "yellow": ["y3", "o2"], "green": ["g3", "y2"],
    "blue": ["b1", "p1"], "purple": ["p4", "r1"], "gold": ["o4", "y2"],
}  # fmt: skip


def talk(*requests):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests]
    replies = io.BytesIO()
    serve(io.BytesIO(b"\n".join(lines)), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


def apply(*actions):
    return [{"cmd": "apply", "action": action} for action in actions]


def hiding(knight):
    hands = [["b4", "r1", "g4", "y2", "p3"], ["o1", "o1", "o1", "o1"]]
    turns = apply("play b4 new", "end", "play o1 new", "end", "play r1 new", "end")
    new = NEW | {"hands": hands, "sides": {"blue": "back"}, "defenders": DEFENDERS}
    return [new, *turns, *apply("play o1 new", "end", f"hide {knight} t3")]


def test_a_position_has_the_documented_shape():
    new = NEW | {"hands": [["r4", "g2"], ["b1"]], "defenders": DEFENDERS}
    reply = talk(new, *apply("play r4 new"))[-1]
    view = reply.pop("view")
    played = {"type": "play", "seat": 0, "knight": "r4", "troop": "t1", "land": "red", "new": True}
    assert reply == {"ok": True, "mover": 0, "legal": ["end"], "events": [played]}
    assert view["troops"] == [
        {"id": "t1", "owner": 0, "land": "red", "knights": ["r4"], "strength": 4, "face_down": None}
    ]
    red = {"side": "crown", "owner": None, "knights": ["r3", "p1"], "strength": 5}
    assert view["lands"]["red"].items() >= red.items()
    assert view.items() >= {
        "round": 1, "phase": "turn", "fame": [0, 0], "hand_sizes": [1, 1], "idle": [],
        "hands": [["g2"], ["b1"]], "scores": None, "winners": None, "played": True,
        "hired": False, "troop_limit": 5, "max_rounds": 100, "next_troop": "t2",
    }.items()  # fmt: skip


def test_a_rival_sees_question_marks_and_the_knight_still_in_the_hand():
    own, rival = talk(*hiding("g4"), VIEW | {"seat": 1})[-2:]
    assert own["view"]["troops"][1]["face_down"] == own["events"][0]["knight"] == "g4"
    assert rival["view"]["troops"][1]["knights"] == ["r1", "??"]
    assert rival["view"]["hands"][0] == ["g4", "p3", "y2"]
    assert (rival["view"]["hand_sizes"], rival["legal"], rival["mover"]) == ([2, 2], [], 0)


@pytest.mark.parametrize("level", ["greedy", "minimax", "mcts", "master"])
def test_nothing_that_a_rival_gets_depends_on_the_face_down_knight(level):
    think = {"cmd": "think", "level": level, "nodes": 200, "seed": 3}
    one, other = (talk(*hiding(knight), *apply("end"), think)[-2:] for knight in ("g4", "y2"))
    assert one == other
    assert one[1]["action"] in one[0]["legal"]


def test_a_finished_game_has_scores_and_nothing_to_think_about():
    new = NEW | {"hands": [["r1"], ["b2"]]}
    over, thought = talk(new, *apply("play r1 new"), {"cmd": "think", "level": "random"})[1:]
    assert (over["mover"], over["legal"]) == (None, [])
    assert (over["view"]["scores"], over["view"]["winners"]) == ([0, -2], [0])
    assert thought["ok"] is False


def test_undo_works_after_load(tmp_path):
    path = str(tmp_path / "Zoë.saga")
    *_, before, last, saved = talk(*hiding("g4"), {"cmd": "save", "path": path})
    loaded, undone = talk({"cmd": "load", "path": path}, {"cmd": "undo"})
    assert saved == {"ok": True}
    assert (loaded["view"], undone["view"]) == (last["view"], before["view"])
    assert [each.name for each in tmp_path.iterdir()] == ["Zoë.saga"]


def test_blank_lines_crlf_and_a_byte_order_mark_are_tolerated():
    replies = talk(b"\xef\xbb\xbf" + json.dumps(NEW).encode() + b"\r", b"", b"  \r", VIEW)
    assert [reply["ok"] for reply in replies] == [True, True]


def test_the_longest_line_is_read_and_one_byte_more_is_refused():
    longest = json.dumps(NEW).encode().ljust(MAX_LINE)
    replies = talk(longest, longest + b" ", longest * 3, longest + b"\r", VIEW)
    assert [reply["ok"] for reply in replies] == [True, False, False, True, True]


@pytest.mark.parametrize("cmd", [VIEW, {"cmd": "undo"}, *apply("end")])
def test_there_is_no_game_before_new(cmd):
    assert "no game yet" in talk(cmd)[0]["error"]


REFUSED = [
    (b"{", "not valid JSON"),
    (b"\xff\xfe", "not UTF-8"),
    (b"[" * 100_000, "JSON"),
    (b'{"cmd": "apply", "action": "\\ud800"}', "JSON"),
    (b'{"cmd": "view", "seat": 1e999}', "JSON"),
    (b'{"cmd": "view", "seat": ' + b"9" * 5000 + b"}", "JSON"),
    ([], "JSON object"),
    ({}, "cmd"),
    ({"cmd": ["new"]}, "cmd"),
    ({"cmd": "fly"}, "cmd"),
    ({"cmd": "new"}, "game"),
    (NEW | {"game": "chess"}, "chess"),
    (NEW | {"colour": "red"}, "unknown field colour"),
    (NEW | {"players": "2"}, "players"),
    (NEW | {"players": None}, "players"),
    (NEW | {"seed": True}, "seed"),
    (NEW | {"seed": -1}, "seed"),
    (NEW | {"seed": 1.5}, "seed"),
    (NEW | {"sides": "front"}, "give crown, back, random"),
    (NEW | {"sides": {"pink": "back"}}, "pink"),
    (NEW | {"hands": [[], ["r1"]]}, "hands"),
    (NEW | {"hands": [["r1"] * 13, ["r1"]]}, "hands"),
    (NEW | {"hands": [["r9"], ["r1"]]}, "r9"),
    (NEW | {"defenders": DEFENDERS | {"red": ["r1"]}}, "defenders"),
    ({"cmd": "apply"}, "action"),
    ({"cmd": "apply", "action": 3}, "action"),
    (*apply("end"), "must play a knight"),
    (*apply("dance\nnow"), "not an action"),
    (VIEW | {"seat": 2}, "seat"),
    (VIEW | {"seat": -1}, "seat"),
    ({"cmd": "undo"}, "nothing to undo"),
    ({"cmd": "undo", "steps": 2}, "steps"),
    ({"cmd": "think", "level": "wizard"}, "wizard"),
    ({"cmd": "think", "level": "mcts", "ms": 0}, "ms"),
    ({"cmd": "think", "level": "mcts", "nodes": -5}, "nodes"),
    ({"cmd": "load", "path": "no such file"}, "no file"),
    ({"cmd": "load", "path": __file__}, "damaged"),
    ({"cmd": "save", "path": "no such folder/game"}, "Could not write"),
    ({"cmd": "save", "path": "a\0b"}, "not a valid file name"),
    ({"cmd": "save", "path": "folder/"}, "names a folder"),
    ({"cmd": "save", "path": ""}, "path"),
]


@pytest.mark.parametrize(("request_", "reason"), REFUSED, ids=map(str, range(len(REFUSED))))
def test_a_refusal_is_one_sentence_and_changes_nothing(request_, reason):
    before, refusal, after = talk(NEW | {"seed": 4}, request_, VIEW)
    assert set(refusal) == {"ok", "error"}
    assert refusal["ok"] is False
    assert reason in refusal["error"]
    assert refusal["error"].endswith(".")
    assert "\n" not in refusal["error"]
    assert after == before


def test_advice_is_repeatable_applies_nothing_and_gives_a_line_that_can_be_played():
    advise = {"cmd": "advise", "nodes": 500}
    start, advice, again, view = talk(NEW | {"players": 3}, advise, advise, VIEW)
    assert advice == again and view == start
    assert advice.keys() == {"ok", "action", "reason", "chances", "line"}
    assert advice["line"][0] == advice["action"] and advice["line"].count("end") >= 2
    assert len(advice["chances"]) == 3 and sum(advice["chances"]) == pytest.approx(1, abs=1e-3)
    assert all(reply["ok"] for reply in talk(NEW | {"players": 3}, *apply(*advice["line"])))


def test_advice_names_a_rival_by_house():
    new = NEW | {"hands": [["r4", "r4", "r4"], ["b1"]], "sets": ["wolf", "lion"]}
    assert "the Lion" in talk(new, {"cmd": "advise", "nodes": 200})[-1]["reason"].replace(
        "The", "the"
    )


def test_advice_does_not_tell_a_face_down_knight():
    advise = [*apply("end"), {"cmd": "advise", "nodes": 300}]
    one, other = (talk(*hiding(knight), *advise)[-1] for knight in ("g4", "y2"))
    assert one["ok"] and one == other


@pytest.mark.parametrize(
    "requests",
    [
        [{"cmd": "advise"}],
        [NEW, {"cmd": "advise", "nodes": 0}],
        [NEW, {"cmd": "advise", "ms": "1"}],
        [NEW, {"cmd": "advise", "level": "master"}],
        [NEW | {"hands": [["r1"], ["b1"]]}, *apply("play r1 new"), {"cmd": "advise"}],
    ],
)
def test_advice_is_refused_as_thinking_is(requests):
    *earlier, last = talk(*requests)
    assert all(reply["ok"] for reply in earlier) and not last["ok"] and last["error"].endswith(".")


def test_spell_sagas_advice_is_a_legal_action_with_a_reason():
    advise = {"cmd": "advise", "nodes": 4}
    start, advice, again = talk({"cmd": "new", "game": "spell-saga", "seed": 1}, advise, advise)
    assert advice == again and advice.keys() == {"ok", "action", "reason"}
    assert advice["action"] in start["legal"]
    verb, place = advice["action"].split()
    (_, card) = talk({"cmd": "new", "game": "spell-saga"}, {"cmd": "card", "id": place})
    order, _, why = advice["reason"].partition(" — ")
    assert (verb, order) == ("move", f"Visit {card['name']}") and why.endswith(".")
