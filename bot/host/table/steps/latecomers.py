"""People who come after the first deal, and wait to take a computer's chair at the next."""

from bot.host.table.state import Table
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Person, SeatRow


def allow(table: Table, on: bool) -> Table:
    """Let latecomers in, or keep them out. That also turns away those who are waiting."""
    return table.with_row(allows_latecomers=on, latecomers=table.row.latecomers if on else ())


def join(table: Table, person: Person) -> Table:
    """Keep a computer's chair for a person."""
    if table.has_latecomer(person.id):
        raise Refusal(TableReason.ALREADY_WAITING)
    if not table.chairs_for_latecomers:
        raise Refusal(TableReason.ALREADY_STARTED)
    if not table.row.allows_latecomers:
        raise Refusal(TableReason.NO_LATECOMERS, user=table.row.host_id)
    return table.with_row(latecomers=(*table.row.latecomers, person))


def leave(table: Table, user_id: int) -> Table:
    return table.with_row(latecomers=tuple(each for each in table.row.latecomers if each.id != user_id))


def seated(table: Table) -> Table:
    """Give each latecomer a chair, for the hand that is about to be dealt."""
    chairs = (index for index, seat in enumerate(table.row.seats) if seat.person is None)
    for person, index in zip(table.row.latecomers, chairs, strict=False):
        table = table.with_seat(index, SeatRow(person, joined_at_hand=table.hand_number + 1))
    return table.with_row(latecomers=())
