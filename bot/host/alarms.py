"""What a table is waiting to do by itself, and when."""

import secrets
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.host.match import Mover
from bot.host.table import Table
from bot.scene import Prompt
from rules.game import Move, Seat
from storage.rows import SeatRow, Status

LOBBY_SECONDS = 1800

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
    seats: tuple[SeatRow, ...]  # so that anyone coming or going winds it again


Alarm: TypeAlias = MoveAlarm | DealAlarm | IdleAlarm


def timed(table: Table, before: Table | None, now: float) -> Table:
    """Give the table its deadline.

    Seats asked together share one, whoever they are, and it stands while they answer:
    a countdown that changed would tell the room who was asked.
    """
    if table.row.status is not Status.PLAYING:
        return replace(table, deadline=None)
    if before and before.deadline and table.prompts <= before.prompts and table.outcome == before.outcome:
        return table
    pace = table.pace
    seconds = pace.between_hands if table.outcome else pace.claim if table.waiting.quick else pace.turn
    return replace(table, deadline=now + seconds)


def alarms(table: Table, now: float) -> dict[Alarm, float]:
    """Each alarm that should be set, with its delay."""
    if table.row.status is Status.LOBBY:
        return {IdleAlarm(table.row.seats): LOBBY_SECONDS}
    if table.deadline is None:
        return {}
    left = max(0, table.deadline - now)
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


def _can_only_pass(table: Table, seat: Seat) -> bool:
    return table.game.legal_moves(table.state, seat) == (Move(seat, "pass"),)
