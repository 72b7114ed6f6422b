"""How hard a puzzle is, and whether `greedy` solves it."""

import math
from collections.abc import Callable
from functools import partial

from game.content.puzzles import HIGHEST_RATING, LOWEST_RATING
from game.content.rivals import POINTS_A_RANK
from game.core.rng import Rng
from game.dev.puzzles.mining import Find, searched
from game.opponents.saga.levels import think
from game.opponents.saga.proof.turns import Turn, after, is_same_turn, whole_turns
from game.saga.actions import Action
from game.saga.rules import successor
from game.saga.state import State
from game.saga.view import observe

GREEDY_SEEDS = 8
_BY_TURNS = {1: 220, 2: 450, 3: 750, 4: 1050}
_SIMULATIONS = (1, 4, 20, 100, 500, 2500)  # each step is about a rank of the opponents'
_USUAL_CHOICES = 16
_POINTS_A_DOUBLING = 60  # of the turns to choose from
_GREEDY_POINTS = 100


def rating(find: Find) -> int:
    state = find.state
    goal, choices = after(state, find.solution), sum(1 for _ in whole_turns(state))
    searches = (partial(searched, simulations=each, rng=Rng(0)) for each in _SIMULATIONS)
    effort = next(
        (step for step, search in enumerate(searches) if _played(state, search) == goal),
        len(_SIMULATIONS),
    )
    points = (
        _BY_TURNS[find.turns]
        + POINTS_A_RANK * effort
        + _POINTS_A_DOUBLING * math.log2(choices / _USUAL_CHOICES)
        - _GREEDY_POINTS * greedy_share(state, find.solution)
    )
    return max(LOWEST_RATING, min(HIGHEST_RATING, 10 * round(points / 10)))


def greedy_share(state: State, solution: Turn) -> float:
    """Of its seeds, those with which it plays the whole turn."""
    goal = after(state, solution)
    turns = (_played(state, partial(_greedy, seed=seed)) for seed in range(GREEDY_SEEDS))
    return sum(each == goal for each in turns) / GREEDY_SEEDS


def tempts_greedy(state: State, solution: Turn) -> bool:
    """Whether it ever so much as begins with an action of the solution."""
    return any(_greedy(state, seed) in solution for seed in range(GREEDY_SEEDS))


def _greedy(state: State, seed: int) -> Action:
    return think(observe(state, state.turn), "greedy", nodes=10_000, seed=seed).action


def _played(start: State, choose: Callable[[State], Action]) -> State:
    state = start
    while is_same_turn(start, state):
        state = successor(state, choose(state))
    return state
