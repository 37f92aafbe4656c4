"""A small neural network that rates each of a position's moves."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.players.jiaoer.learned.arrays import Floats, Ints


class Inputs(NamedTuple):
    """Some positions and their moves, as numbers."""

    positions: Floats
    moves: Floats
    position_of: Ints  # for each move, in ascending order


class Network:
    """Layers of rectified units, and then a chance for each output.

    The first layer is in two parts, so that a position is worked on once however many moves it has.
    `weights` holds the position's matrix, and then each layer's matrix and bias.
    """

    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights

    def chances(self, inputs: Inputs) -> Floats:
        """Return a row of outputs for each move."""
        return self.layers(inputs)[-1]

    def layers(self, inputs: Inputs) -> list[Floats]:
        """Return the values in every layer, from the moves to the outputs."""
        for_position, *rest = self.weights
        layers = [inputs.moves]
        for matrix, bias in zip(rest[::2], rest[1::2], strict=True):
            sums = layers[-1] @ matrix
            sums += bias
            if len(layers) == 1:
                sums += (inputs.positions @ for_position)[inputs.position_of]
            layers.append(
                0.5 + 0.5 * np.tanh(sums / 2) if bias is rest[-1] else np.maximum(sums, 0, out=sums)
            )
        return layers


@cache
def trained(name: str) -> Network:
    """Load one of the networks that come with the package."""
    with files(__package__).joinpath(f"{name}.npz").open("rb") as file:
        return Network([each.astype(np.float32) for each in np.load(file, allow_pickle=False).values()])
