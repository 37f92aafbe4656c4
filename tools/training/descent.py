"""Gradient descent for the networks of `bot.players.networks`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from bot.players.arrays import Floats, Ints
from bot.players.networks import Weights

_MOMENTUM = 0.9


def random_matrix(rng: np.random.Generator, inputs: int, outputs: int) -> Floats:
    return rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)


def random_weights(rng: np.random.Generator, widths: Sequence[int]) -> Weights:
    """Return an untrained network. `widths` has every layer's, from the inputs to the outputs."""
    weights: Weights = []
    for inputs, outputs in pairwise(widths):
        weights += random_matrix(rng, inputs, outputs), np.zeros(outputs, np.float32)
    weights[-2] *= 0.1
    return weights


def batches(rng: np.random.Generator, rows: Ints, size: int) -> Iterator[Ints]:
    """Deal the rows at random into batches of at least this size, each in ascending order."""
    return map(np.sort, np.array_split(rng.permutation(rows), max(1, len(rows) // size)))


def gradients_of(weights: Weights, layers: list[Floats], slopes: Floats) -> tuple[Weights, Floats]:
    """Given the loss's slopes at the outputs, return its gradients and its slopes at the first sums."""
    found: Weights = []
    for matrix, layer in zip(weights[-2::-2], layers[-2::-1], strict=True):
        found += slopes.sum(axis=0), layer.T @ slopes
        if layer is not layers[0]:
            slopes = slopes @ matrix.T
            slopes *= layer > 0
    return found[::-1], slopes


class Optimizer:
    """Takes Muon's steps for the hidden layers' matrices, and Adam's for the rest.

    Muon evens out a gradient's directions, which suits inputs as correlated as these.
    """

    def __init__(self, weights: Weights, decay: float) -> None:
        """`decay` is the share that a hidden matrix loses in a step, for each unit of the learning rate."""
        self._decay = decay
        self._means = [np.zeros_like(each) for each in weights]
        self._squares = [np.ones_like(each) * 1e-4 for each in weights]

    def step(self, weights: Weights, gradients: Weights, rate: float) -> None:
        for weight, gradient, mean, square in zip(
            weights, gradients, self._means, self._squares, strict=True
        ):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            if weight.ndim == 2 and weight is not weights[-2]:
                weight *= 1 - rate * self._decay
                weight -= rate * 0.2 * max(weight.shape) ** 0.5 * _evened(mean + 0.1 * (gradient - mean))
            else:
                square += 0.01 * (gradient**2 - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-8)


def _evened(matrix: Floats) -> Floats:
    """Bring a matrix's singular values close to 1, by Newton and Schulz's iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _evened(matrix.T).T
    evened: Floats = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        gram = evened @ evened.T
        evened = 3.4445 * evened + (-4.775 * gram + 2.0315 * gram @ gram) @ evened
    return evened
