import os
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from ai.limit import Budget, Limit
from game.content.rivals import Style, calibration
from game.core.errors import GameError
from game.core.rng import Rng
from game.opponents.saga import levels
from game.opponents.saga.backends import PYTHON
from game.opponents.saga.levels import (
    LEVELS,
    NAMED_LEVELS,
    RANKS,
    Answer,
    _share_of_turn,
    highest_rank,
    rank_of,
    think,
)
from game.saga.actions import End
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.scoring import scores
from game.saga.state import Phase
from game.saga.view import observe, sample
from tests.tables import random_game

DISTINCT = [level for level in LEVELS if level not in NAMED_LEVELS]
SEARCHES = ("minimax", "mcts")


def ask(state, level, **limits):
    return think(observe(state, state.mover), level, **limits)


def test_each_named_level_plays_as_its_rank(positions):
    assert list(NAMED_LEVELS) == ["novice", "adept", "veteran", "master"]
    assert (RANKS[0], RANKS[NAMED_LEVELS["master"] - 1]) == ("rank1", "rank16")
    for name, state in product(NAMED_LEVELS, positions[::200]):
        assert ask(state, name, nodes=40) == ask(state, RANKS[rank_of(name) - 1], nodes=40)


@pytest.mark.parametrize("level", RANKS[: min(14, highest_rank())])
def test_below_the_top_two_a_rank_does_not_depend_on_the_clock(level, opening, monkeypatch):
    def budget(limit, cancelled):
        return Budget(limit, cancelled, clock=lambda: pytest.fail("it read the clock"))

    monkeypatch.setattr(levels, "Budget", budget)
    assert ask(opening, level).action in legal_actions(opening)


@pytest.mark.parametrize("level", DISTINCT)
def test_every_answer_is_legal_and_within_its_nodes(level, positions):
    choices = [state for state in positions if state.phase is not Phase.TURN]
    for number, state in enumerate(positions[::11] + choices):
        nodes = (1, 2, 30)[number % 3]
        answer = ask(state, level, nodes=nodes, seed=number)
        assert answer.action in legal_actions(state)
        assert answer.nodes <= nodes


@pytest.mark.parametrize("level", LEVELS)
def test_one_millisecond_is_enough_for_a_legal_answer(level, positions):
    crowded = max(positions, key=lambda state: len(legal_actions(state)))
    assert ask(crowded, level, ms=1).action in legal_actions(crowded)


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_move_costs_nothing(level, positions):
    forced = next(state for state in positions if legal_actions(state) == [End()])
    assert ask(forced, level, ms=10**9) == Answer(End(), 0)


@pytest.mark.parametrize("level", SEARCHES)
def test_an_endless_search_can_be_cancelled(level, opening):
    calls = iter([False, False, True])
    answer = ask(opening, level, ms=10**400, nodes=10**400, cancelled=lambda: next(calls))
    assert answer.action in legal_actions(opening)
    assert 0 < answer.nodes < 200


@pytest.mark.parametrize("level", DISTINCT)
def test_a_rivals_face_down_knight_does_not_change_the_answer(level, positions):
    twins = [(state, sample(observe(state, state.mover), Rng(5))) for state in positions]
    twins = [(state, twin) for state, twin in twins if twin != state][:8]
    assert len(twins) > 3
    for state, twin in twins:
        assert ask(state, level, nodes=60, seed=3) == ask(twin, level, nodes=60, seed=3)


def test_earlier_calls_do_not_change_a_seeded_answer(positions):
    questions = [(state, level) for state in positions[::150] for level in LEVELS]
    forwards = [ask(*question, nodes=50, seed=9) for question in questions]
    assert [ask(*question, nodes=50, seed=9) for question in questions[::-1]] == forwards[::-1]


def test_the_hash_seed_does_not_change_a_seeded_game():
    script = (
        "from ai.limit import Limit; from game.headless.arena import *;"
        "seats = ('mcts', 'minimax', 'novice');"
        "print(play(Fixture(Tournament(seats, 1, 4, 'back', Limit(nodes=30)), 0)))"
    )
    games = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in ("1", "2")
    }
    assert len(games) == 1


def test_greedy_takes_the_best_lead_one_action_ahead(positions):
    def lead(state, action):
        totals = list(scores(successor(state, action)))
        return totals.pop(state.mover) - max(totals)

    for state in [state for state in positions if not state.secrets][::5]:
        best = max(lead(state, action) for action in legal_actions(state))
        assert lead(state, ask(state, "greedy", nodes=999).action) == best


def test_greedy_breaks_ties_by_seed(opening):
    assert len({ask(opening, "greedy", seed=seed).action for seed in range(20)}) > 1


def test_what_cannot_be_thought_about_is_refused(opening):
    with pytest.raises(GameError, match="'wizard' is not a level"):
        ask(opening, "wizard")
    with pytest.raises(GameError, match="game is over"):
        ask(replace(opening, phase=Phase.OVER), "master")
    with pytest.raises(GameError, match="must act"):
        think(observe(opening, 1), "master")


@pytest.mark.parametrize("rank", [None, *calibration().rank[::5]])
def test_the_python_searches_answer_legally_and_repeatably(rank, positions):
    for state in positions[::40]:
        view, method = (
            observe(state, state.mover),
            PYTHON.ranked(rank, Style.HIRER) if rank else PYTHON.mcts,
        )
        first, again = (method(view, Budget(Limit(nodes=40)), Rng(1)) for _ in range(2))
        assert first == again and first in legal_actions(state)


def test_the_shares_of_no_turn_add_up_to_more_than_its_budget():
    spent = Counter()
    for seed in range(60):
        for state, _ in random_game(seed, 2):
            spent[seed, state.round, state.turn] += _share_of_turn(observe(state, state.mover))
    assert 0.6 < max(spent.values()) < 0.95
