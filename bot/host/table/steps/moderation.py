"""Pausing, resuming, kicking and ending: what each request comes to, and carrying it out.

The host and moderators decide. Guests can ask for a pause, its end or the match's end, and while the host is
away most of them can decide anything. Nobody who plays can finish a hand for someone who is still there.
At a table with no host, most of the players can pause, and all of them can end it.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.host.table.ballots import majority_of_guests
from bot.host.table.presence import is_absent, is_playing
from bot.host.table.state import Table
from bot.host.table.steps import match, owned, seating
from bot.host.table.steps.seating import Actor
from bot.reasons import ClubReason, TableReason
from bot.scene import AWAY_SECONDS, Consequence, Moderation, Motion
from rules.errors import Refusal
from storage.models import Closing, Ending, Status

LEAST_PAUSE_SECONDS = 180  # charged for even the shortest pause, since each resets the clocks


class Request(NamedTuple):
    actor: Actor
    action: Moderation
    target: int | None = None  # whom to kick


def consequence(table: Table, request: Request, now: float) -> Consequence:
    """Return what the request would do to the table as it is. Raises `Refusal` if it can do nothing."""
    actor, action = request.actor, request.action
    is_for_host = table.row.owner and (table.hand is None or action is Moderation.KICK)
    if (is_for_host or actor.user_id not in table.people) and not seating.is_in_charge(table, actor):
        raise seating.host_only(table)
    is_alone = actor.user_id in table.people and not table.others_playing(actor.user_id)
    if action in (Moderation.END, Moderation.AGREE_TO_END) and table.row.is_in_event and is_alone:
        raise Refusal(ClubReason.PLAY_IT_OUT)
    if action in (Moderation.AGREE_TO_END, Moderation.PLAY_ON):
        return _of_agreement(table, actor.user_id, action)
    if action is Moderation.END and table.hand:
        return _of_ending(table, actor, now)
    motion = _motion(table, request)
    if not seating.is_in_charge(table, actor) and not _is_carried(table, actor.user_id, motion, now):
        return Consequence.VOTE
    if action is Moderation.END:
        return Consequence.END if table.people == [actor.user_id] else Consequence.CLOSE_LOBBY
    if motion.seat is None:
        return Consequence(action)
    if request.target == actor.user_id:
        return Consequence.LEAVE
    is_unbacked = actor.user_id in table.people and _backers(table, actor.user_id, motion) == {actor.user_id}
    is_cutting_short = table.hand and is_playing(table.row.seats[motion.seat])
    return Consequence.KICK_ALONE if is_unbacked and is_cutting_short else Consequence.KICK


def apply(table: Table, request: Request, result: Consequence, computer: match.Computer, now: float) -> Table:
    """Carry out what `consequence` has said that the request comes to."""
    user_id = request.actor.user_id
    match result:
        case Consequence.VOTE:
            return _with_vote(table, user_id, _motion(table, request), now)
        case Consequence.PAUSE:
            return table.without_votes().with_row(paused=True)
        case Consequence.RESUME:
            return _resumed(table, _backers(table, user_id, Motion(Moderation.RESUME)), now)
        case Consequence.LEAVE:
            return seating.leave(table, user_id, computer, now)
        case Consequence.KICK | Consequence.KICK_ALONE:
            if result is Consequence.KICK_ALONE:
                seat = table.seat_of(user_id)
                table = table.with_seat(seat, table.row.seats[seat]._replace(has_stopped=True))
            return seating.kick(table.without_votes(), _seat_to_kick(table, request.target), computer, now)
        case Consequence.AGREE_TO_END:
            return _with_ending(table, user_id, _ending_of(table, user_id) or Ending.AGREES)
        case Consequence.LAST_HAND:
            return _with_ending(table, user_id, Ending.INSISTS)
        case Consequence.PLAY_ON:
            return _with_ending(table, user_id, None)
        case Consequence.END | Consequence.END_ALONE:
            ending = Ending.AGREES if result is Consequence.END else Ending.INSISTS
            return match.end_by(_with_ending(table, user_id, ending), user_id, computer, now)
        case Consequence.CLOSE_LOBBY | Consequence.STOP:
            return match.end(table, computer, now, Closing.STOPPED if table.is_in_hand else None)


def after_idling(table: Table, computer: match.Computer, dealing: match.Dealing) -> Table:
    """Close a table whose idle time has run out, unless it deals or resumes by itself."""
    if table.row.owner and table.hand is None:
        return owned.dealt(table, dealing)
    if table.resumes_by_itself:
        return _resumed(table, set(), dealing.now)
    return match.end(table, computer, dealing.now, Closing.IDLE)


def _of_ending(table: Table, actor: Actor, now: float) -> Consequence:
    if actor.user_id not in table.people:
        return Consequence.STOP
    others = [seat for seat in table.others_playing(actor.user_id) if not seat.ending]
    if not others:
        return Consequence.END
    playing = len(table.others_playing(actor.user_id)) + 1
    has_majority = 2 * len(others) < playing
    may_insist = seating.is_in_charge(table, actor) or (has_majority and _is_host_away(table, now))
    if not may_insist or table.row.owner or table.hand_number == table.row.terms.hands:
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
    is_unanimous = all(seat.ending for seat in table.others_playing(user_id))
    return Consequence.END if is_unanimous else Consequence.AGREE_TO_END


def _motion(table: Table, request: Request) -> Motion:
    action = request.action
    if action is Moderation.KICK:
        return Motion(action, _seat_to_kick(table, request.target))
    if action is Moderation.PAUSE and table.row.status is Status.LOBBY:
        raise Refusal(TableReason.NOT_STARTED)
    if action is Moderation.PAUSE and table.row.paused:
        raise Refusal(TableReason.PAUSED)
    if action is Moderation.PAUSE and table.idle_left < LEAST_PAUSE_SECONDS:
        raise Refusal(TableReason.NO_PAUSE_LEFT)
    if action is Moderation.RESUME and not table.row.paused:
        raise Refusal(TableReason.NOT_PAUSED)
    return Motion(action)


def _seat_to_kick(table: Table, target: int | None) -> int:
    """Find the target's seat. Those who have left can be kicked too, or they could dodge it and come back."""
    occupants = [None if seat.kicked else seat.user_id for seat in table.row.seats]
    if target is None or target not in occupants:
        raise Refusal(TableReason.NOT_AT_TABLE, user=target)
    return occupants.index(target)


