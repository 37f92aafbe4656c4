"""Pausing, resuming, kicking and ending: by the host or a moderator, or by vote while the host is away.

Guests may ask for a pause even while the host is there.
"""

from dataclasses import replace

from bot.host import match, seating
from bot.host.seating import Actor
from bot.host.table import Table
from bot.reasons import TableReason
from bot.scene import IDLE_SECONDS, Moderation, Motion
from rules.errors import Refusal
from storage.models import Status

# No clock runs in a lobby or a pause, so only time can show that the host has gone.
AWAY_SECONDS = 300
LEAST_PAUSE_SECONDS = 180  # charged for even the shortest pause, since each resets the clocks


def apply(
    table: Table, actor: Actor, action: Moderation, target: int | None, computer: match.Computer, now: float
) -> Table:
    """Carry the action out, or count it as a vote if the actor is not in charge."""
    motion = _motion(table, action, target)
    backers = {actor.user_id}
    if not seating.is_in_charge(table, actor):
        if actor.user_id not in table.people:
            raise Refusal(TableReason.HOST_ONLY, user=table.row.host_id)
        if not _is_host_away(table, now):
            table = _with_request(table, actor.user_id, motion)
        seat = table.seat_of(actor.user_id)
        table = table.with_seat(seat, table.row.seats[seat]._replace(vote=str(motion)))
        if any(each.motion == motion and each.votes < each.needed for each in table.ballots):
            return table
        backers = {seat.person.id for seat in table.row.seats if seat.person and seat.vote == str(motion)}

    table = table.without_votes()
    if target is not None and motion.seat is not None:
        if target not in table.people:
            return table.with_seat(motion.seat, table.row.seats[motion.seat]._replace(kicked=True))
        return seating.leave(table, target, computer, now, kicked=target not in backers)
    if action is Moderation.END:
        return match.end(table, computer, backers, now)
    if action is Moderation.RESUME:
        left = min((table.deadline or now) - now, table.idle_left - LEAST_PAUSE_SECONDS)
        table = replace(table, idle_left=left)
        for user_id in backers.intersection(table.people):
            if match.is_absent(table.row.seats[table.seat_of(user_id)]):
                table = match.set_auto(table, user_id, on=False)
    return table.with_row(paused=action is Moderation.PAUSE)


def _motion(table: Table, action: Moderation, target: int | None) -> Motion:
    if action is Moderation.KICK:
        # Those who have left can be kicked too, or they could dodge it by leaving and coming back.
        occupants = [None if seat.kicked else seat.user_id for seat in table.row.seats]
        if target is None or target not in occupants:
            raise Refusal(TableReason.NOT_AT_TABLE, user=target)
        return Motion(action, occupants.index(target))
    if action is Moderation.PAUSE and table.row.status is Status.LOBBY:
        raise Refusal(TableReason.NOT_STARTED)
    if action is Moderation.PAUSE and table.row.paused:
        raise Refusal(TableReason.PAUSED)
    if action is Moderation.PAUSE and table.idle_left < LEAST_PAUSE_SECONDS:
        raise Refusal(TableReason.NO_PAUSE_LEFT)
    if action is Moderation.RESUME and not table.row.paused:
        raise Refusal(TableReason.NOT_PAUSED)
    return Motion(action)


def _with_request(table: Table, user_id: int, motion: Motion) -> Table:
    """Note a guest's request to a host who is there. They may ask only for a pause, and once a hand."""
    if motion.action is not Moderation.PAUSE:
        raise Refusal(TableReason.HOST_ONLY, user=table.row.host_id)
    if user_id in table.asked_to_pause or table.row.seats[table.seat_of(user_id)].vote == str(motion):
        raise Refusal(TableReason.PAUSE_ASKED)
    return replace(table, asked_to_pause=table.asked_to_pause | {user_id})


def _is_host_away(table: Table, now: float) -> bool:
    host = table.row.seats[table.seat_of(table.row.host_id)]
    # `auto` could tell a voter that the host had timed out on a claim.
    if host.shown_auto:
        return True
    is_still = table.row.paused or table.row.status is Status.LOBBY
    return is_still and table.deadline is not None and table.deadline - now <= IDLE_SECONDS - AWAY_SECONDS
