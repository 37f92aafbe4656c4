"""Adjourning a match, finding it again, and taking it up."""

from collections.abc import Container
from dataclasses import dataclass

from bot.host.context import HostContext
from bot.host.registry import Registry
from bot.host.table.scenes import scene_of
from bot.host.table.state import Table
from bot.host.table.steps import adjournment, match
from bot.policy import MOST_ADJOURNED
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage.tables.models import Adjourned, Motion


@dataclass(frozen=True)
class Adjourning:
    _context: HostContext
    _tables: Registry

    async def adjourn(self, table_id: str, user_id: int, on: bool = True) -> Scene:
        """Agree to adjourn the match, or take that back. Return the table as the channel then sees it."""

        def step(table: Table) -> Table:
            table = adjournment.ask(table, user_id, on, self._context.clock.now())
            if on and len(self.adjourned_of(user_id, table.row.place.guild_id)) >= MOST_ADJOURNED:
                raise Refusal(TableReason.TOO_MANY_ADJOURNED, most=MOST_ADJOURNED)
            return table

        return scene_of(await self._tables.runner(table_id).change(step))

    def adjourned_of(self, user_id: int, guild_id: int) -> list[Scene]:
        """Return a server's adjourned matches that wait for the user, oldest first."""
        tables = (each.table for each in self._tables.runners if each.table.row.place.guild_id == guild_id)
        waiting = [
            (table.phase.until, scene_of(table))
            for table in tables
            if isinstance(table.phase, Adjourned) and adjournment.awaits(table, user_id)
        ]
        return [scene for _until, scene in sorted(waiting, key=lambda each: each[0])]

    async def adjourned_scene(self, table_id: str, user_id: int) -> Scene:
        """Return an adjourned table. Raises `Refusal` unless the user can take it up."""
        table = await self._tables.latest(table_id)
        adjournment.require_awaited(table, user_id, self._context.clock.now())
        return scene_of(table)

    async def take_up(self, table_id: str, user_id: int, channel_id: int, former: Container[int]) -> Scene:
        """Count a player as back. The last of them opens the table in their channel, and it deals."""
        tables = self._tables

        def step(table: Table) -> Table:
            busy = {each for each in table.people if tables.joined_by(each)}
            table = adjournment.come_back(table, user_id, former, busy, self._context.clock.now())
            tables.require_free(user_id, table_id)
            if not table.ballot(Motion.TAKE_UP).is_carried:
                return table
            if tables.table_in(channel_id):
                raise Refusal(TableReason.NOWHERE_TO_GO_ON, channel=channel_id)
            tables.require_room()
            return match.deal(adjournment.reopened(table, channel_id), self._context.dealing())

        async with tables.lock:
            if (runner := tables.unfinished(table_id)) is None:
                raise Refusal(TableReason.NOT_ADJOURNED)
            return scene_of(await runner.change_adjourned(step))
