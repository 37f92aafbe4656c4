"""A Zhuoji hand in play as one picture: the table, turned so that the reader's own hand is at its foot."""

import math
from collections.abc import Sequence
from functools import cache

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
    Placed,
)
from bot.present.art.picture_layout import (
    EDGE,
    FOOT,
    LEFT,
    RIGHT,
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
from bot.present.zhuoji.pictures.pieces import held_piece, meld_pieces, meld_row, plate_of, with_weekday
from bot.present.zhuoji.tile_text import in_hand_order
from bot.present.zhuoji.waits import ready_discards
from rules.game import Seat
from rules.zhuoji.events import Happening, Phase
from rules.zhuoji.tiles import NAMES, Tiles, suit_of
from rules.zhuoji.view import View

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


def table_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the table. A player also gets their hand, and a spectator sits behind the first seat."""
    seats, items = len(view.sides), _dial(view, match) + _rivers(view)
    for seat in range(seats):
        side = _side(view, seat)
        if side == TOP:
            inset = EDGE + (_SIDE + 6 if seats == 4 else 0)
            items += _seat_across(view, seat, match, inset, EDGE)
        elif side != FOOT:
            items += _seat_down(view, seat, match, EDGE if side == LEFT else WIDTH - EDGE - _SIDE)
        elif view.own:
            items += shifted(_own_seat(view, match), 0, _TABLE)
        else:
            items += _seat_across(view, seat, match, EDGE, _TABLE)
    return with_weekday(view, Picture(_TABLE + (_HAND if view.own else _STRIP) + EDGE, tuple(items)))


def hand_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the reader's own seat alone."""
    return Picture(_HAND + 2 * EDGE, tuple(shifted(_own_seat(view, match), 0, EDGE)))


def _side(view: View, seat: Seat) -> Direction:
    return side_of(seat, view.own.seat if view.own else None, len(view.sides))


def _towards(view: View, seat: Seat, other: Seat | None) -> Direction | None:
    if other is None:
        return None
    (x, y), (other_x, other_y) = _side(view, seat), _side(view, other)
    return other_x - x, other_y - y


def _plate(view: View, seat: Seat, match: MatchFacts) -> Plate:
    plate = plate_of(view, seat, is_lit=view.phase is Phase.TURN and seat == view.turn)
    return plate._replace(score=match.scores[seat] if match.scores else None)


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


def _melds_across(view: View, seat: Seat, x: int, y: int, width: int, size: int) -> list[Placed]:
    melds = view.sides[seat].melds
    late = view.own.late_kongs if view.own and view.own.seat == seat else ()
    items: list[Placed] = []
    for at, meld in enumerate(melds):
        each = (x + width - right_of(items, x)) // (len(melds) - at) - 6
        left = right_of(items, x - 6) + 6
        items += meld_row(meld_pieces(meld, size, late=late), _towards(view, seat, meld.giver), left, y, each)
    return items


def _backs(view: View, seat: Seat) -> list[Piece]:
    """Return the tiles that another seat holds between its turns, face down."""
    return [Piece(BACK, _BACK)] * (13 - 3 * len(view.sides[seat].melds))


def _seat_across(view: View, seat: Seat, match: MatchFacts, x: int, y: int) -> list[Placed]:
    width, plate = WIDTH - 2 * x, _plate(view, seat, match)
    plated = plate.across(x + 4, y + 3, 210)
    left = right_of(plated, x) + 10
    melds = _melds_across(view, seat, left, y + 9, x + width - left, 32)
    after = right_of(melds, left - 6) + 6
    if x + width - after >= 3 * _BACK:
        melds += row(_backs(view, seat), after, y + 15, x + width - after - 8)
    # Centred as a group, so that the seat is seen to be in the middle of its side.
    spare = (x + width - right_of(plated + melds, x) - 4) // 2
    box = Box(width, _STRIP, outline=Colour.GOLD if plate.is_lit else None)
    return [Placed(x, y, box), *shifted(plated + melds, spare, 0)]


def _seat_down(view: View, seat: Seat, match: MatchFacts, x: int) -> list[Placed]:
    plate, height = _plate(view, seat, match), _TABLE - EDGE - 6
    items = plate.down(x + 2, 0, _SIDE - 4)
    top = bottom_of(items, 0) + 6
    backs = [
        Placed(x + (_SIDE - _BACK) // 2, top + 9 * at, back) for at, back in enumerate(_backs(view, seat))
    ]
    items += reversed(backs)  # so that each shows its white edge
    for meld in view.sides[seat].melds:
        towards = _towards(view, seat, meld.giver)
        items += meld_row(meld_pieces(meld, 30), towards, x + 3, bottom_of(items, 0) + 2, _SIDE - 6)
    box = Box(_SIDE, height, outline=Colour.GOLD if plate.is_lit else None)
    return [Placed(x, EDGE, box), *shifted(items, 0, EDGE + (height - bottom_of(items, 0)) // 2)]


def _own_seat(view: View, match: MatchFacts) -> list[Placed]:
    """Lay out the reader's plate, melds and hand. The tile just drawn, or on offer, stands apart."""
    own, left, lower = view.mine, WIDTH - EDGE - 4 - _ROW_OF_HAND * _HAND_TILE, 100
    upper_row, lower_row = _in_two_rows(in_hand_order(own.hand, without=own.drawn))
    plate = _plate(view, own.seat, match).down(EDGE + 3, 0, _SIDE - 14)
    items = [strip(0, _HAND, is_lit=bool(own.legal)), *shifted(plate, 0, (_HAND - bottom_of(plate, 0)) // 2)]
    if view.phase is Phase.WAGER:
        backs = [Piece(BACK, _HAND_TILE)]
        return (
            items
            + row(backs * 7, left + _HAND_TILE // 2, 8, WIDTH)
            + row(backs * 6, left + _HAND_TILE, lower, WIDTH)
        )
    free = left + len(upper_row) * _HAND_TILE + 6  # melds have the rest of the upper row
    melds = _melds_across(view, own.seat, free, 24, WIDTH - EDGE - free, 42)
    items += shifted(melds, WIDTH - EDGE - 6 - right_of(melds, free), 0)
    items += _held(view, upper_row, left, 8) + _held(view, lower_row, left - 6, lower)
    apart = WIDTH - EDGE - 4 - _HAND_TILE
    if own.drawn is not None:
        items += _held(view, (own.drawn,), apart, lower, is_ringed=True)
    elif view.phase is Phase.CLAIM and view.offer and own.legal:
        items.append(Placed(apart, lower, Piece(NAMES[view.offer.tile], _HAND_TILE, is_ringed=True)))
        if towards := _towards(view, own.seat, view.offer.giver):
            items.append(Placed(apart + 38, lower - 8, Arrow(towards, 30)))
    return items


def _held(view: View, tiles: Sequence[int], x: int, y: int, *, is_ringed: bool = False) -> list[Placed]:
    """Lay out tiles of the reader's hand. One whose discard leaves the hand ready is tagged 听."""
    pieces = [held_piece(view.options, tile, _HAND_TILE) for tile in tiles]
    pieces = [each._replace(is_ringed=True) for each in pieces] if is_ringed else pieces
    placed, ready = row(pieces, x, y, WIDTH), ready_discards(view)
    return placed + [
        Placed(each.x + _HAND_TILE - 26, y + 64, tag("听", Colour.GREEN, 23))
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
