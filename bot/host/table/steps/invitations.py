"""A lobby that asks people to play, as a rematch does, and deals when all of them have answered."""

from bot.host.table.presence import is_still_in
from bot.host.table.state import Table
from bot.host.table.steps import hostless, match, seating
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Person
from storage.tables.models import (
    Closed,
    Door,
    Invitation,
    Lobby,
    Motion,
    Presence,
    Proposal,
    SeatRow,
    Vote,
    invitations_of,
)

_DEAL = Proposal(Motion.DEAL)


def rematch(old: Table, person: Person, seed: bytes) -> Table:
    """Seat the person who asks and the old computers, and invite the others who were there at the end."""
    seats = old.row.seats
    if not (old.policy.offers_rematch and isinstance(old.phase, Closed)):
        raise Refusal(TableReason.OLD_BUTTON)
    if old.has_barred(person.id) or all(seat.user_id != person.id for seat in seats):
        raise Refusal(TableReason.NOT_YOUR_MATCH)
    computers = (SeatRow(None, level=seat.level) for seat in seats if seat.person is None)
    others = (seat.person for seat in seats if seat.person and is_still_in(seat))
    invited = (Invitation(each, each.id == old.row.host_id) for each in others if each.id != person.id)
    barred = frozenset(seat.person.id for seat in seats if seat.person and seat.presence is Presence.KICKED)
    table = seating.opened(old.game, old.row.place, old.row.terms, person, seed)
    return table.with_row(
        table.row._replace(
            seats=(SeatRow(person), *computers),
            phase=Lobby(invited=tuple(sorted(invited))),
            door=Door(barred),
            timezone=old.row.timezone,
            rematch_of=old.row.id,
        )
    )


def dealt_if_full(table: Table, dealing: match.Dealing) -> Table:
    """Deal a new rematch at once, if its other seats are all computers'."""
    return match.deal(table, dealing) if len(table.row.seats) == table.capacity else table


def accept(table: Table, person: Person, dealing: match.Dealing) -> Table:
    """Seat an invited person, even one who has said no. If they hosted the match, they host this one too."""
    table = seating.join(table, person)
    was_host = any(each.was_host and each.person.id == person.id for each in invitations_of(table.phase))
    if was_host and person.id in table.ballot(Motion.DEAL).missing:
        table = table.with_host(person.id)
    return _answered(table, person.id, Vote.YES, dealing)


def decline(table: Table, user_id: int, dealing: match.Dealing) -> Table:
    if user_id not in table.ballot(Motion.DEAL).missing:
        raise Refusal(TableReason.ALREADY_SEATED if user_id in table.people else TableReason.NOT_INVITED)
    return _answered(table, user_id, Vote.NO, dealing)


def _answered(table: Table, user_id: int, vote: Vote, dealing: match.Dealing) -> Table:
    """Deal after the last answer, with computers in the empty seats. If everyone has said no, wait."""
    was_last = table.ballot(Motion.DEAL).missing == (user_id,)
    table = table.with_vote(_DEAL, user_id, vote)
    if not table.policy.has_host:
        return hostless.dealt_if_ready(table, dealing)
    return match.deal(seating.with_computers(table), dealing) if was_last and len(table.people) > 1 else table
