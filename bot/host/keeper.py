"""The one owner of a live table: it commits each change, then sets the clocks, then tells."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.host import match
from bot.host.alarms import Alarm, DealAlarm, MoveAlarm, alarms, timed
from bot.host.clock import Clock, Timer
from bot.host.table import Table
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Move, Seat
from storage.errors import StorageError
from storage.journal import Journal
from storage.rows import Status

log = logging.getLogger(__name__)

RETRY_SECONDS = 5


class Services(NamedTuple):
    journal: Journal
    clock: Clock
    new_seed: Callable[[], bytes]
    announce: Callable[[Table], None]


class Keeper:
    def __init__(self, table: Table, computer: match.Computer, services: Services) -> None:
        self.table = table
        self.computer = computer
        self._services = services
        self._lock = asyncio.Lock()
        self._timers: dict[Alarm, Timer] = {}

    async def found(self) -> None:
        """Store a table that has just been opened."""
        await self._commit(None, self.table)

    def resume(self) -> None:
        """Take up a stored table. Every open decision gets its whole clock back."""
        if not self._lock.locked():
            self._install(timed(self.table, None, self._services.clock.now()))

    async def change(self, step: Callable[[Table], Table]) -> None:
        async with self._lock:
            if self.table.row.status is Status.CLOSED:
                raise Refusal(TableReason.TABLE_CLOSED)
            await self._commit(self.table, step(self.table))

    async def _commit(self, before: Table | None, after: Table) -> None:
        try:
            await self._services.journal.save(before.saved if before else None, after.saved)
        except StorageError as error:
            log.error("table %s hand %d: not saved: %s", after.row.id, after.hand_number, error)
            raise Refusal(TableReason.NOT_SAVED) from error
        self._install(timed(after, before, self._services.clock.now()))

    def _install(self, table: Table) -> None:
        self.table = table
        due = alarms(table, self._services.clock.now())
        for alarm in self._timers.keys() - due.keys():
            self._timers.pop(alarm).cancel()
        for alarm, delay in due.items():
            if alarm not in self._timers:
                self._set(alarm, delay)
        self._services.announce(table)

    def _set(self, alarm: Alarm, delay: float) -> None:
        self._timers[alarm] = self._services.clock.call_later(delay, partial(self._ring, alarm))

    async def _ring(self, alarm: Alarm) -> None:
        if alarm not in self._timers:
            return
        move = await self._choose(alarm.prompt.seat) if isinstance(alarm, MoveAlarm) else None
        async with self._lock:
            if alarm not in self._timers:  # someone got in first
                return
            table, now = self.table, self._services.clock.now()
            if isinstance(alarm, MoveAlarm) and move:
                after = match.move(table, alarm.prompt, move, alarm.mover, now)
            elif isinstance(alarm, DealAlarm):
                after = match.deal(table, self._services.new_seed())
            else:
                after = table.closed(now)
            try:
                await self._commit(table, after)
            except Refusal:
                self._set(alarm, RETRY_SECONDS)

    async def _choose(self, seat: Seat) -> Move:
        table = self.table
        if table.row.seats[seat].person is None:
            try:
                move = await asyncio.to_thread(self.computer, table.game.view(table.state, seat))
                table.game.play(table.state, move)
            except Exception:
                log.exception("table %s hand %d: a computer player failed", table.row.id, table.hand_number)
            else:
                return move
        return match.autoplay(table, seat)
