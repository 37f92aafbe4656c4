"""Pausing, resuming, kicking, and closing a table before its time."""

from contextlib import suppress
from dataclasses import dataclass

from bot.host.context import HostContext
from bot.host.registry import Registry
from bot.host.table.scenes import scene_of
from bot.host.table.state import Table
from bot.host.table.steps import hostless, match, moderation
from bot.moderation import Actor, Answer, Consequence, Moderation
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Closing


@dataclass(frozen=True)
class Moderating:
    _context: HostContext
    _tables: Registry

    async def moderate(
        self,
        table_id: str,
        actor: Actor,
        action: Moderation,
        target: int | None = None,
        confirmed: Consequence | None = None,
    ) -> Answer:
        """Pause, resume, kick or end, or count a vote for that.

        A consequence that asks first changes nothing unless it is the one that has been `confirmed`. So a
        confirmation cannot do more than it said, however the table has changed since.
        """
        request, results, context = moderation.Request(actor, action, target), [], self._context

        def step(table: Table) -> Table:
            results.append(result := moderation.consequence(table, request, context.clock.now()))
            if result.asks_first and result is not confirmed:
                return table
            if confirmed and result is not confirmed:
                raise Refusal(TableReason.OLD_QUESTION)
            return moderation.apply(table, request, result, context.computers.finish, context.clock.now())

        table = await self._tables.runner(table_id).change(step, is_slow=True)
        (result,) = results
        return Answer(result, is_done=not result.asks_first or result is confirmed, scene=scene_of(table))

    async def end(self, table_id: str, actor: Actor) -> None:
        await self.moderate(table_id, actor, Moderation.END)

    async def make_last_hand(self, table_id: str) -> None:
        """Deal no more hands at a table with no host, as its time is running out."""
        await self._tables.runner(table_id).change(
            lambda table: hostless.with_last_hand(table, self._context.clock.now())
        )

    async def close(self, table_id: str, why: Closing | None) -> None:
        """Close a table at once. At a live one, computers first finish any hand in play."""
        context = self._context
        await self._tables.runner(table_id).change(
            lambda table: match.end(table, context.computers.finish, context.clock.now(), why), is_slow=True
        )

    def channel_lost(self, table_id: str) -> None:
        """Close a table whose channel or server has gone, in the background.

        Its hand is played out and counts, so that deleting a channel dodges no loss.
        """

        async def close() -> None:
            with suppress(Refusal):  # closed already, or not saved: then it plays on by DM
                await self.close(table_id, Closing.CHANNEL_LOST)

        self._context.clock.call_soon(close)
