"""A table's deadline, and the alarms that make it move, deal or close by itself."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from bot.host.table.state import Table
from bot.host.table.steps import phrases
from bot.host.table.steps.match import Mover
from bot.host.timing.decision_times import DecisionKind, draw_delay
from bot.policy import IDLE_SECONDS, SECOND_THOUGHT_SECONDS
from bot.scene import Prompt
from rules.game import Seat
from storage.tables.models import (
    Adjourned,
    BetweenHands,
    Closed,
    Countdown,
    InHand,
    Lobby,
    Motion,
    Open,
    Paused,
    invitations_of,
)


@dataclass(frozen=True)
class MoveAlarm:
    prompt: Prompt
    mover: Mover


@dataclass(frozen=True)
class FalseWaitAlarm:
    """Ends a false wait. It needs no field to tell two apart, since a move always comes between them."""


@dataclass(frozen=True)
class DealAlarm:
    after_hand: int
    is_early: bool = False  # the last person who was waited for has gone


@dataclass(frozen=True)
class IdleAlarm:
    deadline: float


@dataclass(frozen=True)
class CallAlarm:
    """Ends a call back to an adjourned match."""

    ends_at: float


@dataclass(frozen=True)
class LapseAlarm:
    """Ends an adjourned match."""

    ends_at: float
    is_excused: bool  # its time ran out while nobody could have taken it up


@dataclass(frozen=True)
class PhraseAlarm:
    user_id: int
    said_at: float


# An alarm is also its timer's key: while an equal one is due, the runner leaves that timer running.
Alarm: TypeAlias = MoveAlarm | FalseWaitAlarm | DealAlarm | IdleAlarm | CallAlarm | LapseAlarm | PhraseAlarm


def is_time_limit(alarm: Alarm) -> bool:
    """Return whether an alarm acts because people have not. It must then wait for any click on its way."""
    match alarm:
        case MoveAlarm(mover=mover):
            return mover is Mover.TIMEOUT
        case DealAlarm(is_early=is_early):
            return not is_early
    return isinstance(alarm, IdleAlarm | CallAlarm | LapseAlarm)


def with_countdown(table: Table, before: Table | None, now: float) -> Table:
    """Start the phase's countdown, unless the table is still waiting for what it was `before`.

    Seats asked together share one, whoever they are, and it stands while they answer:
    a countdown that changed would tell the room who was asked.
    """
    if not (isinstance(table.phase, Open) and table.policy.is_live):
        return table
    if before and before.countdown.ends_at and _is_same_wait(before, table):
        countdown = before.countdown
    else:
        seconds = _allowance(table, table.phase)
        countdown = Countdown(now + seconds, seconds)
    return (
        table if countdown == table.countdown else table.entering(replace(table.phase, countdown=countdown))
    )


def on_bank(table: Table, now: float) -> Table | None:
    """Start the time bank of the seat whose clock has run out, or return None if it has none to use.

    A secret question has none, since a longer wait would show who was asked.
    """
    if table.turn is None or table.countdown.is_bank or not (bank := table.row.seats[table.turn].bank):
        return None
    return table.entering(InHand(Countdown(now + bank, bank, is_bank=True)))


def alarms(table: Table, now: float, dice: Random) -> dict[Alarm, float]:
    """Return each alarm that should be set, with its delay."""
    due = _phase_alarms(table, now, dice) if table.policy.is_live else {}
    for user_id, said in table.said.items():
        if said.phrase:
            due[PhraseAlarm(user_id, said.at)] = said.at + phrases.SHOWN_SECONDS - now
    return {alarm: max(0, delay) for alarm, delay in due.items()}


def _allowance(table: Table, phase: Open) -> float:
    """Return the seconds that a phase's countdown has."""
    match phase:
        case Lobby() if table.policy.has_host:
            return IDLE_SECONDS
        case Lobby():
            is_waiting = table.ballot(Motion.DEAL).missing
            return table.policy.ready_seconds if is_waiting else SECOND_THOUGHT_SECONDS
        case InHand():
            return table.pace.claim if table.waiting.quick else table.pace.turn
        case BetweenHands():
            return table.pace.between_hands if table.policy.keeps_time else IDLE_SECONDS
        case Paused():
            return table.pause_left


def _is_same_wait(before: Table, table: Table) -> bool:
    match before.phase, table.phase:
        case Lobby(), Lobby() if table.policy.has_host:
            is_inviting = len(invitations_of(table.phase)) > len(invitations_of(before.phase))
            return before.people == table.people and not is_inviting
        case Lobby(), Lobby():  # until somebody new is asked, or the last answer comes
            was, missing = (set(each.ballot(Motion.DEAL).missing) for each in (before, table))
            return missing <= was and bool(missing) == bool(was)
        case InHand(), InHand() if table.false_wait:
            return before.false_wait is not None
        case InHand(), InHand():
            return table.prompts <= before.prompts
    return type(before.phase) is type(table.phase)


def _phase_alarms(table: Table, now: float, dice: Random) -> dict[Alarm, float]:
    left = table.countdown.ends_at - now
    match table.phase:
        case InHand():
            return _move_alarms(table, now, dice)
        case BetweenHands() if table.policy.keeps_time:
            is_early = table.ballot(Motion.NEXT_HAND).is_carried
            return {DealAlarm(table.hand_number, is_early): 0 if is_early else left}
        case Lobby() | BetweenHands() | Paused():
            return {IdleAlarm(table.countdown.ends_at): left}
        case Adjourned(until, call_ends_at) if call_ends_at < until and table.ballot(Motion.TAKE_UP).ayes:
            return {CallAlarm(call_ends_at): call_ends_at - now}
        case Adjourned(ends_at=ends_at):
            return {LapseAlarm(ends_at, is_excused=ends_at <= now): ends_at - now}
        case Closed():
            return {}


def _move_alarms(table: Table, now: float, dice: Random) -> dict[Alarm, float]:
    if table.false_wait:
        return {FalseWaitAlarm(): table.false_wait.seconds - table.seconds_taken(now)}
    due: dict[Alarm, float] = {}
    left = table.countdown.ends_at - now
    for prompt in sorted(table.prompts):
        seat = table.row.seats[prompt.seat]
        if seat.player is None or seat.presence.is_auto:
            due[MoveAlarm(prompt, Mover.MACHINE)] = min(left, table.pace.computer)
        elif prompt.seat in table.automatic:
            due[MoveAlarm(prompt, Mover.SHORTCUT)] = min(left, _shortcut_delay(table, prompt.seat, now, dice))
        else:
            due[MoveAlarm(prompt, Mover.TIMEOUT)] = left
    return due


def _shortcut_delay(table: Table, seat: Seat, now: float, dice: Random) -> float:
    """Return the wait before an automatic move. It counts from the question, as an observer would."""
    if table.is_alone:
        return 0
    kind = DecisionKind(table.automatic[seat].verb, table.waiting.secret)
    delay = draw_delay(table.decisions.get(seat, ()), kind, table.countdown.seconds, dice, table.notice(seat))
    return delay - table.seconds_taken(now)
