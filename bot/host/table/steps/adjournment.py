"""Adjourning a match (封盘), calling its players back, and ending it if they do not come.

An adjourned table is closed, so it holds no seat and no channel. A call stands for a short while, and a seat
that has answered it is ready.
"""

from collections.abc import Container

from bot.host.table.presence import is_adjournment_agreed, is_awaited
from bot.host.table.state import Table
from bot.reasons import TableReason
from bot.scene import CALL_SECONDS, Adjournment
from rules.errors import Refusal
from storage.models import Closing, SeatRow, Status


def ask(table: Table, user_id: int, on: bool, now: float) -> Table:
    """Note that a player agrees to adjourn, or no longer does. Between hands, the last to agree adjourns."""
    seat = table.seat_of(user_id)
    if on:
        _require_adjournable(table)
    hand = table.row.terms.hands - 1
    table = table.with_seat(seat, table.row.seats[seat]._replace(adjourn_by=hand if on else 0))
    return adjourned(table, now) if is_due(table) else table


def is_due(table: Table) -> bool:
    return bool(table.outcome) and is_adjournment_agreed(table.row.seats)


def adjourned(table: Table, now: float) -> Table:
    row = table.row
    return table.closed(now, Closing.ADJOURNED).with_row(adjournments=row.adjournments + 1, barred=row.barred)


def require_awaited(table: Table, user_id: int, now: float) -> Adjournment:
    """Return the table's adjournment. Raises `Refusal` unless the user can take the match up."""
    adjournment = table.adjournment
    if adjournment is None and table.row.status is not Status.CLOSED:
        raise Refusal(TableReason.TAKEN_UP, channel=table.row.place.channel_id)
    if adjournment is None or now >= adjournment.ends_at:
        raise Refusal(TableReason.NOT_ADJOURNED)
    if user_id not in adjournment.players:
        raise Refusal(TableReason.NOT_AWAITED)
    return adjournment


def come_back(table: Table, user_id: int, former: Container[int], busy: Container[int], now: float) -> Table:
    """Answer the call that stands, or make a new one.

    The `former` members of the server are no longer waited for. Those who are `busy` at another table have
    to answer again.
    """
    is_new_call = now >= table.row.called_at + CALL_SECONDS

    def changed(seat: SeatRow) -> SeatRow:
        if seat.user_id == user_id:
            return seat._replace(is_ready=True, has_returned=True)
        if seat.person and seat.person.id in former:
            return seat._replace(gone=True, is_ready=False)
        is_busy = seat.person is not None and seat.person.id in busy
        return seat._replace(is_ready=False) if is_new_call or is_busy else seat

    called_at = now if is_new_call else table.row.called_at
    return table.with_row(seats=tuple(map(changed, table.row.seats)), called_at=called_at)


def reopened(table: Table, channel_id: int) -> Table:
    """Open the table in a channel, ready for its next deal. Whoever was not waited for has left it."""

    def changed(seat: SeatRow) -> SeatRow:
        if is_awaited(seat):
            return seat._replace(timeouts=0, auto=False, shown_auto=False, has_returned=False)
        return seat._replace(gone=seat.person is not None)

    table = table.with_row(
        place=table.row.place._replace(channel_id=channel_id),
        seats=tuple(map(changed, table.row.seats)),
        status=Status.PLAYING,
        closed_at=None,
        closed_for=None,
        called_at=0,
    )
    has_host = table.row.owner or table.row.host_id in table.people
    return table if has_host else table.with_row(host_id=table.people[0])


def lapsed(table: Table, now: float, *, is_excused: bool) -> Table:
    """End a match whose time has run out. Whoever never pressed Take up, when someone else did, is last."""

    def changed(seat: SeatRow) -> SeatRow:
        has_stayed_away = (
            is_awaited(seat) and bool(table.row.called_at) and not (seat.has_returned or is_excused)
        )
        return seat._replace(has_stopped=seat.has_stopped or has_stayed_away)

    return table.with_row(seats=tuple(map(changed, table.row.seats))).closed(now, Closing.LAPSED)


def _require_adjournable(table: Table) -> None:
    if table.row.is_in_event or table.row.place.is_private:
        raise Refusal(TableReason.CANNOT_ADJOURN)
    if table.hand is None:
        raise Refusal(TableReason.NOTHING_TO_ADJOURN)
    if table.hand_number >= table.row.terms.hands:
        raise Refusal(TableReason.NO_HAND_LEFT)