def _is_carried(table: Table, user_id: int, motion: Motion, now: float) -> bool:
    """Return whether this guest's vote carries the motion. Raises `Refusal` if they may not vote for it."""
    voted = _with_vote(table, user_id, motion, now)
    ballot = next(each for each in voted.ballots if each.motion == motion)
    return ballot.votes >= (majority_of_guests(voted.row) if _is_host_away(table, now) else ballot.needed)


def _with_vote(table: Table, user_id: int, motion: Motion, now: float) -> Table:
    """Count a guest's vote. A host who is there can be asked only to resume, or once a hand to pause."""
    seat = table.seat_of(user_id)
    if not _is_host_away(table, now) and motion.action not in (Moderation.PAUSE, Moderation.RESUME):
        raise Refusal(TableReason.HOST_ONLY, user=table.row.host_id)
    return table.with_seat(seat, table.row.seats[seat]._replace(vote=str(motion)))


def _backers(table: Table, user_id: int, motion: Motion) -> set[int]:
    return {
        user_id,
        *(seat.person.id for seat in table.row.seats if seat.person and seat.vote == str(motion)),
    }


def _ending_of(table: Table, user_id: int) -> Ending | None:
    return table.row.seats[table.seat_of(user_id)].ending


def _with_ending(table: Table, user_id: int, ending: Ending | None) -> Table:
    seat = table.seat_of(user_id)
    return table.with_seat(seat, table.row.seats[seat]._replace(ending=ending))


def _resumed(table: Table, backers: set[int], now: float) -> Table:
    """End a pause. Those who asked for that are evidently back."""
    left = min((table.deadline or now) - now, table.idle_left - LEAST_PAUSE_SECONDS)
    table = replace(table.without_votes(), idle_left=left)
    for user_id in backers.intersection(table.people):
        if is_absent(table.row.seats[table.seat_of(user_id)]):
            table = match.set_auto(table, user_id, on=False)
    return table.with_row(paused=False)


def _is_host_away(table: Table, now: float) -> bool:
    """Return whether there is no host, or one who keeps timing out or has let a lobby or a pause stand."""
    if table.row.owner or not is_playing(table.row.seats[table.seat_of(table.row.host_id)]):
        return True
    is_still = table.row.paused or table.row.status is Status.LOBBY
    return is_still and table.seconds_taken(now) >= AWAY_SECONDS
