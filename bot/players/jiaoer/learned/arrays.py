"""The types of array, and the ways to turn numbers into a network's inputs."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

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


def side_by_side(*parts: NDArray[Any]) -> Floats:
    """Join arrays that have the same number of rows into one row of inputs for each."""
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)
