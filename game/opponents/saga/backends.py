"""The searches behind the levels: compiled if this install has them, and in Python if not."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ai.limit import Budget
from ai.saga import is_compiled
from game.content.rivals import Rank, Style
from game.core.rng import Rng
from game.opponents.saga import methods
from game.opponents.saga.advice import Advice
from game.opponents.saga.character import Character
from game.opponents.saga.methods import Method
from game.saga.actions import Action
from game.saga.view import View

_IMPULSIVE_BELOW = 16  # simulations


class Adviser(Protocol):
    def __call__(self, view: View, budget: Budget, rng: Rng, only: Action | None, /) -> Advice: ...


@dataclass(frozen=True)
class Backend:
    ranked: Callable[[Rank, Style], Method]
    minimax: Method
    mcts: Method
    advise: Adviser
    review_nodes: int  # for each action of a game under review


def _python_rank(rank: Rank, style: Style) -> Method:
    """With no style, which would change its strength."""
    if rank.python_attention is None:  # out of reach, so it does its best
        return methods.Minimax(turns=2) if rank.nodes else methods.Minimax()
    return methods.Minimax(
        turns=1, character=Character(rank.python_attention, rank.python_greed, is_impulsive=True)
    )


PYTHON = Backend(
    ranked=_python_rank,
    minimax=methods.Minimax(),
    mcts=methods.MonteCarlo(),
    advise=methods.advise,
    review_nodes=800,
)


def _compiled() -> Backend:
    from game.opponents.saga.compiled import PUCT, UCT, Minimax, MonteCarlo

    def ranked(rank: Rank, style: Style) -> Method:
        is_impulsive = rank.nodes is not None and rank.nodes < _IMPULSIVE_BELOW
        return MonteCarlo(
            True, PUCT, rank.nodes, Character(rank.attention, rank.greed, style, is_impulsive)
        )

    return Backend(
        ranked=ranked,
        minimax=Minimax(PUCT),
        mcts=MonteCarlo(has_network=False, params=UCT),
        advise=MonteCarlo(has_network=True, params=PUCT).advise,
        review_nodes=12_000,
    )


BACKEND = _compiled() if is_compiled() else PYTHON
