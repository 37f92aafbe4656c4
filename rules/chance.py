"""Dice and shuffles from a seed, the same on every Python. docs/records.md gives the algorithm."""

import hashlib
import itertools
import struct
from collections.abc import Iterable, Iterator
from typing import TypeVar

SEED_BYTES = 32
_WORD = 2**32

T = TypeVar("T")


class Chance:
    """A stream of random numbers that is fully determined by its seed."""

    def __init__(self, seed: bytes) -> None:
        if len(seed) != SEED_BYTES:
            raise ValueError(f"a seed has {SEED_BYTES} bytes")
        self._words = _words(seed)

    def below(self, bound: int) -> int:
        """Return a uniformly random integer from 0 to `bound - 1`."""
        # Words past the last whole multiple of the bound would favour small results.
        limit = _WORD - _WORD % bound
        while (word := next(self._words)) >= limit:
            pass
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for i in range(len(deck) - 1, 0, -1):
            j = self.below(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        return deck


def commitment(seed: bytes) -> str:
    """Return the seed's SHA-256. It is shown before a deal, to fix the seed without revealing it."""
    return hashlib.sha256(seed).hexdigest()


def _words(seed: bytes) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + block.to_bytes(4, "big")).digest())
