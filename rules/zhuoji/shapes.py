"""Whether tiles make sets and a pair, and how far off they are, from memoised per-suit tables.

Tiles are packed into one integer, three bits of count for each face, so a suit is a 27-bit key.
Wilds are never packed: a table says how many tiles a suit lacks, and wilds pay for them.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rules.zhuoji.tiles import Tile

BIT = tuple(1 << 3 * tile for tile in range(27))

_SUIT = (1 << 27) - 1
_LOW_BITS = sum(BIT)
_TABLE_SIZE = 1 << 16


def pack(tiles: Iterable[Tile]) -> int:
    return sum(map(BIT.__getitem__, tiles))


def makes_sets(packed: int, wilds: int) -> bool:
    """Whether 3n + 2 tiles, these and the wilds, are n sets and a pair."""
    m, m_pair = _lacking(packed & _SUIT)
    p, p_pair = _lacking(packed >> 27 & _SUIT)
    s, s_pair = _lacking(packed >> 54)
    return min(m_pair + p + s, m + p_pair + s, m + p + s_pair) <= wilds


def unpaired(packed: int) -> int:
    """How many faces are held an odd number of times."""
    return (packed & _LOW_BITS).bit_count()


def distance(packed: int, wilds: int, melds: int) -> int:
    """Tiles to exchange before the hand is ready: 0 is ready and -1 complete.

    It does not check that a fifth copy is never needed; `waits` does.
    """
    missing = _missing(
        _usable(packed & _SUIT), _usable(packed >> 27 & _SUIT), _usable(packed >> 54), 4 - melds
    )
    if not melds:
        pairs = (packed >> 1 & _LOW_BITS).bit_count() + 2 * (packed >> 2 & _LOW_BITS).bit_count()
        missing = min(missing, 14 - 2 * pairs - min(unpaired(packed), 7 - pairs))
    return missing - wilds - 1


@lru_cache(_TABLE_SIZE)
def _missing(m: bytes, p: bytes, s: bytes, sets: int) -> int:
    """Many suits share one row of `_usable`, so these repeat far more often than hands do."""
    return 3 * sets + 2 - max([m[i] + p[j] + s[k] for i, j, k in _SHARES[sets]])


def _align(suit: int) -> int:
    """Slide a suit down to its lowest tile. Tiles within two ranks fit a run wherever they lie."""
    while not suit & 7:
        suit >>= 3
    return suit


def _partial_sets(suit: int) -> Iterator[tuple[int, int]]:
    """Each whole or partial set that holds an aligned suit's lowest tile: its size, and the rest."""
    count, second, third = suit & 7, suit >> 3 & 7, suit >> 6 & 7
    for size in range(1, min(count, 3) + 1):
        yield size, suit - size
    if second:
        yield 2, suit - 0o011
    if third:
        yield 2, suit - 0o101
    if second and third:
        yield 3, suit - 0o111


@lru_cache(_TABLE_SIZE)
def _lacking(suit: int) -> tuple[int, int]:
    """The fewest tiles to add so that the suit is all sets, and so that it is sets and one pair."""
    if not suit:
        return 0, 2
    if not suit & 7:
        return _lacking(_align(suit))
    rests = [(3 - size, _lacking(rest)) for size, rest in _partial_sets(suit)]
    sets = min(gap + rest[0] for gap, rest in rests)
    paired = min(gap + rest[1] for gap, rest in rests)
    pair = min(suit & 7, 2)
    return sets, min(paired, 2 - pair + _lacking(suit - pair)[0])


@lru_cache(_TABLE_SIZE)
def _usable(suit: int) -> bytes:
    """The most tiles of the suit that fit n sets (at index n), or n sets and a pair (at 5 + n)."""
    if not suit:
        return bytes(10)
    if not suit & 7:
        return _usable(_align(suit))
    best = bytearray(_usable(suit - 1))
    for size, rest in _partial_sets(suit):
        usable = _usable(rest)
        for index in (1, 2, 3, 4, 6, 7, 8, 9):
            best[index] = max(best[index], size + usable[index - 1])
    pair = min(suit & 7, 2)
    usable = _usable(suit - pair)
    for index in range(5):
        best[5 + index] = max(best[5 + index], pair + usable[index])
    return bytes(best)


# For each number of sets, every way to share them and the pair among the suits, as `_usable` indexes.
_SHARES = tuple(
    tuple(
        (m + 5 * (pair == 0), p + 5 * (pair == 1), sets - m - p + 5 * (pair == 2))
        for m in range(sets + 1)
        for p in range(sets + 1 - m)
        for pair in range(3)
    )
    for sets in range(5)
)
