"""Computes how many of a suit's tiles can be used in sets and a pair. A suit is nine 3-bit counts.

The 400,000 possible suits give only about 160 different results, so each is built once and shared.
"""

from rules.memo import Memo

# A tally has ten 16-bit fields: the most tiles that fit n sets (field n), or n sets and a pair (5 + n).
# Each is a run of that many ones, so that `|` takes the greater of all ten at once.
_FIELD = 16
_ONES = sum(1 << _FIELD * field for field in range(10))
_UNPAIRED = (1 << 5 * _FIELD) - 1
_ROOM_FOR_A_SET = sum(0xFFFF << _FIELD * field for field in (0, 1, 2, 3, 5, 6, 7, 8))
_SET_FILL = tuple(((1 << size) - 1) * ((_ONES & _ROOM_FOR_A_SET) << _FIELD) for size in range(4))
_PAIR_FILL = tuple(((1 << size) - 1) * (_ONES & ~_UNPAIRED) for size in range(3))
# By field, the pairs of fields that add up to it.
_SHARES = tuple(
    tuple((own, field - own) for own in range(field + 1) if own % 5 <= field % 5) for field in range(10)
)
_MOST_SUITS = 170_000  # as many as fit before the dictionary doubles again


class Fit:
    """How many of some tiles are usable for each number of sets, with and without a pair.

    `missing[melds]` is how many more tiles a hand with that many melds needs to be complete.
    """

    __slots__ = ("beside", "missing", "tally", "usable")

    def __init__(self, tally: int) -> None:
        self.tally = tally
        self.usable = tuple((tally >> _FIELD * field & 0xFFFF).bit_length() for field in range(10))
        self.missing = tuple(14 - 3 * melds - self.usable[9 - melds] for melds in range(5))  # by melds
        self.beside: dict[Fit, Fit] = {}  # what `plus` has worked out

    def plus(self, other: "Fit") -> "Fit":
        """Return the fit of these tiles together with another suit's."""
        if other not in self.beside:
            mine, theirs, tally = self.usable, other.usable, 0
            for field, shares in enumerate(_SHARES):
                tally |= (1 << max([mine[own] + theirs[rest] for own, rest in shares])) - 1 << _FIELD * field
            self.beside[other] = other.beside[self] = _FITS[tally]
        return self.beside[other]


_FITS = Memo(Fit, 10_000)
_EMPTY = _FITS[0]

# What `fit_of` has worked out. It is a plain dictionary because a `Memo` is read at half the speed.
KNOWN: dict[int, Fit] = {}


def fit_of(suit: int) -> Fit:
    """Return the fit of one packed suit, from the cache if it is there."""
    fit = KNOWN.get(suit)
    if fit is None:
        fit = _work_out(suit)
        if len(KNOWN) >= _MOST_SUITS:
            KNOWN.clear()
        KNOWN[suit] = fit
    return fit


def _work_out(suit: int) -> Fit:
    """Compute a fit by trying each use of the lowest tile: none, a whole or partial set, or the pair."""
    if not suit:
        return _EMPTY
    if not suit & 7:  # tiles within two ranks fit a run wherever they lie
        return fit_of(suit >> 3)
    count, second, third = suit & 7, suit & 0o70, suit & 0o700
    tally = fit_of(suit - 1).tally
    for size in range(1, min(count, 3) + 1):
        tally |= _with_set(suit - size, size)
    if second:
        tally |= _with_set(suit - 0o011, 2)
    if third:
        tally |= _with_set(suit - 0o101, 2)
    if second and third:
        tally |= _with_set(suit - 0o111, 3)
    pair = min(count, 2)
    return _FITS[tally | (fit_of(suit - pair).tally & _UNPAIRED) << 5 * _FIELD + pair | _PAIR_FILL[pair]]


def _with_set(rest: int, size: int) -> int:
    return (fit_of(rest).tally & _ROOM_FOR_A_SET) << _FIELD + size | _SET_FILL[size]
