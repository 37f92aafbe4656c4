"""The types of array, and the ways to turn numbers into a network's inputs."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]


def one_hot(values: Ints, count: int) -> Flags:
    """Return `count` flags for each value, with its own set. A value of `count` or more sets none."""
    flags: Flags = values[..., None] == np.arange(count)
    return flags


def at_most(values: Ints | Floats, steps: Sequence[float]) -> Flags:
    """Return a flag for each step that a value does not exceed, so that close values look alike."""
    return values[..., None] <= np.array(steps)


def side_by_side(*parts: Array) -> Floats:
    """Join arrays that have the same number of rows into one row of inputs for each."""
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)


def spread_over(shape: tuple[int, ...], parts: Sequence[Array | float]) -> Floats:
    """Return a row of inputs for each element of `shape`.

    A part is one input, or with an extra last axis several. It is repeated along any axis of length 1.
    """
    wide = [part if np.ndim(part) > len(shape) else np.asarray(part)[..., None] for part in parts]
    widths = [np.shape(part)[-1] for part in wide]
    inputs, at = np.empty((*shape, sum(widths)), np.float32), 0
    for part, width in zip(wide, widths, strict=True):
        inputs[..., at : at + width] = part
        at += width
    return inputs.reshape(-1, at)
