"""Asking people to a lobby, and their answers. A rematch deals when all have answered."""

from collections.abc import Sequence
from dataclasses import replace

from bot.host.table.presence import is_still_in
from bot.host.table.state import Table
from bot.host.table.steps import hostless, match, seating
from bot.moderation import Actor
from bot.policy import MOST_INVITED
from bot.reasons import InviteReason, TableReason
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


def invite(table: Table, actor: Actor, people: Sequence[Person]) -> Table:
    """Ask people to a lobby, as anyone at it may. That keeps them no seat, and Start does not wait."""
    lobby = table.require_lobby()
    if not table.policy.has_host:
        raise Refusal(TableReason.NO_HOST)
    if actor.user_id not in table.people and not seating.acts_as_host(table, actor):
        raise Refusal(InviteReason.JOIN_FIRST)
    if not table.vacancies:
        raise Refusal(InviteReason.NO_SEAT)
    for person in people:
        _require_invitable(table, person.id)
    if len(lobby.picked) + len(people) > MOST_INVITED:
        raise Refusal(InviteReason.TOO_MANY, most=MOST_INVITED)
    batch = 1 + max((each.batch for each in lobby.invited), default=0)
    new = (Invitation(each, asked_by=actor.user_id, batch=batch) for each in people)
    return table.entering(replace(lobby, invited=tuple(sorted((*lobby.invited, *new)))))


def _require_invitable(table: Table, user_id: int) -> None:
    if user_id in table.people:
        raise Refusal(InviteReason.SEATED, user=user_id)
    if table.has_barred(user_id):
        raise Refusal(InviteReason.BARRED, user=user_id)
    if table.has_invited(user_id):
        raise Refusal(InviteReason.ASKED_ALREADY, user=user_id)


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
    """Deal a rematch after the last answer, with computers in the empty seats. If all have said no, wait."""
    is_awaited = isinstance(table.phase, Lobby) and table.phase.deals_by_itself
    was_last = is_awaited and table.ballot(Motion.DEAL).missing == (user_id,)
    table = table.with_vote(_DEAL, user_id, vote)
    if not table.policy.has_host:
        return hostless.dealt_if_ready(table, dealing)
    return match.deal(seating.with_computers(table), dealing) if was_last and len(table.people) > 1 else table
