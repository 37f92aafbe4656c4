"""Closing and adjourning, the two steps in which a table gives up its seats and its channel."""

from dataclasses import replace

from bot.clock.clock import DAY
from bot.host.table.presence import is_playing
from bot.host.table.state import Table
from bot.policy import ADJOURNED_DAYS
from storage.models import Closing
from storage.tables.models import Adjourned, Closed, Lobby, Motion, Presence, SeatRow


def closed(table: Table, now: float, why: Closing | None = None) -> Table:
    is_cut_short = not table.is_last_hand and why is not Closing.DAMAGED
    table = _wound_up(table, is_cut_short=is_cut_short)
    return table.with_door(table.row.door._replace(barred=frozenset())).entering(Closed(now, why))


def adjourned(table: Table, now: float) -> Table:
    return _wound_up(table, is_cut_short=False).entering(Adjourned(until=now + ADJOURNED_DAYS * DAY))


def _wound_up(table: Table, *, is_cut_short: bool) -> Table:
    """Mark who is placed last, drop every vote, and turn away whoever was waiting for a deal."""
    seated = [seat.person for seat in table.row.seats if seat.person and isinstance(table.phase, Lobby)]
    table = table.with_door(table.row.door._replace(turned_away=()))
    table = _with_stoppers(table, is_cut_short=is_cut_short)
    table = table.turning_away((*seated, *table.row.door.latecomers))
    return replace(table.without_false_wait(), said={}).without_votes(*Motion)


def _with_stoppers(table: Table, *, is_cut_short: bool) -> Table:
    """Mark those who are placed last: whoever has left, or has cut the match short against most of the table.

    Being absent is not enough, or a rival could end the match during someone's bad connection and so put
    them last.
    """
    ending = table.ballot(Motion.END)
    playing = [seat for seat in table.row.seats if is_playing(seat)]
    is_agreed = 2 * sum(seat.user_id in ending.ayes for seat in playing) > len(playing)

    def marked(seat: SeatRow) -> SeatRow:
        has_insisted = is_cut_short and seat.user_id in ending.insisting and not is_agreed
        return seat._replace(has_stopped=seat.has_stopped or seat.presence is Presence.LEFT or has_insisted)

    return table.with_seats(map(marked, table.row.seats))
