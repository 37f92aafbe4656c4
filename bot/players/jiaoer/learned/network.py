"""A network that rates each of a position's moves."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.players.arrays import Floats, Ints
from bot.players.networks import Weights, layers_of, load_weights, sigmoid

FOLDER = Path(__file__).parent


class Inputs(NamedTuple):
    """Some positions and their moves, as numbers."""

    positions: Floats
    moves: Floats
    position_of: Ints  # for each move, in ascending order


class Network:
    """Gives a chance for each output.

    The first layer is in two parts, so that a position is worked on once however many moves it has.
    The position's matrix comes before the rest of `weights`.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def chances(self, inputs: Inputs) -> Floats:
        """Return a row of outputs for each move."""
        return self.layers(inputs)[-1]

    def layers(self, inputs: Inputs) -> list[Floats]:
        """Return the values in every layer, from the moves to the outputs."""
        for_position, *rest = self.weights
        *hidden, logits = layers_of(rest, inputs.moves, (inputs.positions @ for_position)[inputs.position_of])
        return [*hidden, sigmoid(logits)]


@cache
def trained(name: str) -> Network:
    """Load one of the networks that come with the package."""
    return Network(load_weights(FOLDER, name))
