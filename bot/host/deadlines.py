"""A table's deadline, and the alarms that make it move, deal or close by itself."""

import secrets
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.host.match import Mover
from bot.host.table import Table
from bot.scene import Prompt
from rules.game import Move, Seat
from storage.models import Status

_dice = secrets.SystemRandom()


@dataclass(frozen=True)
class MoveAlarm:
    prompt: Prompt
    mover: Mover


@dataclass(frozen=True)
class DealAlarm:
    after_hand: int


@dataclass(frozen=True)
class IdleAlarm:
    deadline: float


Alarm: TypeAlias = MoveAlarm | DealAlarm | IdleAlarm


def with_deadline(table: Table, before: Table | None, now: float) -> Table:
    """Give the table its deadline.

    Seats asked together share one, whoever they are, and it stands while they answer:
    a countdown that changed would tell the room who was asked.
    """
    if table.row.status is Status.CLOSED:
        return replace(table, deadline=None)
    if before and before.deadline and _is_same_wait(before, table):
        return replace(table, deadline=before.deadline)
    return replace(table, deadline=now + allowance(table))


def allowance(table: Table) -> float:
    """Return the seconds on a full clock."""
    if _is_idle(table):
        return table.idle_left
    pace = table.pace
    return pace.between_hands if table.outcome else pace.claim if table.waiting.quick else pace.turn


def alarms(table: Table, now: float) -> dict[Alarm, float]:
    """Return each alarm that should be set, with its delay."""
    if table.deadline is None:
        return {}
    left = max(0, table.deadline - now)
    if _is_idle(table):
        return {IdleAlarm(table.deadline): left}
    if table.outcome:
        return {DealAlarm(table.hand_number): left}
    due: dict[Alarm, float] = {}
    for prompt in sorted(table.prompts):
        seat = table.row.seats[prompt.seat]
        if seat.person is None or seat.auto:
            due[MoveAlarm(prompt, Mover.MACHINE)] = min(left, table.pace.computer)
        elif seat.person.preferences.auto_pass and _can_only_pass(table, prompt.seat):
            # An instant or an even pause would tell the table that the seat had nothing.
            due[MoveAlarm(prompt, Mover.AUTO_PASS)] = min(left, table.pace.computer * _dice.uniform(1.5, 5))
        else:
            due[MoveAlarm(prompt, Mover.TIMEOUT)] = left
    return due


def _is_idle(table: Table) -> bool:
    return table.row.status is Status.LOBBY or table.row.paused


def _is_same_wait(before: Table, table: Table) -> bool:
    if (before.row.status, before.row.paused) != (table.row.status, table.row.paused):
        return False
    if table.row.status is Status.LOBBY:
        return before.people == table.people
    return table.prompts <= before.prompts and table.outcome == before.outcome


def _can_only_pass(table: Table, seat: Seat) -> bool:
    return table.game.legal_moves(table.state, seat) == (Move(seat, "pass"),)
