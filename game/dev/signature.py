"""Prints a digest of what each of Saga's searches does in fixed positions, at fixed node counts."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from hashlib import blake2b

from msgspec import structs

from ai.limit import Budget, Limit
from game.content.rivals import Rank, Style
from game.content.saga import components
from game.core.rng import Rng
from game.opponents.saga import methods
from game.opponents.saga.backends import BACKEND, PYTHON
from game.opponents.saga.evaluation import Estimate, values
from game.saga.actions import Hide, Play, Reveal
from game.saga.deal import Setup, deal
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.state import State
from game.saga.view import View, observe

Trace = Callable[[View, Budget, Rng], object]  # a search that returns all that can be seen of it
_COMPILED_NODES, _PYTHON_NODES = 1500, 120
# Not the calibrated ones, so that calibrating again changes no digest.
_RANKS = {
    "novice": (Rank(0.3, 1, greed=0.3, python_attention=0.3, python_greed=0.3), Style.MASSER),
    "veteran": (Rank(1.0, 16), Style.PLAIN),
    "master": (Rank(1.0), Style.PLAIN),
}


@cache
def positions() -> list[View]:
    """Of each game: the opening, the middle, the end, a late round and any face-down knight."""
    found = []
    for players in (2, 3, 4):
        for sides in ("crown", "back"):
            game = list(_random_game(Setup(players=players, seed=players, sides=sides)))
            middle = game[len(game) // 2]
            states = [game[0], middle, game[-3], structs.replace(middle, round=40)]
            found += [observe(state, state.turn) for state in states]
            found += [view for each in game if (view := observe(each, each.turn)).is_puzzled][:1]
    return found


def _random_game(setup: Setup) -> Iterator[State]:
    """The starts of its turns. Troops grow and knights stay hidden, so that powers come in."""
    state = deal(setup, components())
    rng = Rng(state.players, "signature")
    while state.mover is not None:
        if methods.is_fresh_turn(observe(state, state.turn)):
            yield state
        legal = sorted(legal_actions(state), key=str)
        hides = [each for each in legal if isinstance(each, Hide)]
        joins = [each for each in legal if isinstance(each, Play) and each.troop]
        others = [each for each in legal if not isinstance(each, Reveal)]
        state = successor(state, rng.choice(hides or rng.choice((joins or others, others))))


def _python_trace(method: methods.Method, view: View, budget: Budget, rng: Rng) -> object:
    """The action, and the values of every position that was evaluated, in order."""
    assert isinstance(method, methods.Minimax | methods.MonteCarlo)
    seen = []

    def evaluate(state: State) -> Estimate:
        seen.append(values(state, view.round, method.evaluate))
        return method.evaluate(state)

    return replace(method, evaluate=evaluate)(view, budget, rng), seen


def searches() -> dict[str, tuple[Trace, int]]:
    """Those that this install has, each with its node count."""
    found: dict[str, tuple[Trace, int]] = {}
    for backend in dict.fromkeys((PYTHON, BACKEND)):
        searches = {name: backend.ranked(*rank) for name, rank in _RANKS.items()}
        for name, method in (searches | {"minimax": backend.minimax, "mcts": backend.mcts}).items():
            if backend is PYTHON:
                found[f"python {name}"] = partial(_python_trace, method), _PYTHON_NODES
            else:
                found[f"compiled {name}"] = method.analyse, _COMPILED_NODES  # type: ignore[attr-defined]
    return found


def signature(trace: Trace, nodes: int) -> str:
    results = []
    for seed, view in enumerate(positions()):
        budget = Budget(Limit(nodes=nodes))
        results.append((trace(view, budget, Rng(seed)), budget.nodes))
    # Rounded, since the last bit of `exp` and `sum` differs between processors and Pythons.
    rounded = json.loads(json.dumps(results, default=str), parse_float=lambda x: f"{float(x):.5f}")
    return blake2b(json.dumps(rounded).encode(), digest_size=6).hexdigest()


if __name__ == "__main__":
    for label, search in sorted(searches().items()):
        print(f"{label:<18}{signature(*search)}")
