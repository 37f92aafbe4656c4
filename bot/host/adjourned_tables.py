"""Adjourned tables, which have no runner: finding them, opening them again, and ending them on time."""

import logging
from collections.abc import Container
from functools import cached_property, partial
from typing import NamedTuple

from bot.clock.clock import Timer
from bot.host.open_tables import OpenTables
from bot.host.runner import RETRY_SECONDS, TableRunner
from bot.host.table.state import Table
from bot.host.table.steps import adjournment, match
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage.errors import StorageError

log = logging.getLogger(__name__)


class Return(NamedTuple):
    """What has come of a player's return to an adjourned match."""

    scene: Scene  # as the channel sees it
    is_new_call: bool  # so the others have yet to be told


class _Ending(NamedTuple):
    at: float
    timer: Timer | None  # none while the clocks are stopped


class AdjournedTables(OpenTables):
    """Only the time at which each ends is kept in memory. The rest is read when somebody comes back."""

    async def restore(self) -> None:
        await super().restore()
        for table_id in await self._journal.adjourned_tables():
            if (table := await self._restored(table_id)) and table.adjournment:
                self._endings[table_id] = _Ending(table.adjournment.ends_at, timer=None)

    def publish_all(self) -> None:
        super().publish_all()
        for table_id, ending in list(self._endings.items()):
            self._end_at(table_id, ending.at, is_excused=ending.at <= self._clock.now())

    async def adjourned_of(self, user_id: int, guild_id: int) -> list[Scene]:
        """Return a server's adjourned matches that wait for the user, oldest first."""
        tables = [await self._load(each) for each in await self._journal.adjourned_of(user_id, guild_id)]
        return [
            each.scene(None) for each in tables if each.adjournment and user_id in each.adjournment.players
        ]

    async def adjourned_scene(self, table_id: str, user_id: int) -> Scene:
        """Return an adjourned table. Raises `Refusal` unless the user can take it up."""
        table = await self._load(table_id)
        adjournment.require_awaited(table, user_id, self._clock.now())
        return table.scene(None)

    async def take_up(self, table_id: str, user_id: int, channel_id: int, former: Container[int]) -> Return:
        """Count a player as back. The last of them opens the table in their channel, and it deals."""
        async with self._seating:
            before, now = await self._load(table_id), self._clock.now()
            players = adjournment.require_awaited(before, user_id, now).players
            self._require_free(user_id, table_id)
            busy = {each for each in players if self.table_of(each) or self.latecomer_at(each)}
            table = adjournment.come_back(before, user_id, former, busy, now)
            if table.adjournment and table.adjournment.missing:
                await self._journal.save(before.saved, table.saved, now)
                self._watch(table)
            else:
                table = await self._reopen(before, adjournment.reopened(table, channel_id))
            return Return(table.scene(None), is_new_call=table.row.called_at > before.row.called_at)

    @cached_property
    def _endings(self) -> dict[str, _Ending]:
        return {}

    async def _reopen(self, before: Table, table: Table) -> Table:
        if self.table_in(table.row.place.channel_id):
            raise Refusal(TableReason.NOWHERE_TO_GO_ON, channel=table.row.place.channel_id)
        self._require_room()
        runner = TableRunner(before, self._context)
        await runner.reopen(match.deal(table, self._dealing()))
        self._runners[table.row.id] = runner
        self._stop_watching(table.row.id)
        return runner.table

    def _publish(self, table: Table) -> None:
        super()._publish(table)
        self._watch(table)

    def _watch(self, table: Table) -> None:
        if table.adjournment:
            self._end_at(table.row.id, table.adjournment.ends_at, is_excused=False)

    def _stop_watching(self, table_id: str) -> None:
        if (ending := self._endings.pop(table_id, None)) and ending.timer:
            ending.timer.cancel()

    def _end_at(self, table_id: str, at: float, *, is_excused: bool, not_for: float = 0) -> None:
        self._stop_watching(table_id)
        end = partial(self._end_if_due, table_id, is_excused=is_excused)
        timer = self._clock.call_later(max(not_for, at - self._clock.now()), end)
        self._endings[table_id] = _Ending(at, timer)

    async def _end_if_due(self, table_id: str, *, is_excused: bool) -> None:
        if not await self.is_listening():  # starting the clocks sets the timer again
            return
        async with self._seating:
            ending, now = self._endings.get(table_id), self._clock.now()
            if ending is None:
                return
            if now < ending.at:  # a call has just put it off
                self._end_at(table_id, ending.at, is_excused=False)
                return
            if doubt := self._clock.doubt():
                self._end_at(table_id, ending.at, is_excused=is_excused, not_for=doubt)
                return
            try:
                await self._end(table_id, now, is_excused=is_excused)
            except StorageError as error:
                log.error("table %s: not saved: %s", table_id, error)
                self._end_at(table_id, ending.at, is_excused=True, not_for=RETRY_SECONDS)
            else:
                self._stop_watching(table_id)

    async def _end(self, table_id: str, now: float, *, is_excused: bool) -> None:
        is_kept = table_id in await self._journal.adjourned_tables()  # its server's data may have gone
        if is_kept and (before := await self._restored(table_id)):
            table = adjournment.lapsed(before, now, is_excused=is_excused)
            await self._journal.save(before.saved, table.saved, now)
            log.info("table %s hand %d: closed as %s", table_id, table.hand_number, table.row.closed_for)
            self._front_end.publish(table.update())
