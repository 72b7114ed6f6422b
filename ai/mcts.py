"""Monte Carlo tree search (UCT) in which every seat plays for its own value."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Generic

from ai.limit import Budget
from ai.protocol import Game, Move, State

_TREE_SIZE = 200_000  # beyond it the trees stop growing, and simulations only refine them


@dataclass(frozen=True)
class Style:
    exploration: float = 0.7
    rollout_moves: int | None = None  # then `Game.values` judges; `None` plays to the end
    rollout_width: int | None = None  # a rollout draws among so many of the likeliest moves


class _Node(Generic[State, Move]):
    __slots__ = ("children", "moves", "state", "total", "visits")

    def __init__(self, state: State, moves: Sequence[Move] | None = None) -> None:
        self.state = state
        self.moves = moves  # listed on the second visit, which most nodes never get
        self.children: list[_Node[State, Move]] = []  # in the order of `moves`
        self.visits = 0
        self.total = 0.0  # of the values to the seat that moved here


def mcts(
    game: Game[State, Move],
    worlds: Sequence[State],
    moves: Sequence[Move],
    budget: Budget,
    random: Callable[[], float],
    style: Style,
) -> Move:
    """The most visited of `moves`, over one tree for each state that the mover may be in."""
    search = _Search(game, random, style)
    roots = [_Node(world, moves) for world in worlds]
    for root in cycle(roots):
        if not budget.spend():
            break
        search.simulate(root)

    def merit(at: int) -> tuple[int, float]:
        tried = [root.children[at] for root in roots if at < len(root.children)]
        return sum(child.visits for child in tried), sum(child.total for child in tried)

    return moves[max(range(len(moves)), key=merit)]


class _Search(Generic[State, Move]):
    def __init__(self, game: Game[State, Move], random: Callable[[], float], style: Style) -> None:
        self._game = game
        self._random = random
        self._style = style
        self._size = 0

    def simulate(self, root: _Node[State, Move]) -> None:
        node, path = root, []
        while (mover := self._game.mover(node.state)) is not None:
            child = self._expand(node) or self._select(node)
            if child is None:
                break
            node = child
            path.append((node, mover))
            if not node.visits:
                break
        values = self._rollout(node.state)
        root.visits += 1
        for node, mover in path:
            node.visits += 1
            node.total += values[mover]

    def _expand(self, node: _Node[State, Move]) -> _Node[State, Move] | None:
        if self._size >= _TREE_SIZE:
            return None
        if node.moves is None:
            node.moves = self._game.moves(node.state)
        if len(node.children) == len(node.moves):
            return None
        self._size += 1
        node.children.append(
            _Node(self._game.successor(node.state, node.moves[len(node.children)]))
        )
        return node.children[-1]

    def _select(self, node: _Node[State, Move]) -> _Node[State, Move] | None:
        curiosity = self._style.exploration * math.sqrt(math.log(node.visits))
        return max(
            node.children,
            key=lambda child: child.total / child.visits + curiosity / math.sqrt(child.visits),
            default=None,
        )

    def _rollout(self, state: State) -> Sequence[float]:
        game, played = self._game, 0
        while played != self._style.rollout_moves and game.mover(state) is not None:
            moves = game.moves(state)[: self._style.rollout_width]
            state = game.successor(state, moves[int(self._random() * len(moves))])
            played += 1
        return game.values(state)
