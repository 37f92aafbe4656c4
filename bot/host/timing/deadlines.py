"""A table's deadline, and the alarms that make it move, deal or close by itself."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from bot.host.table.state import Table
from bot.host.table.steps import phrases
from bot.host.table.steps.match import Mover, is_everyone_ready
from bot.host.timing.decision_times import DecisionKind, draw_delay
from bot.host.timing.false_waits import false_wait_seconds
from bot.scene import Prompt
from rules.game import Seat
from storage.models import Status

_PRIVATE_DELAY_SECONDS = 1  # before an automatic move that nobody else is watching


@dataclass(frozen=True)
class MoveAlarm:
    prompt: Prompt
    mover: Mover


@dataclass(frozen=True)
class FalseWaitAlarm:
    """Ends a false wait. A move lies between any two of those."""


@dataclass(frozen=True)
class DealAlarm:
    after_hand: int
    is_early: bool = False  # the last person who was waited for has gone


@dataclass(frozen=True)
class IdleAlarm:
    deadline: float


@dataclass(frozen=True)
class PhraseAlarm:
    user_id: int
    said_at: float


Alarm: TypeAlias = MoveAlarm | FalseWaitAlarm | DealAlarm | IdleAlarm | PhraseAlarm


def is_time_limit(alarm: Alarm) -> bool:
    """Return whether an alarm acts because people have not, so that it must wait for their clicks."""
    match alarm:
        case MoveAlarm(mover=mover):
            return mover is Mover.TIMEOUT
        case DealAlarm(is_early=is_early):
            return not is_early
    return isinstance(alarm, IdleAlarm)


def with_deadline(table: Table, before: Table | None, now: float) -> Table:
    """Give the table its deadline.

    Seats asked together share one, whoever they are, and it stands while they answer:
    a countdown that changed would tell the room who was asked.
    """
    if table.row.status is Status.CLOSED:
        return replace(table, deadline=None, is_on_bank=False)
    if before and before.deadline and _is_same_wait(before, table):
        return replace(table, deadline=before.deadline, is_on_bank=before.is_on_bank)
    table = replace(table, is_on_bank=False) if table.is_on_bank else table
    return replace(table, deadline=now + table.allowance)


def on_bank(table: Table, now: float) -> Table | None:
    """Start the time bank of the seat whose clock has run out, or return None if it has none to use.

    A secret question has none, since a longer wait would show who was asked.
    """
    if table.turn is None or table.is_on_bank or not (bank := table.row.seats[table.turn].bank):
        return None
    return replace(table, deadline=now + bank, is_on_bank=True)


def alarms(table: Table, now: float, dice: Random) -> dict[Alarm, float]:
    """Return each alarm that should be set, with its delay."""
    due = _clock_alarms(table, now, dice)
    for user_id, said in table.said.items():
        if said.phrase:
            due[PhraseAlarm(user_id, said.at)] = max(0, said.at + phrases.SHOWN_SECONDS - now)
    return due


def _clock_alarms(table: Table, now: float, dice: Random) -> dict[Alarm, float]:
    if table.deadline is None:
        return {}
    left = max(0, table.deadline - now)
    if table.is_idle:
        return {IdleAlarm(table.deadline): left}
    if table.outcome:
        is_early = is_everyone_ready(table)
        return {DealAlarm(table.hand_number, is_early): 0 if is_early else left}
    if table.after_false_wait is not None:
        return {FalseWaitAlarm(): max(0, false_wait_seconds(table, dice) - table.seconds_taken(now))}
    due: dict[Alarm, float] = {}
    for prompt in sorted(table.prompts):
        seat = table.row.seats[prompt.seat]
        if seat.player is None or seat.auto:
            due[MoveAlarm(prompt, Mover.MACHINE)] = min(left, table.pace.computer)
        elif prompt.seat in table.automatic:
            due[MoveAlarm(prompt, Mover.SHORTCUT)] = min(left, _shortcut_delay(table, prompt.seat, now, dice))
        else:
            due[MoveAlarm(prompt, Mover.TIMEOUT)] = left
    return due


def _shortcut_delay(table: Table, seat: Seat, now: float, dice: Random) -> float:
    """Return the wait before an automatic move. It counts from the question, as an observer would."""
    if table.row.place.is_private:
        return _PRIVATE_DELAY_SECONDS
    kind = DecisionKind(table.automatic[seat].verb, table.waiting.secret)
    delay = draw_delay(table.decisions.get(seat, ()), kind, table.allowance, dice)
    return max(0, delay - table.seconds_taken(now))


def _is_same_wait(before: Table, table: Table) -> bool:
    if (before.row.status, before.row.paused) != (table.row.status, table.row.paused):
        return False
    if table.row.status is Status.LOBBY:
        return before.people == table.people or table.row.owner is not None
    if table.after_false_wait is not None:
        return before.after_false_wait is not None
    return table.prompts <= before.prompts and table.outcome == before.outcome
