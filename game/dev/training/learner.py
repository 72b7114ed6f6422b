"""The network as matrices, and Adam's steps on it. The compiled side supplies the loss."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ai.saga import native

Matrix = NDArray[np.float32]
Examples = NDArray[np.uint8]  # a row of bytes each

_BETA_1, _BETA_2 = 0.9, 0.995  # Adam's decay of the gradient's mean, and of its square's
_WEIGHT_DECAY = 0.03  # decoupled, as in AdamW
_FIRST_STD, _LAST_STD = 0.05, 0.01  # of the initial weights; the middle layer's is He's


class Learner:
    def __init__(self, players: int, rng: np.random.Generator) -> None:
        self._players = players
        shapes = native.layer_shapes(players)
        stds = _FIRST_STD, (2 / shapes[1][0]) ** 0.5, _LAST_STD
        self.layers: list[Matrix] = [
            rng.normal(0, std, shape).astype(np.float32)
            for shape, std in zip(shapes, stds, strict=True)
        ]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0

    @property
    def weights(self) -> Matrix:
        return np.concatenate([layer.ravel() for layer in self.layers])

    def network(self) -> native.Network:
        return native.Network(self._players, self.weights)

    def gradients(self, examples: Examples) -> tuple[list[Matrix], tuple[float, float]]:
        """Of the summed loss; and the mean losses on who wins and on which move is best."""
        first, second, last = self.layers
        features = _features(examples, len(first))
        lower = np.maximum(features @ first, 0)
        upper = np.maximum(lower @ second[:-1] + second[-1], 0)
        deltas = upper @ last[:-1] + last[-1]
        losses = native.write_gradients(examples, deltas)
        upper_deltas = (deltas @ last[:-1].T) * (upper > 0)
        lower_deltas = (upper_deltas @ second[:-1].T) * (lower > 0)
        return [
            features.T @ lower_deltas,
            np.vstack([lower.T @ upper_deltas, upper_deltas.sum(0)]),
            np.vstack([upper.T @ deltas, deltas.sum(0)]),
        ], losses

    def step(self, examples: Examples, learning_rate: float) -> tuple[float, float]:
        gradients, losses = self.gradients(examples)
        self._steps += 1
        step_size = learning_rate * (1 - _BETA_2**self._steps) ** 0.5 / (1 - _BETA_1**self._steps)
        for layer, gradient, mean, square in zip(
            self.layers, gradients, self._means, self._squares, strict=True
        ):
            gradient += 1e-9  # an unused weight's averages would sink into slow subnormal numbers
            mean += (1 - _BETA_1) * (gradient - mean)
            square += (1 - _BETA_2) * (gradient * gradient - square)
            layer *= 1 - learning_rate * _WEIGHT_DECAY
            layer -= step_size * mean / (np.sqrt(square) + 1e-2)
            layer.clip(-native.MAX_WEIGHT, native.MAX_WEIGHT, out=layer)
        return losses


def _features(examples: Examples, width: int) -> csr_array:
    room = len(examples) * native.FEATURES_AT_ONCE
    starts = np.empty(len(examples) + 1, np.intc)
    columns, amounts = np.empty(room, np.intc), np.empty(room, np.float32)
    native.write_features(examples, starts, columns, amounts)
    used = starts[-1]
    return csr_array((amounts[:used], columns[:used], starts), shape=(len(examples), width))
