"""Pausing, resuming, kicking and ending: what each request comes to, and carrying it out.

The host and moderators decide. The other players can vote to pause, to resume or to end the match, and while
the host is away most of them can decide anything. No player can cut a hand short for someone who is playing.
At a table with no host, most of the players can pause, and all of them together can end it.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.host.table.presence import is_absent, is_playing
from bot.host.table.proposals import HOSTS_MOTIONS
from bot.host.table.state import Table
from bot.host.table.steps import hostless, match, seating
from bot.moderation import Actor, Consequence, Moderation
from bot.policy import AWAY_SECONDS, IDLE_SECONDS
from bot.reasons import ClubReason, TableReason
from rules.errors import Refusal
from rules.game import Seat
from storage.models import Closing
from storage.tables.models import BetweenHands, InHand, Lobby, Motion, Paused, Presence, Proposal, Vote

LEAST_PAUSE_SECONDS = 180  # charged for even the shortest pause, since each resets the clocks

_END = Proposal(Motion.END)


class Request(NamedTuple):
    actor: Actor
    action: Moderation
    target: int | None = None  # whom to kick


def consequence(table: Table, request: Request, now: float) -> Consequence:
    """Return what the request would do to the table as it is. Raises `Refusal` if it can do nothing."""
    actor, action = request.actor, request.action
    is_in_charge, is_seated = seating.is_in_charge(table, actor), actor.user_id in table.people
    has_no_vote = not table.policy.has_host and (table.hand is None or action is Moderation.KICK)
    if (has_no_vote or not is_seated) and not is_in_charge:
        raise seating.host_only(table)
    is_alone = is_seated and not table.others_playing(actor.user_id)
    if action in (Moderation.END, Moderation.AGREE_TO_END) and table.policy.is_played_out and is_alone:
        raise Refusal(ClubReason.PLAY_IT_OUT)
    if action in (Moderation.AGREE_TO_END, Moderation.PLAY_ON):
        return _of_agreement(table, actor.user_id, action)
    if action is Moderation.END and table.hand:
        return _of_ending(table, actor, now) if is_seated else Consequence.STOP
    proposal = _proposal(table, request)
    if not is_in_charge and not _is_carried(table, actor.user_id, proposal, now):
        return Consequence.VOTE
    if action is Moderation.END:
        return Consequence.END if table.people == [actor.user_id] else Consequence.CLOSE_LOBBY
    if proposal.target is None:
        return Consequence(action)
    if request.target == actor.user_id:
        return Consequence.LEAVE
    is_unbacked = is_seated and set(table.ballot(*proposal).ayes) <= {actor.user_id}
    is_cutting_short = table.hand and is_playing(table.row.seats[proposal.target])
    return Consequence.KICK_ALONE if is_unbacked and is_cutting_short else Consequence.KICK


def apply(table: Table, request: Request, result: Consequence, computer: match.Computer, now: float) -> Table:
    """Carry out what `consequence` has said that the request comes to."""
    user_id = request.actor.user_id
    match result:
        case Consequence.VOTE:
            return table.with_vote(_proposal(table, request), user_id, Vote.YES)
        case Consequence.PAUSE:
            # If a later pause closed the table, a host who is ahead could make it too short to object to.
            resumes_by_itself = table.has_company and table.pause_left < IDLE_SECONDS
            return table.without_votes(*HOSTS_MOTIONS).entering(Paused(resumes_by_itself))
        case Consequence.RESUME:
            return _resumed(table, {user_id, *table.ballot(Motion.RESUME).ayes}, now)
        case Consequence.LEAVE:
            return seating.leave(table, user_id, computer, now)
        case Consequence.KICK | Consequence.KICK_ALONE:
            if result is Consequence.KICK_ALONE:
                table = table.with_own_seat(user_id, lambda seat: seat._replace(has_stopped=True))
            seat = _seat_to_kick(table, request.target)
            return seating.kick(table.without_votes(*HOSTS_MOTIONS), seat, computer, now)
        case Consequence.AGREE_TO_END:
            return table.with_vote(_END, user_id, table.ballot(Motion.END).votes.get(user_id, Vote.YES))
        case Consequence.LAST_HAND:
            return table.with_vote(_END, user_id, Vote.INSISTS)
        case Consequence.PLAY_ON:
            return table.with_vote(_END, user_id, None)
        case Consequence.END | Consequence.END_ALONE:
            vote = Vote.YES if result is Consequence.END else Vote.INSISTS
            table = match.end_by(table.with_vote(_END, user_id, vote), user_id, computer, now)
            return seating.not_turned_away(table, user_id)
        case Consequence.CLOSE_LOBBY | Consequence.STOP:
            table = match.end(table, computer, now, Closing.STOPPED if table.is_in_hand else None)
            return seating.not_turned_away(table, user_id)


def after_idling(table: Table, computer: match.Computer, dealing: match.Dealing) -> Table:
    """Close a table whose idle time has run out, unless it deals or resumes by itself."""
    match table.phase:
        case Lobby() if not table.policy.has_host:
            return hostless.dealt(table, dealing)
        case Paused(resumes_by_itself=True):
            return _resumed(table, set(), dealing.now)
    return match.end(table, computer, dealing.now, Closing.IDLE)


def _of_ending(table: Table, actor: Actor, now: float) -> Consequence:
    """Return what a seated person's request to end a match comes to."""
    ending = table.with_vote(_END, actor.user_id, Vote.YES).ballot(Motion.END)
    if ending.is_carried:
        return Consequence.END
    has_majority = 2 * len(ending.missing) <= len(table.others_playing(actor.user_id))
    may_insist = seating.is_in_charge(table, actor) or (has_majority and _is_host_away(table, now))
    if not may_insist or not table.policy.has_host or table.is_last_hand:
        return Consequence.AGREE_TO_END
    if not table.outcome:
        return Consequence.LAST_HAND
    return Consequence.END if has_majority else Consequence.END_ALONE


