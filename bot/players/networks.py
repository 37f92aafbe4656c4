"""Small neural networks: fully connected layers of rectified units, and the files that hold their weights."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np

from bot.players.arrays import Floats

Weights: TypeAlias = list[Floats]  # each layer's matrix and then its bias


def layers_of(weights: Sequence[Floats], inputs: Floats, added: Floats | None = None) -> list[Floats]:
    """Return the values in every layer, from the inputs to the outputs. `added` goes into the first sums."""
    layers = [inputs]
    for matrix, bias in zip(weights[::2], weights[1::2], strict=True):
        sums = layers[-1] @ matrix
        sums += bias
        if added is not None and len(layers) == 1:
            sums += added
        layers.append(sums if bias is weights[-1] else np.maximum(sums, 0, out=sums))
    return layers


def outputs_of(weights: Sequence[Floats], inputs: Floats) -> Floats:
    return layers_of(weights, inputs)[-1]


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def load_weights(folder: Path, name: str) -> Weights:
    with np.load(folder / f"{name}.npz", allow_pickle=False) as saved:
        return [each.astype(np.float32) for each in saved.values()]


def save_weights(folder: Path, name: str, weights: Sequence[Floats]) -> None:
    np.savez(folder / f"{name}.npz", *(each.astype(np.float16) for each in weights))
