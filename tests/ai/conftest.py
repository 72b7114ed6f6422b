"""Small games that can be searched to the end."""

import random
from functools import cache

import pytest


class Maze:
    """A random game on `(turn, room, step)`, with transpositions, early ends and double moves."""

    def __init__(self, seed, seats, turns=6):
        self.seed, self.seats, self.turns = seed, seats, turns
        self.start = (0, 0, 0)
        self._facts = cache(self._invent)

    def _invent(self, state):
        turn, room, step = state
        rng = random.Random(f"{self.seed} {state}")
        values = [rng.random() for _ in range(self.seats)]
        if turn == self.turns or (turn > 1 and rng.random() < 0.1):
            return values, []
        again = [(turn, room, step + 1)] if step < 2 and rng.random() < 0.4 else []
        return values, again + [(turn + 1, each, 0) for each in rng.sample(range(7), 3)]

    def mover(self, state):
        return state[0] % self.seats if self.moves(state) else None

    def moves(self, state):
        return self._facts(state)[1]

    def successor(self, state, move):
        return move

    def values(self, state):
        return self._facts(state)[0]


class Tree:
    """A game written out: a position is `(mover, {move: position})`, or a list of final values."""

    def __init__(self, **roots):
        self.roots = roots

    def _at(self, state):
        root, *path = state
        node = self.roots[root]
        for move in path:
            node = node[1][move]
        return node

    def mover(self, state):
        node = self._at(state)
        return None if isinstance(node, list) else node[0]

    def moves(self, state):
        return list(self._at(state)[1])

    def successor(self, state, move):
        return (*state, move)

    def values(self, state):
        node = self._at(state)
        return node if isinstance(node, list) else [0.5] * 3


@pytest.fixture
def maze():
    return Maze


@pytest.fixture
def tree():
    return Tree


@pytest.fixture
def gamble():
    """Two worlds, each with its own winning guess, and a move that is best over both."""
    return Tree(
        heads=(0, {"heads": [1, 0], "tails": [0, 1], "hedge": [0.8, 0.2]}),
        tails=(0, {"heads": [0, 1], "tails": [1, 0], "hedge": [0.8, 0.2]}),
    )
