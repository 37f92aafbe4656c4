"""A network that can be trained: its random start, its gradients and their steps."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bot.players.jiaoer.learned.arrays import Floats, Ints
from bot.players.jiaoer.learned.network import Inputs, Network

_MOMENTUM = 0.9
_DECAY = 0.05  # of the weights, for each unit of the learning rate


class Learner(Network):
    """Takes Muon's steps for the hidden layers' matrices, and Adam's for the rest.

    Muon evens out a gradient's directions, which suits inputs as correlated as these.
    """

    def __init__(self, rng: np.random.Generator, sample: Inputs, widths: Sequence[int]) -> None:
        """Start from random weights. `widths` has each hidden layer's, and then the number of outputs."""

        def matrix(inputs: int, outputs: int) -> Floats:
            return rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)

        weights = [matrix(sample.positions.shape[1], widths[0])]
        for inputs, outputs in pairwise([sample.moves.shape[1], *widths]):
            weights += matrix(inputs, outputs), np.zeros(outputs, np.float32)
        weights[-2] *= 0.1
        super().__init__(weights)
        self._means = [np.zeros_like(each) for each in weights]
        self._squares = [np.ones_like(each) * 1e-4 for each in weights]

    def gradients(self, inputs: Inputs, layers: list[Floats], errors: Floats) -> list[Floats]:
        """Return the gradient for each of `weights`. For cross-entropy, `errors` is outputs less targets."""
        errors = errors.astype(np.float32) / len(inputs.positions)
        found: list[Floats] = []
        for matrix, layer in zip(self.weights[-2::-2], layers[-2::-1], strict=True):
            found += errors.sum(axis=0), layer.T @ errors
            if layer is not inputs.moves:
                errors = errors @ matrix.T
                errors *= layer > 0
        found.append(inputs.positions.T @ sums_by_position(errors, inputs.position_of))
        return found[::-1]

    def step(self, gradients: list[Floats], rate: float) -> None:
        for weight, gradient, mean, square in zip(
            self.weights, gradients, self._means, self._squares, strict=True
        ):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            if weight.ndim == 2 and weight is not self.weights[-2]:
                weight *= 1 - rate * _DECAY
                weight -= rate * 0.2 * max(weight.shape) ** 0.5 * _evened(mean + 0.1 * (gradient - mean))
            else:
                square += 0.01 * (gradient**2 - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-8)


def sums_by_position(values: Floats, position_of: Ints) -> Floats:
    """Add up the rows of each position's moves. Every position must have a move."""
    counts = np.bincount(position_of)
    starts = counts.cumsum() - counts
    sums: Floats = values[starts]
    for nth in range(1, counts.max()):  # several times faster than `np.add.reduceat`
        longer = np.flatnonzero(counts > nth)
        sums[longer] += values[starts[longer] + nth]
    return sums


def _evened(matrix: Floats) -> Floats:
    """Bring a matrix's singular values close to 1, by Newton and Schulz's iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _evened(matrix.T).T
    evened: Floats = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        gram = evened @ evened.T
        evened = 3.4445 * evened + (-4.775 * gram + 2.0315 * gram @ gram) @ evened
    return evened
