"""Adjourning a match (封盘), calling its players back, and ending it if they do not come."""

from collections.abc import Container
from dataclasses import replace

from bot.host.table.presence import is_still_in
from bot.host.table.state import Table
from bot.host.table.steps import closing
from bot.policy import CALL_SECONDS
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Closing
from storage.tables.models import Adjourned, Motion, Open, Presence, Proposal, SeatRow, Vote

_TAKE_UP = Proposal(Motion.TAKE_UP)


def ask(table: Table, user_id: int, on: bool, now: float) -> Table:
    """Note that a player agrees to adjourn, or no longer does. Between hands, the last to agree adjourns."""
    table.seat_of(user_id)
    if on:
        _require_adjournable(table)
    table = table.with_vote(Proposal(Motion.ADJOURN), user_id, Vote.YES if on else None)
    return closing.adjourned(table, now) if is_due(table) else table


def is_due(table: Table) -> bool:
    return bool(table.outcome) and table.ballot(Motion.ADJOURN).is_carried


def awaits(table: Table, user_id: int) -> bool:
    return any(seat.user_id == user_id and is_still_in(seat) for seat in table.row.seats)


def require_awaited(table: Table, user_id: int, now: float) -> Adjourned:
    """Return the table's phase. Raises `Refusal` unless the user can take the match up."""
    phase = table.phase
    if isinstance(phase, Open):
        raise Refusal(TableReason.TAKEN_UP, channel=table.row.place.channel_id)
    if not isinstance(phase, Adjourned) or now >= phase.ends_at:
        raise Refusal(TableReason.NOT_ADJOURNED)
    if not awaits(table, user_id):
        raise Refusal(TableReason.NOT_AWAITED)
    return phase


def come_back(table: Table, user_id: int, former: Container[int], busy: Container[int], now: float) -> Table:
    """Answer the call that stands, or make a new one.

    The `former` members of the server are no longer waited for. Those who are `busy` at another table have
    to answer again.
    """
    phase = require_awaited(table, user_id, now)
    if now >= phase.call_ends_at:
        table = call_ended(table).entering(replace(phase, call_ends_at=now + CALL_SECONDS))
    for each in table.people:
        if each in former:
            table = table.with_own_seat(each, lambda seat: seat.with_presence(Presence.LEFT))
            table = table.without_votes_of(each)
        elif each in busy and each in table.ballot(Motion.TAKE_UP).ayes:
            table = table.with_vote(_TAKE_UP, each, Vote.LAPSED)
    return table.with_vote(_TAKE_UP, user_id, Vote.YES)


def call_ended(table: Table) -> Table:
    """Have everyone who answered the last call answer the next one too."""
    for user_id in table.ballot(Motion.TAKE_UP).ayes:
        table = table.with_vote(_TAKE_UP, user_id, Vote.LAPSED)
    return table


def reopened(table: Table, channel_id: int) -> Table:
    """Move the table to a channel, ready for its next deal. Whoever was not waited for has left it."""

    def changed(seat: SeatRow) -> SeatRow:
        if seat.person is None or seat.presence.is_gone:
            return seat
        return seat.with_presence(Presence.PLAYING if is_still_in(seat) else Presence.LEFT)

    row = table.row
    table = table.with_row(row._replace(place=row.place._replace(channel_id=channel_id)))
    table = table.with_seats(map(changed, row.seats)).without_votes(Motion.TAKE_UP)
    has_lost_host = table.policy.has_host and row.host_id not in table.people
    return table.with_host(table.people[0]) if has_lost_host else table


def lapsed(table: Table, now: float, *, is_excused: bool) -> Table:
    """End a match whose time has run out. Whoever never pressed Take up, when someone else did, is last."""
    pressed = table.ballot(Motion.TAKE_UP).votes
    was_called = isinstance(table.phase, Adjourned) and table.phase.call_ends_at > 0

    def changed(seat: SeatRow) -> SeatRow:
        has_stayed_away = was_called and is_still_in(seat) and seat.user_id not in pressed
        return seat._replace(has_stopped=seat.has_stopped or (has_stayed_away and not is_excused))

    return closing.closed(table.with_seats(map(changed, table.row.seats)), now, Closing.LAPSED)


def _require_adjournable(table: Table) -> None:
    if not table.policy.can_adjourn:
        raise Refusal(TableReason.CANNOT_ADJOURN)
    if table.hand is None:
        raise Refusal(TableReason.NOTHING_TO_ADJOURN)
    if table.is_last_hand:
        raise Refusal(TableReason.NO_HAND_LEFT)
