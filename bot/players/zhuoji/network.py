"""The hard player's two small neural networks, and the file that holds their weights."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

WEIGHTS = Path(__file__).with_name("weights.npz")


class Network(NamedTuple):
    """Fully connected layers with ReLU between them. The last row of a layer is its bias."""

    layers: tuple[Array, ...]

    def __call__(self, inputs: Array) -> Array:
        return self.activations(inputs)[-1]

    def activations(self, inputs: Array) -> list[Array]:
        """Return the inputs, and what each layer makes of them."""
        found = [inputs]
        for layer in self.layers:
            outputs = found[-1] @ layer[:-1]
            outputs += layer[-1]
            found.append(outputs if layer is self.layers[-1] else np.maximum(outputs, 0, out=outputs))
        return found


class Networks(NamedTuple):
    rivals: Network  # guesses what the other seats hold
    endings: Network  # estimates how the hand will end for the seat

    def save(self, path: Path) -> None:
        named: dict[str, Any] = {
            f"{name}_{depth}": layer
            for name, network in self._asdict().items()
            for depth, layer in enumerate(network.layers)
        }
        np.savez_compressed(path, **named)

    @classmethod
    def load(cls, path: Path) -> "Networks":
        with np.load(path, allow_pickle=False) as saved:
            layers = ([saved[key] for key in sorted(saved) if key.startswith(name)] for name in cls._fields)
            return cls(*(Network(tuple(each)) for each in layers))


@cache
def fitted() -> Networks:
    """Return the networks that `tools.training.zhuoji` fitted."""
    return Networks.load(WEIGHTS)


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return chances


def side_by_side(shape: tuple[int, ...], parts: Sequence[Array | float]) -> Array:
    """Return a network's inputs, one row for each element of `shape`.

    A part is one input, or with an extra last axis several. It is repeated along any axis of length 1.
    """
    wide = [part if np.ndim(part) > len(shape) else np.asarray(part)[..., None] for part in parts]
    widths = [np.shape(part)[-1] for part in wide]
    inputs, at = np.empty((*shape, sum(widths)), np.float32), 0
    for part, width in zip(wide, widths, strict=True):
        inputs[..., at : at + width] = part
        at += width
    return inputs.reshape(-1, at)
