"""The searches behind the levels: compiled if this install has them, and in Python if not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from ai.saga import is_compiled
from game.content.rivals import Rank, Style
from game.core.errors import ContentError
from game.opponents.saga import methods
from game.opponents.saga.advice import Search
from game.opponents.saga.character import Character
from game.opponents.saga.methods import Method
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS

_IMPULSIVE_BELOW = 16  # simulations


@dataclass(frozen=True)
class Backend:
    ranked: Callable[[Rank, Style], Method]
    minimax: Method
    mcts: Method
    search: Search  # the coach's
    review_nodes: int  # at most, for each action of a game under review
    load: Callable[[int], object]  # reads what its searches need, for this many players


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
    search=methods.options,
    review_nodes=2_000,
    load=lambda _players: None,
)


def _compiled() -> Backend:
    from game.opponents.saga.compiled import PUCT, UCT, Minimax, MonteCarlo
    from game.opponents.saga.weights import network

    def ranked(rank: Rank, style: Style) -> Method:
        is_impulsive = rank.nodes is not None and rank.nodes < _IMPULSIVE_BELOW
        return MonteCarlo(
            True, PUCT, rank.nodes, Character(rank.attention, rank.greed, style, is_impulsive)
        )

    return Backend(
        ranked=ranked,
        minimax=Minimax(PUCT),
        mcts=MonteCarlo(has_network=False, params=UCT),
        search=MonteCarlo(has_network=True, params=PUCT).options,
        review_nodes=30_000,
        load=network,
    )


BACKEND = _compiled() if is_compiled() else PYTHON


@cache
def are_weights_refused() -> bool:
    """If so, a player gets the Python searches. A program gets the refusal."""
    if not is_compiled():
        return False
    from game.opponents.saga import weights

    try:
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            weights.checked(players)
    except ContentError:
        return True
    return False
