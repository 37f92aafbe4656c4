"""Tables that a queue, an event or a plan opens. They have no host, and deal to whoever is ready in time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.host.table.state import Table
from bot.host.table.steps import closing, match, seating
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import NO_HOST, Closing, Level, Origin, Person
from storage.tables.models import Invitation, Lobby, Motion, SeatRow


def opened(
    lobby: Table, origin: Origin, people: Sequence[Person], level: Level, asked_by: Mapping[int, int]
) -> Table:
    """Turn a new lobby into one with no host, in which nobody is seated until they are ready."""
    computers = (SeatRow(None, level=level),) * (lobby.capacity - len(people))
    table = lobby.with_row(lobby.row._replace(origin=origin, host_id=NO_HOST, seats=computers))
    invited = (Invitation(each, asked_by=asked_by.get(each.id, 0)) for each in people)
    return table.entering(Lobby(invited=tuple(sorted(invited))))


def withdrawn(
    table: Table, user_id: int, substitute: Person | None, dealing: match.Dealing, by: int = 0
) -> Table:
    """Take back a person's invitation, and their seat if they were ready. A substitute is invited instead.

    That mentions the others again. It counts towards the limit of `by`, or else of whoever comes or goes.
    """
    lobby = table.require_lobby()
    if not table.has_invited(user_id):
        raise Refusal(TableReason.NOT_INVITED)
    if substitute and table.has_invited(substitute.id):
        raise Refusal(TableReason.ALREADY_SEATED)
    by = by or (substitute.id if substitute else user_id)
    invited = [each._replace(asked_by=by) for each in lobby.invited if each.person.id != user_id]
    invited += [Invitation(substitute)] if substitute else []
    table = table.entering(replace(lobby, invited=tuple(sorted(invited)))).without_votes_of(user_id)
    return dealt_if_ready(
        table.with_seats(each for each in table.row.seats if each.user_id != user_id), dealing
    )


def with_one_more(table: Table, person: Person) -> Table:
    """Invite one more person, in place of a computer if need be.

    That mentions the others again, which counts towards the new person's limit.
    """
    lobby = table.require_lobby()
    if table.has_invited(person.id) or len(lobby.invited) >= table.capacity:
        raise Refusal(TableReason.TABLE_FULL)
    others = (each._replace(asked_by=person.id) for each in lobby.invited)
    invited, seats = tuple(sorted((*others, Invitation(person)))), table.row.seats
    computers = [each for each in seats if not each.person][: table.capacity - len(invited)]
    table = table.entering(replace(lobby, invited=invited))
    return table.with_seats((*computers, *(each for each in seats if each.person)))


def dealt_if_ready(table: Table, dealing: match.Dealing) -> Table:
    """Deal if all have said yes. After a no, the lobby waits a moment, in case they change their mind."""
    ballot = table.ballot(Motion.DEAL)
    return table if ballot.missing or ballot.noes else dealt(table, dealing)


def dealt(table: Table, dealing: match.Dealing) -> Table:
    """Deal to those who are ready, or close the table if nobody is.

    The seats are shuffled, so that nobody chooses their neighbour by when they press.
    """
    if not table.people:
        return closing.closed(table, dealing.now, Closing.IDLE)
    seats = seating.with_computers(table, Level.HARD).row.seats
    return match.deal(table.with_seats(Random(dealing.new_seed()).sample(seats, len(seats))), dealing)


def with_last_hand(table: Table, now: float) -> Table:
    """Shorten the match to the hand in play, or to one hand if none has been dealt."""
    terms = table.row.terms._replace(hands=max(1, table.hand_number))
    table = table.with_row(table.row._replace(terms=terms))
    return closing.closed(table, now) if table.outcome else table
