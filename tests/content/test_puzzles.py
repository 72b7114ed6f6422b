"""The puzzles that ship are what the docs say they are."""

import io
import json
from collections import Counter

import pytest
from msgspec.structs import replace

from ai.limit import Budget, Limit
from game.cli.main import main
from game.content.puzzles import Theme, line, position, puzzles
from game.core.errors import ContentError
from game.headless.protocol import serve
from game.opponents.saga.proof.plain import OutOfBudgetError, PlainProver
from game.opponents.saga.proof.turns import after, is_same_turn, whole_turns
from game.saga.pieces import Power


def prove(puzzle, kind, nodes=None):
    state, budget = position(puzzle), Budget(Limit(nodes=nodes))
    goal = after(state, line(puzzle.solution))
    assert not is_same_turn(state, goal)
    # The win needs no turn of the rival's after the last. The others are given one, and a tie.
    assert kind(state.turn, budget).wins(goal, 2 * puzzle.turns - 2)
    shared = kind(state.turn, budget, 0)
    ends = [end for _, end in whole_turns(state)]
    assert [end for end in ends if end == goal or shared.wins(end, 2 * puzzle.turns - 1)] == [goal]
    assert not shared.wins(state, 2 * puzzle.turns - 2)


def count_proved(chosen, kind, nodes):
    proved = 0
    for puzzle in chosen:
        try:
            prove(puzzle, kind, nodes)
        except OutOfBudgetError:
            continue
        proved += 1
    return proved


def test_there_are_enough_of_every_length_theme_and_strength():
    every = puzzles()
    assert len(every) >= 200
    assert min(Counter(each.turns for each in every)[turns] for turns in (1, 2, 3, 4)) >= 10
    assert {each.theme for each in every} == set(Theme)
    assert sum(each.rating <= 300 for each in every) >= 15 and every[-1].rating >= 1400


def test_nothing_is_or_can_be_face_down():
    for puzzle in puzzles():
        state = position(puzzle)
        assert state.players == 2 and not any(Power.HIDE in land.powers for land in state.lands)


def test_the_plain_prover_confirms_a_sample():
    sample = [each for each in puzzles() if each.turns <= 2][::20]
    assert count_proved(sample, PlainProver, 5_000) >= len(sample) / 2


@pytest.mark.slow
def test_the_plain_prover_confirms_all_that_it_can_afford():
    short = [each for each in puzzles() if each.turns <= 2]
    assert count_proved(short, PlainProver, 10_000) >= len(short) * 2 / 3


@pytest.mark.slow
def test_the_compiled_solver_confirms_them_all():
    pytest.importorskip("ai.saga.native")
    from game.opponents.saga.proof.compiled import CompiledProver

    assert count_proved(puzzles(), CompiledProver, None) == len(puzzles())


@pytest.mark.slow
def test_greedy_finds_under_a_tenth_and_each_theme_is_true():
    pytest.importorskip("ai.saga.native")
    from game.dev.puzzles.difficulty import tempts_greedy
    from game.dev.puzzles.themes import themes

    tempted = 0
    for puzzle in puzzles():
        state, solution = position(puzzle), line(puzzle.solution)
        assert puzzle.theme is next(themes(state, solution, puzzle.turns))
        tempted += tempts_greedy(state, solution)
    assert tempted < len(puzzles()) / 10


@pytest.mark.parametrize("change", [{"id": "00000000"}, {"actions": "end"}, {"solution": "fly"}])
def test_a_puzzle_that_is_not_the_proved_one_is_refused(change):
    with pytest.raises(ContentError, match="does not fit"):
        position(replace(puzzles()[0], **change))


def test_the_command_lists_them(capsys):
    assert main(["puzzles"]) == 0
    heading, *rows = capsys.readouterr().out.splitlines()
    assert heading.split() == ["id", "theme", "rating", "turns"] and len(rows) == len(puzzles())


def test_the_json_can_be_played_through_the_protocol(capsys):
    assert main(["puzzles", "--json"]) == 0
    for puzzle in json.loads(capsys.readouterr().out)[::20]:
        assert set(puzzle) == {"id", "theme", "rating", "new", "actions", "turns", "solution"}
        requests = [{"cmd": "new", "game": "saga", **puzzle["new"]}]
        requests += [{"cmd": "apply", "action": a} for a in puzzle["actions"] + puzzle["solution"]]
        replies = io.BytesIO()
        serve(io.BytesIO("\n".join(map(json.dumps, requests)).encode()), replies)
        verdicts = [json.loads(reply)["ok"] for reply in replies.getvalue().splitlines()]
        assert verdicts == [True] * len(requests)
