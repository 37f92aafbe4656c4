"""Every kind of agreement at a table: who has a say in it, and how many of them must agree."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from bot.host.table.presence import is_playing, is_still_in
from bot.scene import Ballot
from storage.tables.models import Adjourned, Motion, Proposal, SeatRow, TableRow, Vote, invitations_of


class Needs(Enum):
    ALL = auto()
    MOST = auto()
    HOST_OR_MOST = auto()  # while the host is there, one other player is never enough


def _seated(row: TableRow, has_say: Callable[[SeatRow], bool]) -> list[int]:
    return [seat.person.id for seat in row.seats if seat.person and has_say(seat)]


def _invited(row: TableRow) -> list[int]:
    return [each.person.id for each in invitations_of(row.phase)]


def _playing(row: TableRow) -> list[int]:
    return _seated(row, is_playing)


def _playing_but_host(row: TableRow) -> list[int]:
    return [user_id for user_id in _playing(row) if user_id != row.host_id]


def _not_on_autoplay(row: TableRow) -> list[int]:
    return _seated(row, lambda seat: not seat.presence.is_auto)


def _still_in(row: TableRow) -> list[int]:
    return _seated(row, is_still_in)


AGREEMENTS: Mapping[Motion, tuple[Needs, Callable[[TableRow], list[int]]]] = {
    Motion.DEAL: (Needs.ALL, _invited),
    Motion.NEXT_HAND: (Needs.ALL, _not_on_autoplay),
    Motion.PAUSE: (Needs.HOST_OR_MOST, _playing_but_host),
    Motion.RESUME: (Needs.HOST_OR_MOST, _playing_but_host),
    Motion.KICK: (Needs.MOST, _playing_but_host),
    Motion.CLOSE: (Needs.MOST, _playing_but_host),
    Motion.END: (Needs.ALL, _playing),
    Motion.ADJOURN: (Needs.ALL, _playing),
    Motion.TAKE_UP: (Needs.ALL, _still_in),
}
# What the host can do alone, and others vote for. Those votes are dropped when the table or its host changes.
HOSTS_MOTIONS = tuple(motion for motion, (needs, _who) in AGREEMENTS.items() if needs is not Needs.ALL)


def ballot(row: TableRow, proposal: Proposal) -> Ballot:
    """Count a proposal's votes. A vote stands even if whoever cast it has since lost their say."""
    (needs, voters), votes = AGREEMENTS[proposal.motion], row.votes.get(proposal, {})
    missing = tuple(each for each in voters(row) if votes.get(each, Vote.LAPSED) is Vote.LAPSED)
    everyone = len(missing) + sum(vote.is_yes for vote in votes.values())
    is_request = needs is Needs.HOST_OR_MOST and row.host_id in _playing(row)
    needed = everyone if needs is Needs.ALL else max(everyone // 2 + 1, 2 if is_request else 1)
    return Ballot(proposal, votes, missing, needed, is_request)


def open_ballots(row: TableRow) -> tuple[Ballot, ...]:
    """Return the proposals that have votes, and the one for which the phase is waiting."""
    proposals = set(row.votes)
    if _invited(row):
        proposals.add(Proposal(Motion.DEAL))
    if isinstance(row.phase, Adjourned):
        proposals.add(Proposal(Motion.TAKE_UP))
    return tuple(ballot(row, proposal) for proposal in sorted(proposals))
