"""How fast the searches are, from a two-player opening, on one core."""

import time

from ai.limit import Budget, Limit
from ai.saga import is_compiled
from game.core.rng import Rng
from game.drive.bench.figures import Figures
from game.match import saga
from game.opponents.saga.backends import BACKEND, PYTHON
from game.opponents.saga.levels import LEVELS
from game.opponents.saga.methods import Method
from game.saga.deal import Setup

_SECONDS = 2


def search_figures() -> Figures:
    """What this install cannot run is left out."""
    opening = saga.start(Setup())

    def speed(method: Method) -> float:
        method(opening.view(0), Budget(Limit(nodes=1)), Rng(0))  # so that its weights are read
        budget, began = Budget(Limit(ms=1000 * _SECONDS)), time.perf_counter()
        method(opening.view(0), budget, Rng(0))
        return budget.nodes / (time.perf_counter() - began)

    figures = {}
    if is_compiled():
        figures["mcts_simulations_per_s"] = speed(BACKEND.mcts)
        figures["master_simulations_per_s"] = speed(LEVELS["master"].method)
        figures["minimax_positions_per_s"] = speed(BACKEND.minimax)
    figures["python_mcts_simulations_per_s"] = speed(PYTHON.mcts)
    figures["python_minimax_positions_per_s"] = speed(PYTHON.minimax)
    try:
        from game.drive.bench import peer
    except ImportError:
        return figures
    theirs = figures["peer_simulations_per_s"] = peer.simulations_a_second(opening.state, _SECONDS)
    if is_compiled():
        figures["times_the_peer"] = figures["mcts_simulations_per_s"] / theirs
    return figures
