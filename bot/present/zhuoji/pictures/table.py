"""A Zhuoji hand in play as one picture: the table, turned so that the reader's own hand is at its foot."""

import math

from bot.present.art.picture import WIDTH, Picture, Placed
from bot.present.art.picture_layout import EDGE, FOOT, LEFT, RIGHT, TOP, MatchFacts, shifted
from bot.present.zhuoji.pictures.own_seat import foot_seat
from bot.present.zhuoji.pictures.pieces import weekday_height, with_weekday
from bot.present.zhuoji.pictures.rivers import ROOMY, SMALLEST, Rivers, middle_of, room_for
from bot.present.zhuoji.pictures.seats import (
    INNER,
    SIDE,
    plate_down,
    seat_across,
    seat_down,
    side_in,
    sitting,
)
from rules.zhuoji.view import View

_TABLE, _LEAST_TABLE = 348, 220  # the height of all above the seat at the foot: as a rule, and at least
_STEP = 16  # that height changes by this much at a time, so that there are few felts and boxes to keep


def table_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the table. A player also gets their hand, and a spectator sits behind the first seat."""
    seats = {side_in(view, seat): sitting(view, seat, match) for seat in range(len(view.sides))}
    upper: tuple[Placed, ...] = ()
    top, rivers = EDGE, Rivers.of(view)
    if TOP in seats:
        upper, tall = seat_across(seats[TOP], INNER if LEFT in seats else EDGE, EDGE)
        top += tall + 4
    beside = {x: seats[side] for side, x in ((LEFT, EDGE), (RIGHT, WIDTH - EDGE - SIDE)) if side in seats}
    sides_need = max([_LEAST_TABLE, *(plate_down(each)[1] for each in beside.values())])
    least, roomy = (_stepped(max(sides_need, top + room_for(rivers, each) + 4)) for each in (SMALLEST, ROOMY))
    usual, room = max(_TABLE, least), match.room - EDGE - weekday_height(view)
    # For want of room the bare felt goes first, then the hand's rows join up, and then discards get smaller.
    lower, tall = foot_seat(view, match, seats[FOOT], is_one_row=match.is_cramped)
    if min(roomy, usual) + tall > room:
        lower, tall = foot_seat(view, match, seats[FOOT], is_one_row=True)
    bottom = max(least, min(usual, _stepped(room - tall - _STEP + 1)))
    items = (
        *middle_of(view, rivers, top, bottom - 4),
        *upper,
        *(each for x, seat in beside.items() for each in seat_down(seat, x, bottom)),
        *shifted(lower, 0, bottom),
    )
    height = bottom + tall + EDGE
    return with_weekday(view, Picture(height, items, steady=(range(top), range(bottom, height))))


def hand_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the reader's own seat alone."""
    seat = sitting(view, view.mine.seat, match)
    items, height = foot_seat(view, match, seat, is_one_row=match.is_cramped)
    if height + 2 * EDGE > match.room:
        items, height = foot_seat(view, match, seat, is_one_row=True)
    return Picture(height + 2 * EDGE, tuple(shifted(items, 0, EDGE)))


def _stepped(height: int) -> int:
    """Round a table's height up to one that is drawn."""
    return _TABLE + _STEP * math.ceil((height - _TABLE) / _STEP)
