"""Monte Carlo tree search (UCT) in which every seat plays for its own value."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ai.limit import Budget
from ai.protocol import Game, Move, State

_TREE_SIZE = 200_000  # beyond it the trees stop growing, and simulations only refine them


@dataclass(frozen=True)
class Params:
    c_uct: float = 0.7  # the weight of UCB1's exploration term
    rollout_moves: int | None = None  # then `Game.values` is used; `None` plays to the end
    rollout_width: int | None = None  # a rollout draws among so many of the likeliest moves


class _Stats:
    __slots__ = ("total", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.total = 0.0  # of the values to the seat that chose this

    def backup(self, value: float) -> None:
        self.visits += 1
        self.total += value


_Child = TypeVar("_Child", bound=_Stats)


class _Node(_Stats, Generic[State, Move]):
    __slots__ = ("children", "moves", "state")

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state
        self.moves: Sequence[Move] | None = None  # listed on a second visit, which few nodes get
        self.children: list[_Node[State, Move]] = []  # in the order of `moves`


class _RootMove(_Stats, Generic[State, Move]):
    def __init__(self, move: Move) -> None:
        super().__init__()
        self.move = move
        self.trees: list[_Node[State, Move]] = []  # by world


def mcts(
    game: Game[State, Move],
    worlds: Sequence[State],
    moves: Sequence[Move],
    budget: Budget,
    random: Callable[[], float],
    params: Params,
) -> Move:
    """The most visited of `moves`.

    A move's simulations take the `worlds` in turn, the states that the mover may be in. Each world
    has its own tree below the move, but the move has one mean, so it must do well in them all.
    """
    search, seat = _Search(game, random, params), game.mover(worlds[0])
    assert seat is not None
    options: list[_RootMove[State, Move]] = [_RootMove(move) for move in moves]
    done = 0
    while budget.spend():
        option = options[done] if done < len(options) else search.select(options, done, seat)
        world = option.visits % len(worlds)
        if world == len(option.trees):
            option.trees.append(_Node(game.successor(worlds[world], option.move)))
        option.backup(search.simulate(option.trees[world])[seat])
        done += 1
    return max(options, key=lambda option: (option.visits, option.total)).move


class _Search(Generic[State, Move]):
    def __init__(
        self, game: Game[State, Move], random: Callable[[], float], params: Params
    ) -> None:
        self._game = game
        self._random = random
        self._params = params
        self._size = 0
        self._lowest: list[float] = []  # by seat, of all the simulations' values
        self._highest: list[float] = []

    def simulate(self, root: _Node[State, Move]) -> Sequence[float]:
        node, path = root, []
        while node.visits and (mover := self._game.mover(node.state)) is not None:
            if child := self._expand(node):
                node = child
            elif node.children:
                node = self.select(node.children, node.visits, mover)
            else:
                break
            path.append((node, mover))
        values = self._rollout(node.state)
        self._lowest = list(map(min, self._lowest or values, values))
        self._highest = list(map(max, self._highest or values, values))
        root.visits += 1
        for node, mover in path:
            node.backup(values[mover])
        return values

    def select(self, siblings: Sequence[_Child], visits: int, seat: int) -> _Child:
        """UCB1: the best mean, with a bonus for having been tried little.

        The bonus is scaled to the values seen. In a game as good as decided they differ very
        little, and a fixed bonus would make the choice a lottery.
        """
        spread = self._highest[seat] - self._lowest[seat] or 1.0
        exploration = self._params.c_uct * spread * math.sqrt(math.log(visits))
        return max(
            siblings,
            key=lambda each: each.total / each.visits + exploration / math.sqrt(each.visits),
        )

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

    def _rollout(self, state: State) -> Sequence[float]:
        game, played = self._game, 0
        while played != self._params.rollout_moves and game.mover(state) is not None:
            moves = game.moves(state)[: self._params.rollout_width]
            state = game.successor(state, moves[int(self._random() * len(moves))])
            played += 1
        return game.values(state)
