"""A network that can be trained."""

from collections.abc import Sequence

import numpy as np

from bot.players.arrays import Floats, Ints
from bot.players.jiaoer.learned.network import Inputs, Network
from bot.players.networks import Weights
from tools.training.descent import Optimizer, gradients_of, random_matrix, random_weights

_DECAY = 0.05


class Learner(Network):
    def __init__(self, rng: np.random.Generator, sample: Inputs, widths: Sequence[int]) -> None:
        """Start from random weights. `widths` has each hidden layer's, and then the number of outputs."""
        for_position = random_matrix(rng, sample.positions.shape[1], widths[0])
        super().__init__([for_position, *random_weights(rng, [sample.moves.shape[1], *widths])])
        self._optimizer = Optimizer(self.weights, _DECAY)

    def gradients(self, inputs: Inputs, layers: list[Floats], errors: Floats) -> Weights:
        """Return the gradient for each of `weights`. For cross-entropy, `errors` is outputs less targets."""
        rest, slopes = gradients_of(
            self.weights[1:], layers, errors.astype(np.float32) / len(inputs.positions)
        )
        return [inputs.positions.T @ sums_by_position(slopes, inputs.position_of), *rest]

    def step(self, gradients: Weights, rate: float) -> None:
        self._optimizer.step(self.weights, gradients, rate)


def sums_by_position(values: Floats, position_of: Ints) -> Floats:
    """Add up the rows of each position's moves. Every position must have a move."""
    counts = np.bincount(position_of)
    starts = counts.cumsum() - counts
    sums: Floats = values[starts]
    for nth in range(1, counts.max()):  # several times faster than `np.add.reduceat`
        longer = np.flatnonzero(counts > nth)
        sums[longer] += values[starts[longer] + nth]
    return sums
