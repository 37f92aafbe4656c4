"""A cache for the hottest pure functions: a hit is one lookup, and an entry is smaller than `lru_cache`'s."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A dictionary that computes a missing value with `work_out`, and empties itself at `most` entries.

    Threads may share it: at worst, two of them compute the same value.
    """

    def __init__(self, work_out: Callable[[K], V], most: int) -> None:
        self._work_out = work_out
        self._most = most

    def __missing__(self, key: K) -> V:
        value = self._work_out(key)
        if len(self) >= self._most:  # keeping an order of use would cost more than starting again
            self.clear()
        self[key] = value
        return value
