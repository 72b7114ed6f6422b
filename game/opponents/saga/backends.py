"""The searches behind the levels: compiled if this install has them, and in Python if not."""

from dataclasses import dataclass
from typing import Protocol

from ai.limit import Budget
from ai.saga import is_compiled
from game.core.rng import Rng
from game.opponents.saga import methods
from game.opponents.saga.advice import Advice
from game.opponents.saga.methods import Method
from game.saga.actions import Action
from game.saga.view import View

_VETERAN_NODES = 16  # simulations for each action


class Adviser(Protocol):
    def __call__(self, view: View, budget: Budget, rng: Rng, only: Action | None, /) -> Advice: ...


@dataclass(frozen=True)
class Backend:
    veteran: Method
    master: Method
    minimax: Method
    mcts: Method
    advise: Adviser
    review_nodes: int  # for each action of a game under review


PYTHON = Backend(
    veteran=methods.Minimax(turns=2),
    master=methods.Minimax(),
    minimax=methods.Minimax(),
    mcts=methods.MonteCarlo(),
    advise=methods.advise,
    review_nodes=800,
)


def _compiled() -> Backend:
    from game.opponents.saga.compiled import PUCT, UCT, Minimax, MonteCarlo

    master = MonteCarlo(has_network=True, params=PUCT)
    return Backend(
        veteran=MonteCarlo(has_network=True, params=PUCT, most_nodes=_VETERAN_NODES),
        master=master,
        minimax=Minimax(PUCT),
        mcts=MonteCarlo(has_network=False, params=UCT),
        advise=master.advise,
        review_nodes=12_000,
    )


BACKEND = _compiled() if is_compiled() else PYTHON
