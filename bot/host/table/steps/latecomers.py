"""People who come after the first deal, and wait to take a computer's seat at the next."""

from bot.host.table.state import Table
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Person
from storage.tables.models import SeatRow


def allow(table: Table, on: bool) -> Table:
    """Let latecomers in, or keep them out. That also turns away those who are waiting."""
    table = table.with_door(table.row.door._replace(allows_latecomers=on))
    return table if on else table.turning_away(table.row.door.latecomers)


def join(table: Table, person: Person) -> Table:
    """Keep a computer's seat for a person."""
    door = table.row.door
    if table.has_latecomer(person.id):
        raise Refusal(TableReason.ALREADY_WAITING)
    if not table.vacancies:
        raise Refusal(TableReason.ALREADY_STARTED)
    if not door.allows_latecomers:
        raise Refusal(TableReason.NO_LATECOMERS, user=table.row.host_id)
    turned_away = tuple(each for each in door.turned_away if each.id != person.id)
    return table.with_door(door._replace(latecomers=(*door.latecomers, person), turned_away=turned_away))


def leave(table: Table, user_id: int) -> Table:
    door = table.row.door
    return table.with_door(
        door._replace(latecomers=tuple(each for each in door.latecomers if each.id != user_id))
    )


def seated(table: Table) -> Table:
    """Give each latecomer a seat, for the hand that is about to be dealt."""
    free = (index for index, seat in enumerate(table.row.seats) if seat.person is None)
    for person, index in zip(table.row.door.latecomers, free, strict=False):
        table = table.with_seat(index, SeatRow(person, joined_at_hand=table.hand_number + 1))
    return table.with_door(table.row.door._replace(latecomers=(), turned_away=()))
