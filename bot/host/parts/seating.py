"""Taking and leaving a seat, and keeping seated people's names and preferences up to date."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from bot.host.context import HostContext
from bot.host.registry import Registry
from bot.host.runner import TableRunner
from bot.host.table.state import Table
from bot.host.table.steps import invitations, seating
from bot.moderation import Actor
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Person, Preferences


@dataclass(frozen=True)
class Seating:
    _context: HostContext
    _tables: Registry

    async def join(self, table_id: str, person: Person) -> None:
        async with self._tables.lock:
            await self.seat(self._tables.runner(table_id), person)

    async def seat(self, runner: TableRunner, person: Person) -> None:
        """Do what `join` does, for a caller that holds the registry's lock."""

        def step(table: Table) -> Table:
            if table.has_invited(person.id):
                return invitations.accept(table, person, self._context.dealing())
            return seating.join(table, person)

        self._tables.require_free(person.id, runner.table.row.id)
        await runner.change(step)

    async def leave(self, table_id: str, user_id: int) -> None:
        await self._tables.runner(table_id).change(partial(self._left, user_id=user_id), is_slow=True)

    async def leave_lobby(self, table_id: str, user_id: int) -> None:
        """Leave only if the match has not started, since leaving one that has costs a place."""

        def step(table: Table) -> Table:
            if table.hand:
                raise Refusal(TableReason.OLD_BUTTON)
            return self._left(table, user_id)

        await self._tables.runner(table_id).change(step)

    async def allow_latecomers(self, table_id: str, actor: Actor, on: bool) -> None:
        await self._tables.runner(table_id).change(partial(seating.allow_latecomers, actor=actor, on=on))

    async def set_preferences(self, user_id: int, preferences: Preferences, also_at: str = "") -> None:
        """Give the user's new preferences to any table at which they sit or wait, and to one picked up."""
        seated_at = self._tables.joined_by(user_id)
        for table_id in filter(None, {seated_at, also_at}):
            await self._change_person(table_id, user_id, lambda old: old._replace(preferences=preferences))

    async def rename(self, table_id: str, person: Person) -> None:
        """Give a seated person the name that they now have, if it is new."""
        table = self._tables.runner(table_id).table
        seated = table.row.seats[table.seat_of(person.id)].person
        if seated and seated.name != person.name:
            await self._change_person(table_id, person.id, lambda old: old._replace(name=person.name))

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Keep a person out of every table while their data is deleted, and then drop them from memory."""
        async with self._tables.lock, AsyncExitStack() as stack:
            for runner in [each for each in self._tables.runners if each.table.names(user_id)]:
                await stack.enter_async_context(runner.reloading(self._tables.load))
            yield

    async def _change_person(self, table_id: str, user_id: int, change: Callable[[Person], Person]) -> None:
        await self._tables.runner(table_id).change(lambda table: seating.with_person(table, user_id, change))

    def _left(self, table: Table, user_id: int) -> Table:
        return seating.leave(table, user_id, self._context.computers.finish, self._context.clock.now())
