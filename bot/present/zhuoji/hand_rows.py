"""Where a hand breaks into rows. The picture and the buttons both ask here, so they break alike."""

from functools import lru_cache
from itertools import combinations, pairwise

from bot.present.art.picture_layout import HANDS_KEPT
from bot.present.zhuoji.tile_text import in_hand_order
from rules.zhuoji.tiles import Tiles, suit_of
from rules.zhuoji.view import Own

# By the number of melds: how many rows, and the most tiles in one. The last leaves a place for the hint.
_SHAPES = ((3, 5), (3, 5), (2, 5), (2, 3), (1, 2))
_MOST_IN_LAST_ROW = 4


def hand_rows(own: Own) -> tuple[Tiles, ...]:
    """Return the tiles in rows, with any just drawn last. A draw moves no other tile."""
    *rows, last = _rows(in_hand_order(own.hand, without=own.drawn), len(own.hand.melds))
    return *rows, last if own.drawn is None else (*last, own.drawn)


@lru_cache(HANDS_KEPT)
def _rows(tiles: Tiles, melds: int) -> tuple[Tiles, ...]:
    """Break between suits where the rows allow it, or else where that parts no neighbours."""
    count, most = _SHAPES[melds]
    to_come = len(tiles) % 3 == 1  # whether a draw will join the last row
    fitting = []
    for breaks in combinations(range(1, len(tiles)), count - 1):
        lengths = [stop - start for start, stop in pairwise((0, *breaks, len(tiles)))]
        lengths[-1] += to_come
        if max(lengths) <= most and lengths[-1] <= _MOST_IN_LAST_ROW:
            harm = sum(_closeness(tiles[at - 1], tiles[at]) for at in breaks)
            fitting.append((harm + max(lengths) - min(lengths), breaks))
    return tuple(tiles[start:stop] for start, stop in pairwise((0, *min(fitting)[1], len(tiles))))


def _closeness(one: int, other: int) -> int:
    return 0 if suit_of(one) != suit_of(other) else {0: 6, 1: 5, 2: 3}.get(abs(one - other), 2)
