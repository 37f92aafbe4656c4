"""A rematch: a lobby that asks a finished match's players once, and deals when all of them have answered."""

from bot.host.table.state import Table
from bot.host.table.steps import match, owned, seating
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Invitation, Person, SeatRow


def opened(old: Table, person: Person, seed: bytes) -> Table:
    """Seat the person who asks and the old computers, and invite the others who played to the end."""
    if old.row.is_in_event or old.adjournment:
        raise Refusal(TableReason.OLD_BUTTON)
    if not any(seat.user_id == person.id and not seat.kicked for seat in old.row.seats):
        raise Refusal(TableReason.NOT_YOUR_MATCH)
    computers = (SeatRow(None, level=seat.level) for seat in old.row.seats if seat.person is None)
    others = (seat.player for seat in old.row.seats if seat.player and not seat.gone)
    invited = (Invitation(each, each.id == old.row.host_id) for each in others if each.id != person.id)
    return seating.opened(
        old.game, old.row.place, old.row.terms, person, seed, rematch_of=old.row.id
    ).with_row(
        seats=(SeatRow(person), *computers),
        timezone=old.row.timezone,
        invited=tuple(sorted(invited)),
        barred=frozenset(seat.person.id for seat in old.row.seats if seat.person and seat.kicked),
    )


def dealt_if_full(table: Table, dealing: match.Dealing) -> Table:
    """Deal a new rematch at once, if its other seats are all computers'."""
    return match.deal(table, dealing) if len(table.row.seats) == table.capacity else table


def accept(table: Table, person: Person, dealing: match.Dealing) -> Table:
    """Seat an invited person. If they hosted the match, they host this one too."""
    table = seating.join(table, person)
    if any(each.was_host and each.person.id == person.id for each in table.row.invited):
        table = table.with_row(host_id=person.id)
    return _answered(table, person.id, dealing)


def decline(table: Table, user_id: int, dealing: match.Dealing) -> Table:
    if not table.has_invited(user_id):
        raise Refusal(TableReason.ALREADY_SEATED if user_id in table.people else TableReason.NOT_INVITED)
    return _answered(table, user_id, dealing)


def _answered(table: Table, user_id: int, dealing: match.Dealing) -> Table:
    """Deal after the last answer, with computers in the empty seats. If everyone has said no, wait."""
    table = table.with_row(invited=tuple(each for each in table.row.invited if each.person.id != user_id))
    if table.row.owner and not table.row.invited:
        return owned.dealt(table, dealing)
    if table.row.invited or len(table.people) < 2:
        return table
    return match.deal(seating.with_computers(table), dealing)
