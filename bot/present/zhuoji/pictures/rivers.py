"""The middle of a Zhuoji table: the dial, and each seat's discards."""

import math
from functools import cache, lru_cache
from typing import NamedTuple, Self

from bot.present.art.picture import WIDTH, Colour, Dial, Label, Piece, Placed
from bot.present.art.picture_layout import EDGE, FOOT, LEFT, RIGHT, TOP, centred
from bot.present.i18n import han_or
from bot.present.zhuoji.pictures.seats import INNER, SIDE, side_in
from rules.game import Seat
from rules.zhuoji.events import Happening, Phase
from rules.zhuoji.tiles import NAMES, Tiles
from rules.zhuoji.view import View

SMALLEST, ROOMY = 28, 34  # widths of a discard

_RIVER_TILES = (37, ROOMY, 31, SMALLEST)  # of which the largest that fits is used
_DIAL = 76
_SIDE_RIVER = (WIDTH - 2 * INNER - _DIAL) // 2  # the width of those beside the dial
_ROW = 1.22  # tile widths from one row to the next, so that each covers the green back of the last


class Rivers(NamedTuple):
    """How many discards lie on each side of a table."""

    seats: int
    above: int
    beside: int  # on whichever side has more
    below: int

    @classmethod
    def of(cls, view: View) -> Self:
        counts = {side_in(view, seat): len(each.river) for seat, each in enumerate(view.sides)}
        return cls(
            len(counts), counts.get(TOP, 0), max(counts.get(LEFT, 0), counts.get(RIGHT, 0)), counts[FOOT]
        )

    @property
    def span(self) -> int:
        """The width of those above and below."""
        return WIDTH - INNER - (EDGE if self.seats == 2 else INNER)


@lru_cache(1024)
def _depths(rivers: Rivers, width: int) -> tuple[int, int, int]:
    """Return the heights of the rivers above, beside and below, with tiles of this width."""

    def depth(count: int, span: int) -> int:
        return round(math.ceil(count / (span // width)) * width * _ROW + width / 9) + 2

    return (
        depth(rivers.above, rivers.span),
        depth(rivers.beside, _SIDE_RIVER),
        depth(rivers.below, rivers.span),
    )


def room_for(rivers: Rivers, width: int) -> int:
    """Return the height that all the rivers and the dial need."""
    above, beside, below = _depths(rivers, width)
    return above + (max(_DIAL, beside) if rivers.seats > 2 else 0) + below


def middle_of(view: View, rivers: Rivers, top: int, foot: int) -> list[Placed]:
    """Lay out the dial, and every seat's discards before it, as large as they will all fit."""
    width = next(each for each in _RIVER_TILES if room_for(rivers, each) <= foot - top)
    sides, last = {side_in(view, seat): seat for seat in range(len(view.sides))}, _last_discarder(view)
    upper, beside, lower = _depths(rivers, width)
    above, below = top + upper, foot - lower
    centre = (top + foot) // 2
    middle = min(max(centre - beside // 2, above), below - beside)
    left = INNER + rivers.span % width // 2
    corners = {
        TOP: (left, top),
        FOOT: (left, below + 2),
        LEFT: (INNER, middle),
        RIGHT: (WIDTH - INNER - _SIDE_RIVER // width * width, middle),
    }
    if LEFT in sides:
        items = _dial(view, WIDTH // 2, min(max(centre - _DIAL // 2, above), below - _DIAL))
    else:
        items = _dial(view, EDGE + SIDE // 2, centre - _DIAL // 2)
    for side, seat in sides.items():
        across = (_SIDE_RIVER if side in (LEFT, RIGHT) else rivers.span) // width
        items += _river(view.sides[seat].river, *corners[side], width, across, seat == last)
    return items


def _dial(view: View, x: int, y: int) -> list[Placed]:
    lit = side_in(view, view.turn) if view.phase is Phase.TURN else None
    return [
        Placed(x - _DIAL // 2, y, Dial(_DIAL, lit)),
        centred(Label(str(view.wall), 38, Colour.GOLD, Colour.NIGHT), x, y + 11),
        centred(Label(han_or("余", "left"), 19, Colour.MINT, Colour.NIGHT), x, y + 45),
    ]


def _river(tiles: Tiles, x: int, y: int, width: int, across: int, is_last: bool) -> list[Placed]:
    pieces = _discards(width)
    items = [
        Placed(x + at % across * width, y + round(at // across * width * _ROW), pieces[tile])
        for at, tile in enumerate(tiles)
    ]
    if is_last and tiles:
        items[-1] = items[-1]._replace(sprite=pieces[tiles[-1]]._replace(is_ringed=True))
    return items


@cache
def _discards(width: int) -> list[Piece]:
    return [Piece(name, width) for name in NAMES]


def _last_discarder(view: View) -> Seat | None:
    """Return who made the last discard, unless somebody has taken it."""
    for event in reversed(view.events):
        if event.what in (Happening.DISCARD, Happening.PUNG, Happening.DIRECT_KONG):
            return event.seat if event.what is Happening.DISCARD else None
    return None
