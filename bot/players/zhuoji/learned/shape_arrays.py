"""Does the work of `rules.zhuoji.shapes` for thousands of hands at once, so that a player can look ahead."""

from collections.abc import Callable, Sequence
from threading import Lock
from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array
from rules.zhuoji.fits import Fit, fit_of
from rules.zhuoji.tiles import Tiles

FACES = 27
SUIT_OF = np.arange(FACES) // 9

_STEP = 5 ** np.arange(9)  # a suit's key has a base-5 digit for each rank
_ONE_TILE = np.kron(np.eye(3, dtype=int), _STEP[:, None])  # by face, what it adds to the three keys
_RANKS_APART = abs(np.subtract.outer(*[np.arange(FACES) + 9 * SUIT_OF] * 2))  # suits lie far apart
_MOST_FITS = 1024


def counts_of(groups: Sequence[Tiles]) -> Array:
    """Return a row for each group of tiles, with its copies of each face."""
    tiles = padded(groups)
    places = tiles + (FACES + 1) * np.arange(len(tiles))[:, None]
    return np.bincount(places.ravel(), minlength=len(tiles) * (FACES + 1)).reshape(-1, FACES + 1)[:, :FACES]


def padded(groups: Sequence[Tiles]) -> Array:
    """Return a row for each group of tiles, filled out with `FACES`, which is no tile."""
    filler, width = bytes([FACES]), 1 + max(map(len, groups))
    rows = b"".join([bytes(tiles).ljust(width, filler) for tiles in groups])
    return np.frombuffer(rows, np.uint8).reshape(-1, width)


def near(faces: Array, ranks: int) -> Array:
    """Return for each row of flags by face which faces are within this many ranks of a flagged one."""
    found: Array = faces.astype(np.float32) @ (ranks >= _RANKS_APART).astype(np.float32) > 0
    return found


class Shapes(NamedTuple):
    """Hands, one to a row, without their wilds and void tiles."""

    counts: Array  # by face
    keys: Array  # by suit
    melds: Array

    @classmethod
    def of(cls, counts: Array, melds: Array) -> "Shapes":
        return cls(counts.astype(np.int8), counts.reshape(-1, 3, 9) @ _STEP, melds)

    def rows(self, rows: Array) -> "Shapes":
        return Shapes(self.counts.take(rows, 0), self.keys.take(rows, 0), self.melds.take(rows))

    def changed(self, rows: Array, faces: Array, copies: Array) -> "Shapes":
        """Return these rows, each with more or fewer copies of a face. To lose two is to pung them."""
        counts, keys, melds = self.rows(rows)
        counts[np.arange(len(rows)), faces] += copies
        return Shapes(counts, keys + _ONE_TILE.take(faces, 0) * copies[:, None], melds + (copies == -2))

    def missing(self) -> Array:
        """Return how many tiles each hand lacks for four sets and a pair."""
        m, p, s = _SUITS[self.keys].T
        return _missing(self.melds, _together(m, p), s)

    def missing_after(self, copies: int) -> Array:
        """Return `missing` by face, after a draw (1), a discard (-1), a pung (-2) or a kong (-3) of it.

        It means nothing for a face of which a hand has too few copies, or already has four.
        """
        fits = _SUITS[self.keys]
        rests = _together(fits[:, [1, 0, 0]], fits[:, [2, 2, 1]])
        return self._missing_beside(rests[:, :, None], copies)

    def missing_by_suit(self) -> Array:
        """Return by suit how many tiles each hand lacks for a flush."""
        return _missing(self.melds[:, None], _NO_TILES, _SUITS[self.keys])

    def missing_by_suit_after(self, copies: int) -> Array:
        """Return what `missing_after` does, for a flush in the face's suit."""
        return self._missing_beside(_NO_TILES, copies)

    def usable(self) -> Array:
        """Return the most tiles that fit one to four sets, and then a pair with none to three sets."""
        m, p, s = _SUITS[self.keys].T
        return _USABLE[_together(_together(m, p), s)[:, None] * 10 + np.arange(1, 9)]

    def _missing_beside(self, rests: Array, copies: int) -> Array:
        steps = copies * _STEP if copies > 0 else copies * _STEP * (self.counts >= -copies).reshape(-1, 3, 9)
        melds = np.minimum(self.melds + (copies < -1), 4)
        return _missing(melds[:, None, None], rests, _SUITS[self.keys[:, :, None] + steps]).reshape(-1, FACES)


class _Table:
    """A lookup table for arrays of keys, which works out each entry when it is first needed."""

    def __init__(self, size: int, work_out: Callable[[int], int]) -> None:
        self._entries = np.full(size, -1, np.int16)
        self._work_out = work_out

    def __getitem__(self, keys: Array) -> Array:
        found: Array = self._entries.take(keys)
        if found.min(initial=0) < 0:
            for key in set(keys[found < 0].tolist()):
                self._entries[key] = self._work_out(key)
            found = self._entries.take(keys)
        return found


_FITS: list[Fit] = []
_NUMBERS: dict[Fit, int] = {}
_NUMBERING = Lock()  # players think in threads


def _number(fit: Fit) -> int:
    with _NUMBERING:
        if fit not in _NUMBERS:
            _NUMBERS[fit] = len(_FITS)
            _FITS.append(fit)
        return _NUMBERS[fit]


def _fit_of_key(key: int) -> Fit:
    return fit_of(sum([key // 5**rank % 5 << 3 * rank for rank in range(9)]))


def _fit_of_pair(pair: int) -> Fit:
    return _FITS[pair // _MOST_FITS].plus(_FITS[pair % _MOST_FITS])


def _together(first: Array, second: Array) -> Array:
    return _TOGETHER[first.astype(int) * _MOST_FITS + second]


def _missing(melds: Array, first: Array, second: Array) -> Array:
    return _MISSING[(melds * _MOST_FITS + first) * _MOST_FITS + second]


_NO_TILES = np.array(_number(fit_of(0)))
_SUITS = _Table(5**9 + 5**8, lambda key: _number(_fit_of_key(key)))  # with room for a fifth 9
_TOGETHER = _Table(_MOST_FITS**2, lambda pair: _number(_fit_of_pair(pair)))
_MISSING = _Table(
    5 * _MOST_FITS**2, lambda key: max(0, _fit_of_pair(key % _MOST_FITS**2).missing[key // _MOST_FITS**2])
)
_USABLE = _Table(10 * _MOST_FITS, lambda key: _FITS[key // 10].usable[key % 10])
