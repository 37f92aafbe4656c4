"""A Zhuoji hand in play as one picture: the table, turned so that the reader's own hand is at its foot."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bot.present.art.picture import (
    BACK,
    WIDTH,
    Arrow,
    Box,
    Colour,
    Dial,
    Direction,
    Label,
    Picture,
    Piece,
    Pile,
    Placed,
)
from bot.present.art.picture_layout import (
    EDGE,
    FOOT,
    HANDS_KEPT,
    LEFT,
    RIGHT,
    SEATS_KEPT,
    TOP,
    MatchFacts,
    Plate,
    bottom_of,
    centred,
    right_of,
    row,
    shifted,
    side_of,
    strip,
    tag,
)
from bot.present.i18n import cached_by_language, han_or
from bot.present.zhuoji.pictures.pieces import held_piece, meld_pieces, meld_row, plate_of, with_weekday
from bot.present.zhuoji.tile_text import in_hand_order
from bot.present.zhuoji.waits import ready_discards
from rules.game import Seat
from rules.zhuoji.events import Happening, Phase
from rules.zhuoji.tiles import NAMES, Meld, Tile, Tiles, suit_of
from rules.zhuoji.view import Own, View

_TABLE = 356  # the height of everything above the seat at the foot
_SIDE = 96  # the width of the seats to the left and right
_STRIP = 62  # the height of the seat at the top, and of the one at the foot of the board
_DIAL = 92
_BACK = 24  # the width of a tile in somebody else's hand
_HAND_TILE, _ROW_OF_HAND = 65, 8
_HAND = 192  # the height of the reader's own seat

_DIALS = {4: (274, 170), 3: (274, 110), 2: (14, 170)}  # its top left corner, by the number of seats

_RIVER_TILES = (40, 36, 32, 28, 24, 20)  # widths, of which the largest that fits is used
_RIVER_LEFT, _SIDE_RIVER = 112, 160  # where rivers begin, and the width of those beside the dial
_ROW = 1.22  # tile widths from one row to the next, so that each covers the green back of the last


class _Seat(NamedTuple):
    """All that is drawn of a seat for anyone but its player."""

    plate: Plate
    melds: tuple[tuple[Meld, Direction | None], ...]  # each with where its giver sits


def table_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the table. A player also gets their hand, and a spectator sits behind the first seat."""
    seats, items = len(view.sides), _dial(view, match) + _rivers(view)
    for seat in range(seats):
        side = _side(view, seat)
        if side == TOP:
            inset = EDGE + (_SIDE + 6 if seats == 4 else 0)
            items += _seat_across(_seat(view, seat, match), inset, EDGE)
        elif side != FOOT:
            items += _seat_down(_seat(view, seat, match), EDGE if side == LEFT else WIDTH - EDGE - _SIDE)
        elif view.own:
            items += _own_seat(
                _seat(view, seat, match), view.own, _offered(view), view.phase is Phase.WAGER, _TABLE
            )
        else:
            items += _seat_across(_seat(view, seat, match), EDGE, _TABLE)
    height = _TABLE + (_HAND if view.own else _STRIP) + EDGE
    steady = (range(EDGE + _STRIP + 4), range(_TABLE, height))  # above the rivers, and below
    return with_weekday(view, Picture(height, tuple(items), steady=steady))


def hand_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the reader's own seat alone."""
    seat = _seat(view, view.mine.seat, match)
    return Picture(
        _HAND + 2 * EDGE, _own_seat(seat, view.mine, _offered(view), view.phase is Phase.WAGER, EDGE)
    )


def _side(view: View, seat: Seat) -> Direction:
    return side_of(seat, view.own.seat if view.own else None, len(view.sides))


def _towards(view: View, seat: Seat, other: Seat | None) -> Direction | None:
    if other is None:
        return None
    (x, y), (other_x, other_y) = _side(view, seat), _side(view, other)
    return other_x - x, other_y - y


def _seat(view: View, seat: Seat, match: MatchFacts) -> _Seat:
    plate = plate_of(view, seat, is_lit=view.phase is Phase.TURN and seat == view.turn)
    melds = tuple((meld, _towards(view, seat, meld.giver)) for meld in view.sides[seat].melds)
    return _Seat(plate._replace(score=match.scores[seat] if match.scores else None), melds)