def _of_agreement(table: Table, user_id: int, action: Moderation) -> Consequence:
    table.seat_of(user_id)  # a moderator who only watches has no say
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    if action is Moderation.PLAY_ON:
        return Consequence.PLAY_ON
    is_carried = table.with_vote(_END, user_id, Vote.YES).ballot(Motion.END).is_carried
    return Consequence.END if is_carried else Consequence.AGREE_TO_END


def _proposal(table: Table, request: Request) -> Proposal:
    """Return what the request proposes. Raises `Refusal` if that makes no sense in the table's phase."""
    match request.action, table.phase:
        case Moderation.KICK, _:
            return Proposal(Motion.KICK, _seat_to_kick(table, request.target))
        case Moderation.PAUSE, Lobby():
            raise Refusal(TableReason.NOT_STARTED)
        case Moderation.PAUSE, Paused():
            raise Refusal(TableReason.PAUSED)
        case Moderation.PAUSE, _:
            if table.pause_left < LEAST_PAUSE_SECONDS:
                raise Refusal(TableReason.NO_PAUSE_LEFT)
            return Proposal(Motion.PAUSE)
        case Moderation.RESUME, Paused():
            return Proposal(Motion.RESUME)
        case Moderation.RESUME, _:
            raise Refusal(TableReason.NOT_PAUSED)
    return Proposal(Motion.CLOSE)


def _seat_to_kick(table: Table, target: int | None) -> Seat:
    """Find the target's seat. Those who have left can be kicked too, or they could dodge it and come back."""
    occupants = [None if seat.presence is Presence.KICKED else seat.user_id for seat in table.row.seats]
    if target is None or target not in occupants:
        raise Refusal(TableReason.NOT_AT_TABLE, user=target)
    return occupants.index(target)


def _is_carried(table: Table, user_id: int, proposal: Proposal, now: float) -> bool:
    """Return whether this player's vote carries. A host who is there can only be asked to pause or resume."""
    ballot = table.with_vote(proposal, user_id, Vote.YES).ballot(*proposal)
    if _is_host_away(table, now):
        return ballot.has_majority
    if not ballot.is_request:
        raise Refusal(TableReason.HOST_ONLY, user=table.row.host_id)
    return ballot.is_carried


def _resumed(table: Table, backers: set[int], now: float) -> Table:
    """End a pause. Those who asked for that are evidently back."""
    left = min(table.countdown.ends_at - now, table.pause_left - LEAST_PAUSE_SECONDS)
    table = replace(table.without_votes(*HOSTS_MOTIONS), pause_left=max(0, left))
    for user_id in backers.intersection(table.people):
        if is_absent(table.row.seats[table.seat_of(user_id)]):
            table = match.set_auto(table, user_id, on=False)
    return table.entering(BetweenHands() if table.outcome else InHand())


def _is_host_away(table: Table, now: float) -> bool:
    """Return whether there is no host, or one who keeps timing out or has let a lobby or a pause stand."""
    if not table.policy.has_host or not is_playing(table.row.seats[table.seat_of(table.row.host_id)]):
        return True
    return isinstance(table.phase, Lobby | Paused) and table.countdown.taken(now) >= AWAY_SECONDS
