"""One network's training run: play some games, learn from the recent ones, and again."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ai.saga import native
from ai.saga.plain import Params
from game.content.saga import components
from game.core.rng import MAX_SEED, Rng
from game.dev.training.learner import Examples, Learner, Matrix
from game.opponents.saga import packing
from game.saga.deal import Setup, Sides, deal

_PARAMS = Params(c_puct=0.5, first_play_urgency=0.1)  # as in play, but with the priors as they are
_GAMES = 200  # in a generation
_REPLAY_CAPACITY = 1_000_000  # positions
_BATCH = 2048  # positions in a step
_SAMPLE_REUSE = 4  # how often a position is learned from, on average
_FIRST_RATE, _LAST_RATE = 3e-3, 5e-5  # the learning rate falls along a cosine
_FEWEST_SIMULATIONS, _MOST_SIMULATIONS = 32, 80  # for each move, rising through the run
_SIDES: tuple[Sides, ...] = ("crown", "crown", "back", *("random",) * 7)


@dataclass(frozen=True)
class Run:
    players: int
    generations: int
    seed: int


@dataclass(frozen=True)
class Progress:
    generation: int
    positions: int
    value_loss: float  # on new games, before they are learned from
    policy_loss: float


class _ReplayBuffer:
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
        sides=rng.choice(_SIDES),
        troop_limit=5 if rng.below(6) else 6,
        max_rounds=100 if rng.below(25) else 2 + rng.below(14),
    )
    return native.Position(packing.layout(deal(setup, components())))


def train(run: Run, report: Callable[[Progress], None]) -> Matrix:
    deals = Rng(run.seed, f"training {run.players}")
    rng = np.random.default_rng([run.seed, run.players])
    learner, replay = Learner(run.players, rng), _ReplayBuffer(_REPLAY_CAPACITY)
    for generation in range(run.generations):
        done = generation / run.generations
        openings = [_opening(run.players, deals) for _ in range(_GAMES)]
        simulations = round(_FEWEST_SIMULATIONS + done * (_MOST_SIMULATIONS - _FEWEST_SIMULATIONS))
        played = native.self_play(
            openings, learner.network(), _PARAMS, simulations, deals.below(MAX_SEED)
        )
        examples = np.frombuffer(played, np.uint8).reshape(-1, native.EXAMPLE_BYTES)
        _, losses = learner.gradients(examples[:_BATCH])
        replay.add(examples)
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 + math.cos(math.pi * done)) / 2
        for _ in range(math.ceil(_SAMPLE_REUSE * len(examples) / _BATCH)):
            learner.step(replay.batch(rng), rate)
        report(Progress(generation + 1, replay.seen, *losses))
    return learner.weights