def _offered(view: View) -> tuple[Tile, Direction | None] | None:
    """Return the tile that the reader is asked about, and where its giver sits."""
    if view.phase is Phase.CLAIM and view.offer and view.mine.legal:
        return view.offer.tile, _towards(view, view.mine.seat, view.offer.giver)
    return None


def _dial(view: View, match: MatchFacts) -> list[Placed]:
    x, y = _DIALS[len(view.sides)]
    lit = _side(view, view.turn) if view.phase is Phase.TURN else None
    items = [
        Placed(x, y, Dial(_DIAL, lit)),
        centred(Label(str(view.wall), 46, Colour.GOLD, Colour.NIGHT), x + _DIAL // 2, y + 14),
    ]
    if match.progress:
        items.append(centred(Label(match.progress, 22, Colour.MINT, Colour.NIGHT), x + _DIAL // 2, y + 55))
    return items


def _rivers(view: View) -> list[Placed]:
    """Lay out every seat's discards before it, as large as they will all fit. The last one is ringed."""
    seats, last = len(view.sides), _last_discarder(view)
    sides = {_side(view, seat): seat for seat in range(seats)}
    top, foot = EDGE + (_STRIP + 4 if TOP in sides else 2), _TABLE - 4
    span = WIDTH - _RIVER_LEFT - (EDGE if seats == 2 else _RIVER_LEFT)

    def across(side: Direction, width: int) -> int:
        return (span if side in (TOP, FOOT) else _SIDE_RIVER) // width

    def depth(width: int, *of: Direction) -> int:
        counts = (len(view.sides[sides[side]].river) / across(side, width) for side in of if side in sides)
        return round(math.ceil(max(counts, default=0)) * width * _ROW + width / 9) + 2

    width = next(
        each
        for each in _RIVER_TILES
        if depth(each, TOP) + depth(each, LEFT, RIGHT) + depth(each, FOOT) <= foot - top
    )
    beside, below = depth(width, LEFT, RIGHT), foot - depth(width, FOOT)
    middle = min(max(_DIALS[seats][1] + (_DIAL - beside) // 2, top + depth(width, TOP)), below - beside)
    corners = {
        TOP: (_RIVER_LEFT + span % width // 2, top),
        FOOT: (_RIVER_LEFT + span % width // 2, below + 2),
        LEFT: (_RIVER_LEFT, middle),
        RIGHT: (WIDTH - _RIVER_LEFT - across(RIGHT, width) * width, middle),
    }
    items = []
    for side, seat in sides.items():
        items += _river(view.sides[seat].river, *corners[side], width, across(side, width), seat == last)
    return items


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


def _melds_across(seat: _Seat, x: int, y: int, width: int, size: int, late: Tiles = ()) -> list[Placed]:
    items: list[Placed] = []
    for at, (meld, giver) in enumerate(seat.melds):
        each = (x + width - right_of(items, x)) // (len(seat.melds) - at) - 6
        items += meld_row(meld_pieces(meld, size, late=late), giver, right_of(items, x - 6) + 6, y, each)
    return items


def _backs(seat: _Seat) -> list[Piece]:
    """Return the tiles that another seat holds between its turns, face down."""
    return [Piece(BACK, _BACK)] * (13 - 3 * len(seat.melds))


@lru_cache(SEATS_KEPT)
def _seat_across(seat: _Seat, x: int, y: int) -> tuple[Placed, ...]:
    width, plated = WIDTH - 2 * x, seat.plate.across(x + 4, y + 3, 210)
    left = right_of(plated, x) + 10
    melds = _melds_across(seat, left, y + 9, x + width - left, 32)
    after = right_of(melds, left - 6) + 6
    if x + width - after >= 3 * _BACK:
        backs = row(_backs(seat), 0, 0, x + width - after - 8)
        melds.append(Placed(after, y + 15, Pile(Piece(BACK, _BACK), tuple((each.x, 0) for each in backs))))
    # Centred as a group, so that the seat is seen to be in the middle of its side.
    spare = (x + width - right_of(plated + melds, x) - 4) // 2
    box = Box(width, _STRIP, outline=Colour.GOLD if seat.plate.is_lit else None)
    return Placed(x, y, box), *shifted(plated + melds, spare, 0)


@lru_cache(SEATS_KEPT)
def _seat_down(seat: _Seat, x: int) -> tuple[Placed, ...]:
    items, height = seat.plate.down(x + 2, 0, _SIDE - 4), _TABLE - EDGE - 6
    places = tuple((0, 9 * at) for at in reversed(range(len(_backs(seat)))))  # so each shows its white edge
    items.append(Placed(x + (_SIDE - _BACK) // 2, bottom_of(items, 0) + 6, Pile(Piece(BACK, _BACK), places)))
    for meld, giver in seat.melds:
        items += meld_row(meld_pieces(meld, 30), giver, x + 3, bottom_of(items, 0) + 2, _SIDE - 6)
    box = Box(_SIDE, height, outline=Colour.GOLD if seat.plate.is_lit else None)
    return Placed(x, EDGE, box), *shifted(items, 0, EDGE + (height - bottom_of(items, 0)) // 2)


@cached_by_language(HANDS_KEPT)
def _own_seat(
    seat: _Seat, own: Own, offered: tuple[Tile, Direction | None] | None, is_face_down: bool, y: int
) -> tuple[Placed, ...]:
    """Lay out the reader's plate, melds and hand. The tile just drawn, or on offer, stands apart."""
    left, upper, lower = WIDTH - EDGE - 4 - _ROW_OF_HAND * _HAND_TILE, y + 8, y + 100
    upper_row, lower_row = _in_two_rows(in_hand_order(own.hand, without=own.drawn))
    plate = seat.plate.down(EDGE + 3, 0, _SIDE - 14)
    items = [
        strip(y, _HAND, is_lit=bool(own.legal)),
        *shifted(plate, 0, y + (_HAND - bottom_of(plate, 0)) // 2),
    ]
    if is_face_down:
        backs = [Piece(BACK, _HAND_TILE)]
        items += row(backs * 7, left + _HAND_TILE // 2, upper, WIDTH)
        return *items, *row(backs * 6, left + _HAND_TILE, lower, WIDTH)
    free = left + len(upper_row) * _HAND_TILE + 6  # melds have the rest of the upper row
    melds = _melds_across(seat, free, y + 24, WIDTH - EDGE - free, 42, own.late_kongs)
    items += shifted(melds, WIDTH - EDGE - 6 - right_of(melds, free), 0)
    items += _held(own, upper_row, left, upper) + _held(own, lower_row, left - 6, lower)
    apart = WIDTH - EDGE - 4 - _HAND_TILE
    if own.drawn is not None:
        items += _held(own, (own.drawn,), apart, lower, is_ringed=True)
    elif offered:
        tile, giver = offered
        items.append(Placed(apart, lower, Piece(NAMES[tile], _HAND_TILE, is_ringed=True)))
        if giver:
            items.append(Placed(apart + 38, lower - 8, Arrow(giver, 30)))
    return tuple(items)


def _held(own: Own, tiles: Sequence[int], x: int, y: int, *, is_ringed: bool = False) -> list[Placed]:
    """Lay out tiles of the reader's hand. One whose discard leaves the hand ready is tagged 听."""
    pieces = [held_piece(own.hand.options, tile, _HAND_TILE) for tile in tiles]
    pieces = [each._replace(is_ringed=True) for each in pieces] if is_ringed else pieces
    placed, ready = row(pieces, x, y, WIDTH), ready_discards(own)
    return placed + [
        Placed(each.x + _HAND_TILE - 26, y + 64, tag(han_or("听", "✓"), Colour.GREEN, 23))
        for each, tile in zip(placed, tiles, strict=True)
        if tile in ready
    ]


def _in_two_rows(tiles: Tiles) -> tuple[Tiles, Tiles]:
    """Split a long hand between suits if it can be, or else where it parts no neighbours."""
    # A hand that holds 3n + 2 tiles has just melded, so no tile will stand apart from it.
    lower = _ROW_OF_HAND - (len(tiles) % 3 != 2)
    upper = _ROW_OF_HAND - 2 * (len(tiles) < 13)  # leaving room for a meld
    if len(tiles) <= lower:
        return (), tiles

    def harm(at: int) -> tuple[int, int]:
        gap = 9 if suit_of(tiles[at]) != suit_of(tiles[at - 1]) else min(abs(tiles[at] - tiles[at - 1]), 3)
        return -gap, abs(2 * at - len(tiles) - 1)

    at = min(range(len(tiles) - lower, upper + 1), key=harm)
    return tiles[:at], tiles[at:]
