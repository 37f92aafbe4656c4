"""Whether tiles make sets and a pair, or seven pairs, and how far off they are.

Tiles are packed into one integer, three bits of count for each face, so a suit is a 27-bit key to `fits`.
That memoises each suit's fit and the sum of any two fits, so a whole hand takes five lookups.
Wilds are never packed: a fit says how many tiles are missing, and wilds pay for them, so they need no search.
"""

from collections.abc import Iterable

from rules.zhuoji.fits import KNOWN, Fit, fit_of
from rules.zhuoji.tiles import Tile

BIT = tuple(1 << 3 * tile for tile in range(27))
SUIT_BITS = tuple((1 << 27) - 1 << 27 * suit for suit in range(3))

_SUIT = SUIT_BITS[0]
_LOW_BITS = sum(BIT)


def pack(tiles: Iterable[Tile]) -> int:
    """Pack tiles into one integer, with three bits of count for each face."""
    return sum(map(BIT.__getitem__, tiles))


def is_complete(packed: int, wilds: int, melds: int) -> bool:
    """Return whether the packed tiles and the wilds complete a hand that has this many melds.

    Together they must be 14 tiles, less three for each meld.
    """
    return missing_for_sets(packed, melds) <= wilds or (
        not melds and (packed & _LOW_BITS).bit_count() <= wilds
    )


def distance(packed: int, wilds: int, melds: int) -> int:
    """Tiles to exchange before the hand is ready: 0 is ready and -1 complete.

    It does not check that a fifth copy is never needed; `Hand.waits` does.
    """
    try:  # as `missing_for_sets`, but a call would be a fifth of the time
        fit = KNOWN[packed & _SUIT].beside[KNOWN[packed >> 27 & _SUIT]].beside[KNOWN[packed >> 54]]
        missing = fit.missing[melds]
    except KeyError:
        missing = _uncached_fit(packed).missing[melds]
    # Seven pairs lack a tile for every two odd ones, rounding up, which usually settles it.
    if not melds and (packed & _LOW_BITS).bit_count() < 2 * missing - 1:
        for_pairs = missing_for_pairs(packed)
        if for_pairs < missing:
            missing = for_pairs
    return missing - wilds - 1


def missing_for_sets(packed: int, melds: int) -> int:
    """Return how many tiles are missing from four sets and a pair, of which `melds` sets are melded."""
    m, p, s = packed & _SUIT, packed >> 27 & _SUIT, packed >> 54
    try:
        return KNOWN[m].beside[KNOWN[p]].beside[KNOWN[s]].missing[melds]
    except KeyError:
        return _uncached_fit(packed).missing[melds]


def missing_for_pairs(packed: int, pairs: int = 7) -> int:
    """Return how many tiles are missing from this many pairs."""
    odd = (packed & _LOW_BITS).bit_count()
    lacking = pairs - (packed >> 1 & _LOW_BITS).bit_count() - 2 * (packed >> 2 & _LOW_BITS).bit_count()
    return lacking if odd >= lacking else 2 * lacking - odd


def useful(packed: int, melds: int, faces: Iterable[Tile]) -> list[Tile]:
    """Return those of `faces` that would reduce `distance`."""
    for_sets = missing_for_sets(packed, melds)
    for_pairs = 99 if melds else missing_for_pairs(packed)
    found = useful_for_sets(packed, melds, faces) if for_sets <= for_pairs else []
    if for_pairs <= for_sets:
        return [face for face in faces if face in found or missing_for_pairs(packed + BIT[face]) < for_pairs]
    return found


def useful_for_sets(packed: int, melds: int, faces: Iterable[Tile]) -> list[Tile]:
    """Return those of `faces` that would reduce `missing_for_sets`."""
    suits = packed & _SUIT, packed >> 27 & _SUIT, packed >> 54
    m, p, s = map(fit_of, suits)
    rests = p.plus(s), m.plus(s), m.plus(p)
    now, found = rests[0].plus(m).missing[melds], []
    for face in faces:
        rest, grown = rests[face // 9], suits[face // 9] + BIT[face % 9]
        try:
            missing = rest.beside[KNOWN[grown]].missing
        except KeyError:
            missing = rest.plus(fit_of(grown)).missing
        if missing[melds] < now:
            found.append(face)
    return found


def _uncached_fit(packed: int) -> Fit:
    """Compute the fit of all three suits, when it is not in the cache."""
    return fit_of(packed & _SUIT).plus(fit_of(packed >> 27 & _SUIT)).plus(fit_of(packed >> 54))
