"""Whether tiles make sets and a pair, and how far off they are, from a memoised table of suits.

Tiles are packed into one integer, three bits of count for each face, so a suit is a 27-bit key.
Wilds are never packed: the table says how many tiles are missing, and wilds pay for them.
"""

from collections.abc import Iterable

from rules.memo import Memo
from rules.zhuoji.tiles import Tile

BIT = tuple(1 << 3 * tile for tile in range(27))
SUIT_BITS = tuple((1 << 27) - 1 << 27 * suit for suit in range(3))

_SUIT = SUIT_BITS[0]
_LOW_BITS = sum(BIT)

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


class _Fit(dict["_Fit", "_Fit"]):
    """How well some tiles fit sets. Only a few hundred differ, and `a[b]` is the fit of both together."""

    __slots__ = ("missing", "tally", "usable")
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, tally: int) -> None:
        self.tally = tally
        self.usable = tuple((tally >> _FIELD * field & 0xFFFF).bit_length() for field in range(10))
        self.missing = tuple(14 - 3 * melds - self.usable[9 - melds] for melds in range(5))  # by melds

    def __missing__(self, other: "_Fit") -> "_Fit":
        mine, theirs, tally = self.usable, other.usable, 0
        for field, shares in enumerate(_SHARES):
            tally |= (1 << max([mine[own] + theirs[rest] for own, rest in shares])) - 1 << _FIELD * field
        both = self[other] = other[self] = _fit(tally)
        return both


def pack(tiles: Iterable[Tile]) -> int:
    return sum(map(BIT.__getitem__, tiles))


def is_complete(packed: int, wilds: int, melds: int) -> bool:
    """Whether these tiles and the wilds, 14 less three a meld, are sets and a pair, or seven pairs."""
    fit = _SUITS[packed & _SUIT][_SUITS[packed >> 27 & _SUIT]][_SUITS[packed >> 54]]
    return fit.missing[melds] <= wilds or (not melds and (packed & _LOW_BITS).bit_count() <= wilds)


def distance(packed: int, wilds: int, melds: int) -> int:
    """Tiles to exchange before the hand is ready: 0 is ready and -1 complete.

    It does not check that a fifth copy is never needed; `Hand.waits` does.
    """
    missing = missing_for_sets(packed, melds)
    if not melds and (for_pairs := missing_for_pairs(packed)) < missing:
        missing = for_pairs
    return missing - wilds - 1


def missing_for_sets(packed: int, melds: int) -> int:
    return _SUITS[packed & _SUIT][_SUITS[packed >> 27 & _SUIT]][_SUITS[packed >> 54]].missing[melds]


def missing_for_pairs(packed: int) -> int:
    odd = (packed & _LOW_BITS).bit_count()
    lacking = 7 - (packed >> 1 & _LOW_BITS).bit_count() - 2 * (packed >> 2 & _LOW_BITS).bit_count()
    return lacking if odd >= lacking else 2 * lacking - odd


def useful(packed: int, melds: int, faces: Iterable[Tile]) -> list[Tile]:
    """Those of the faces that lessen `distance`."""
    for_sets = missing_for_sets(packed, melds)
    for_pairs = 99 if melds else missing_for_pairs(packed)
    found = useful_for_sets(packed, melds, faces) if for_sets <= for_pairs else []
    if for_pairs <= for_sets:
        return [face for face in faces if face in found or missing_for_pairs(packed + BIT[face]) < for_pairs]
    return found


def useful_for_sets(packed: int, melds: int, faces: Iterable[Tile]) -> list[Tile]:
    suits = packed & _SUIT, packed >> 27 & _SUIT, packed >> 54
    m, p, s = _SUITS[suits[0]], _SUITS[suits[1]], _SUITS[suits[2]]
    rests = p[s], m[s], m[p]
    now = rests[0][m].missing[melds]
    return [
        face
        for face in faces
        if rests[face // 9][_SUITS[suits[face // 9] + BIT[face % 9]]].missing[melds] < now
    ]


def _fit(tally: int) -> _Fit:
    return _FITS[tally] if tally in _FITS else _FITS.setdefault(tally, _Fit(tally))


def _with_set(rest: int, size: int) -> int:
    return (_SUITS[rest].tally & _ROOM_FOR_A_SET) << _FIELD + size | _SET_FILL[size]


def _suit_fit(suit: int) -> _Fit:
    """The lowest tile is left out, or is in a whole or partial set, or in the pair."""
    if not suit:
        return _fit(0)
    if not suit & 7:  # tiles within two ranks fit a run wherever they lie
        return _SUITS[suit >> 3]
    count, second, third = suit & 7, suit & 0o70, suit & 0o700
    tally = _SUITS[suit - 1].tally
    for size in range(1, min(count, 3) + 1):
        tally |= _with_set(suit - size, size)
    if second:
        tally |= _with_set(suit - 0o011, 2)
    if third:
        tally |= _with_set(suit - 0o101, 2)
    if second and third:
        tally |= _with_set(suit - 0o111, 3)
    pair = min(count, 2)
    return _fit(tally | (_SUITS[suit - pair].tally & _UNPAIRED) << 5 * _FIELD + pair | _PAIR_FILL[pair])


_FITS: dict[int, _Fit] = {}
_SUITS = Memo(_suit_fit, 170_000)  # as many as fit before a dictionary doubles again
