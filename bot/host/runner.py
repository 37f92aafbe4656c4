"""Running one table: each change is committed, then its timers are set, and then it is published.

A change that cannot be saved is refused, and the table stays as it was. An alarm then tries again every few
seconds. A timeout is not held against a player if a save failed meanwhile, or if their prompt had not arrived
by half of their time: their clock starts again instead.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.clock.clock import Timer
from bot.host.context import HostContext
from bot.host.table.phases import require_transition
from bot.host.table.state import Table
from bot.host.table.steps import adjournment, closing, match, moderation, phrases
from bot.host.timing.deadlines import (
    Alarm,
    CallAlarm,
    DealAlarm,
    FalseWaitAlarm,
    LapseAlarm,
    MoveAlarm,
    PhraseAlarm,
    alarms,
    is_time_limit,
    on_bank,
    with_countdown,
)
from bot.host.timing.false_waits import feint_after, with_false_wait
from bot.host.timing.instant_moves import with_instant_moves
from bot.host.timing.past_decisions import keep_decisions, with_past_decisions
from bot.host.timing.shortcuts import with_automatic_moves, without_lapsed_passes
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Move
from storage.errors import StorageError
from storage.models import Closing
from storage.tables.models import Adjourned, Closed, Open, Paused, Phase

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
MOST_EXCUSED_SECONDS = 1800  # of waiting for one prompt to be delivered


class TableRunner:
    """Holds a table until it closes. Every change goes through its lock."""

    def __init__(self, table: Table, context: HostContext, publish: Callable[["TableRunner"], None]) -> None:
        self.table = table
        self._context = context
        self._publish = publish
        self._lock = asyncio.Lock()
        self._timers: dict[Alarm, Timer] = {}
        self._failed_in: Phase | None = None  # the phase, with its deadline, in which a save last failed
        self._changed_at = context.clock.monotonic()

    async def save_new(self) -> None:
        """Store a table that has just been opened."""
        await self._commit(None, self.table)

    def reset_clock(self) -> None:
        """Give every open decision its whole clock back, and publish the table."""
        self.stop_clocks()
        # Phrases go, since their times mean nothing once the clock has jumped.
        self._set_table(with_countdown(replace(self.table, said={}), None, self._context.clock.now()))

    def stop_clocks(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()

    async def change(self, step: Callable[[Table], Table], *, is_slow: bool = False) -> Table:
        """Apply `step` and commit the result. A slow step, which may play a hand out, gets a thread."""
        async with self._lock:
            table = self._open_table()
            await self._commit(table, await asyncio.to_thread(step, table) if is_slow else step(table))
            return self.table

    async def change_adjourned(self, step: Callable[[Table], Table]) -> Table:
        """Apply and commit a step at an adjourned table. The step must refuse a table in any other phase."""
        async with self._lock:
            await self._commit(self.table, step(self.table))
            return self.table

    async def show(self, step: Callable[[Table], Table]) -> None:
        """Apply and publish a step that changes nothing stored, and no clock."""
        async with self._lock:
            self._set_table(step(self._open_table()))

    @asynccontextmanager
    async def reloading(self, load: Callable[[str], Awaitable[Table]]) -> AsyncIterator[None]:
        """Hold the table's lock while the block changes its stored rows, and then load those again."""
        async with self._lock:
            yield
            if not isinstance(self.table.phase, Closed):
                stored = await load(self.table.row.id)
                table = replace(self.table, row=stored.row, hand=stored.hand, history=stored.history)
                if isinstance(self.table.phase, Paused):  # whether it ends by itself is not stored
                    table = table.entering(self.table.phase)
                self._set_table(with_countdown(table, self.table, self._context.clock.now()))

    def _open_table(self) -> Table:
        if not isinstance(self.table.phase, Open):
            raise Refusal(TableReason.TABLE_CLOSED)
        return self.table

    async def _commit(self, before: Table | None, after: Table) -> None:
        feint = feint_after(after, before, self._context)
        if before and after.hand_number != before.hand_number:
            after = await with_past_decisions(after, self._context.journal)
        after = await self._with_instant_moves(after, before)
        if before:
            require_transition(before.phase, after.phase)
        try:
            await self._context.journal.save(
                before.saved if before else None, after.saved, self._context.clock.now()
            )
        except StorageError as error:
            log.error("table %s hand %d: not saved: %s", after.row.id, after.hand_number, error)
            self._failed_in = self.table.phase
            raise Refusal(TableReason.NOT_SAVED) from error
        self._changed_at = self._context.clock.monotonic()
        if news := _log_line(before, after):
            log.info("table %s hand %d: %s", after.row.id, after.hand_number, news)
        if feint:
            after = with_false_wait(after, feint, self._context)
        self._set_table(with_countdown(after, before and self.table, self._context.clock.now()))
        if before and len(after.history) > len(before.history):
            await keep_decisions(after, self._context.journal)

    async def _with_instant_moves(self, table: Table, before: Table | None) -> Table:
        """Play the moves that take no time. A lone person's may be most of a hand, so they get a thread."""
        play = partial(with_instant_moves, table, before, self._context)
        try:
            return await asyncio.to_thread(play) if table.is_in_hand and table.is_alone else play()
        except Exception:  # the step stands, and the alarm that makes the same move sets the table aside
            log.exception("table %s hand %d: a move failed", table.row.id, table.hand_number)
            return table

    def _set_table(self, table: Table) -> None:
        context = self._context
        self.table = table = with_automatic_moves(without_lapsed_passes(table), context.game_of(table))
        due = {} if context.are_clocks_stopped else alarms(table, context.clock.now(), context.dice)
        for alarm in self._timers.keys() - due.keys():
            self._timers.pop(alarm).cancel()
        for alarm, delay in due.items():
            if alarm not in self._timers:
                self._set_timer(alarm, delay)
        self._publish(self)

    def _set_timer(self, alarm: Alarm, delay: float) -> None:
        self._timers[alarm] = self._context.clock.call_later(delay, partial(self._on_alarm, alarm))

    async def _on_alarm(self, alarm: Alarm) -> None:
        timer = self._timers.get(alarm)
        if timer is None or (is_time_limit(alarm) and not await self._context.is_listening()):
            return
        async with self._lock:
            if self._timers.get(alarm) is not timer:  # someone got in first, or the clock has started again
                return
            if isinstance(alarm, PhraseAlarm):
                self._set_table(phrases.hide(self.table, alarm.user_id))
                return
            if isinstance(alarm, FalseWaitAlarm):
                table = self.table.without_false_wait()
                self._changed_at = self._context.clock.monotonic()
                self._set_table(with_countdown(table, self.table, self._context.clock.now()))
                return
            if isinstance(alarm, MoveAlarm) and self._put_off_timeout(alarm):
                return
            if isinstance(alarm, LapseAlarm) and (doubt := self._context.clock.doubt()):
                self._set_timer(alarm, doubt)  # it cannot be undone, and the time may be wrong
                return
            try:
                await self._commit(self.table, await self._table_after(alarm))
            except Refusal:
                self._set_timer(alarm, RETRY_SECONDS)

    def _put_off_timeout(self, alarm: MoveAlarm) -> bool:
        """Restart an excused player's clock, or start their time bank. Return whether either was done."""
        if alarm.mover is not match.Mover.TIMEOUT:
            return False
        if self._is_excused(alarm):
            self.reset_clock()
            return True
        if table := on_bank(self.table, self._context.clock.now()):
            del self._timers[alarm]
            self._set_table(table)
        return table is not None

    def _is_excused(self, alarm: MoveAlarm) -> bool:
        """Return whether a timeout is waived, because a save failed or the prompt was delivered late."""
        table, now = self.table, self._context.clock.monotonic()
        if self._failed_in == table.phase:
            return True
        user_id = table.row.seats[alarm.prompt.seat].user_id or 0
        return now - self._changed_at < MOST_EXCUSED_SECONDS and not self._context.front_end.was_prompted(
            table.row.id, user_id, now - table.countdown.seconds / 2
        )

    def _move_for(self, alarm: MoveAlarm) -> tuple[Move, match.Mover]:
        table, seat = self.table, alarm.prompt.seat
        if alarm.mover is match.Mover.MACHINE:
            return self._context.computers.choose(table, seat)
        if seat in table.automatic:
            return match.automatic_move(table, seat)
        return match.autoplay(table, seat), alarm.mover

    async def _table_after(self, alarm: Alarm) -> Table:
        table, now = self.table, self._context.clock.now()
        try:
            match alarm:
                case MoveAlarm(prompt):
                    return match.move(table, prompt, *self._move_for(alarm), now)
                case DealAlarm():
                    return match.deal(table, self._context.dealing())
                case CallAlarm():
                    return adjournment.call_ended(table)
                case LapseAlarm(is_excused=is_excused):
                    return adjournment.lapsed(
                        table, now, is_excused=is_excused or self._failed_in == table.phase
                    )
            return await asyncio.to_thread(
                moderation.after_idling, table, self._context.computers.finish, self._context.dealing()
            )
        except Exception:  # it would fail the same way for ever
            log.exception("table %s hand %d: set aside", table.row.id, table.hand_number)
            return closing.closed(table, now, Closing.DAMAGED)


def _log_line(before: Table | None, after: Table) -> str | None:
    if before is None:
        return f"opened for {after.row.terms.game}"
    if isinstance(after.phase, Closed):
        return f"closed as {after.phase.why}" if after.phase.why else "closed"
    if isinstance(after.phase, Adjourned) and not isinstance(before.phase, Adjourned):
        return "adjourned"
    if after.hand_number != before.hand_number:
        return "dealt"
    return "settled" if after.outcome and not before.outcome else None
