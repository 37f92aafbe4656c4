"""Tables that a queue or an event owns. They have no host, and deal to whoever is ready in time."""

from collections.abc import Sequence
from random import Random

from bot.host.table.state import Table
from bot.host.table.steps import match, seating
from storage.models import NO_HOST, Closing, Invitation, Level, Owner, Person, SeatRow


def opened(lobby: Table, owner: Owner, people: Sequence[Person], level: Level) -> Table:
    """Turn a new lobby into one with no host, in which nobody is seated until they are ready."""
    return lobby.with_row(
        owner=owner,
        host_id=NO_HOST,
        seats=(SeatRow(None, level=level),) * (lobby.capacity - len(people)),
        invited=tuple(sorted(Invitation(person, was_host=False) for person in people)),
    )


def dealt(table: Table, dealing: match.Dealing) -> Table:
    """Deal to those who are ready, or close the table if nobody is.

    The seats are shuffled, so that nobody chooses their neighbour by when they press.
    """
    if not table.people:
        return table.closed(dealing.now, Closing.IDLE)
    seats = seating.with_computers(table, Level.HARD).row.seats
    shuffled = Random(dealing.new_seed()).sample(seats, len(seats))
    return match.deal(table.with_row(seats=tuple(shuffled)), dealing)


def with_last_hand(table: Table, now: float) -> Table:
    """Shorten the match to the hand in play, or to one hand if none has been dealt."""
    table = table.with_row(terms=table.row.terms._replace(hands=max(1, table.hand_number)))
    return table.closed(now) if table.outcome else table
