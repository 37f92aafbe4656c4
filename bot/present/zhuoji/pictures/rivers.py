"""The middle of a Zhuoji table: the dial, and each seat's discards."""

import math
from functools import cache

from bot.present.art.picture import WIDTH, Colour, Dial, Direction, Label, Piece, Placed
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


def middle_of(view: View, top: int, foot: int) -> list[Placed]:
    """Lay out the dial, and every seat's discards before it, as large as they will all fit."""
    width = next(each for each in _RIVER_TILES if depth_of(view, each) <= foot - top)
    sides, last = {side_in(view, seat): seat for seat in range(len(view.sides))}, _last_discarder(view)
    above, beside = top + _rows(view, width, TOP), _rows(view, width, LEFT, RIGHT)
    below = foot - _rows(view, width, FOOT)
    centre = (top + foot) // 2
    middle = min(max(centre - beside // 2, above), below - beside)
    left = INNER + _span(view, FOOT) % width // 2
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
        across = _span(view, side) // width
        items += _river(view.sides[seat].river, *corners[side], width, across, seat == last)
    return items


def depth_of(view: View, width: int) -> int:
    """Return the height that all the rivers and the dial need."""
    middle = max(_DIAL, _rows(view, width, LEFT, RIGHT)) if len(view.sides) > 2 else 0
    return _rows(view, width, TOP) + middle + _rows(view, width, FOOT)


def _dial(view: View, x: int, y: int) -> list[Placed]:
    lit = side_in(view, view.turn) if view.phase is Phase.TURN else None
    return [
        Placed(x - _DIAL // 2, y, Dial(_DIAL, lit)),
        centred(Label(str(view.wall), 38, Colour.GOLD, Colour.NIGHT), x, y + 11),
        centred(Label(han_or("余", "left"), 19, Colour.MINT, Colour.NIGHT), x, y + 45),
    ]


def _span(view: View, side: Direction) -> int:
    """Return the width that a river has."""
    if side in (LEFT, RIGHT):
        return _SIDE_RIVER
    return WIDTH - INNER - (EDGE if len(view.sides) == 2 else INNER)


def _rows(view: View, width: int, *sides: Direction) -> int:
    """Return the height of the deepest river on these sides, with tiles of this width."""
    most = max(
        (len(each.river) for seat, each in enumerate(view.sides) if side_in(view, seat) in sides), default=0
    )
    return round(math.ceil(most / (_span(view, sides[0]) // width)) * width * _ROW + width / 9) + 2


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
