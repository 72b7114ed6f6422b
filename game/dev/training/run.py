"""One network's course: play some games, learn from the recent ones, and again."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ai.saga import native
from ai.saga.plain import Style
from game.content.saga import components
from game.core.rng import MAX_SEED, Rng
from game.dev.training.learner import Examples, Learner, Matrix
from game.opponents.saga import packing
from game.saga.deal import Setup, Sides, deal

_STYLE = Style(exploration=0.5, doubt=0.1)
_GAMES = 200  # in a generation
_RECALLED = 500_000  # positions
_BATCH = 2048
_REUSE = 5  # how often a position is learned from, on average
_FIRST_RATE, _LAST_RATE = 3e-3, 5e-5
_FEWEST_SIMULATIONS, _MOST_SIMULATIONS = 32, 80
_USUAL_SIDES: tuple[Sides, ...] = ("crown", "crown", "back")
_RANDOM_SIDES: tuple[Sides, ...] = ("random",) * 7


@dataclass(frozen=True)
class Course:
    players: int
    generations: int
    seed: int


@dataclass(frozen=True)
class Progress:
    generation: int
    positions: int
    win_loss: float  # on new games, before they are learned from
    move_loss: float
    weights: Matrix


class _Recollection:
    """The latest examples."""

    def __init__(self, room: int) -> None:
        self._rows = np.empty((room, native.EXAMPLE_BYTES), np.uint8)
        self.seen = 0

    def add(self, examples: Examples) -> None:
        self._rows[np.arange(self.seen, self.seen + len(examples)) % len(self._rows)] = examples
        self.seen += len(examples)

    def batch(self, rng: np.random.Generator) -> Examples:
        """Early on, when play improves fastest, only the newer half counts."""
        back = rng.integers(0, min(len(self._rows), max(_BATCH, self.seen // 2), self.seen), _BATCH)
        rows: Examples = self._rows[(self.seen - 1 - back) % len(self._rows)]
        return rows


def _opening(players: int, rng: Rng) -> native.Position:
    setup = Setup(
        players=players,
        seed=rng.below(MAX_SEED),
        sides=rng.choice(_USUAL_SIDES + _RANDOM_SIDES),
        troop_limit=5 if rng.below(6) else 6,
        max_rounds=100 if rng.below(25) else 2 + rng.below(14),
    )
    return native.Position(packing.layout(deal(setup, components())))


def train(course: Course, report: Callable[[Progress], None]) -> Matrix:
    deals = Rng(course.seed, f"training {course.players}")
    rng = np.random.default_rng([course.seed, course.players])
    learner, recollection = Learner(course.players, rng), _Recollection(_RECALLED)
    for generation in range(course.generations):
        done = generation / course.generations
        openings = [_opening(course.players, deals) for _ in range(_GAMES)]
        simulations = round(_FEWEST_SIMULATIONS + done * (_MOST_SIMULATIONS - _FEWEST_SIMULATIONS))
        played = native.self_play(
            openings, learner.network(), _STYLE, simulations, deals.below(MAX_SEED)
        )
        examples = np.frombuffer(played, np.uint8).reshape(-1, native.EXAMPLE_BYTES)
        _, losses = learner.gradients(examples[:_BATCH])
        recollection.add(examples)
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 + math.cos(math.pi * done)) / 2
        for _ in range(math.ceil(_REUSE * len(examples) / _BATCH)):
            learner.step(recollection.batch(rng), rate)
        report(Progress(generation + 1, recollection.seen, *losses, learner.weights))
    return learner.weights
