"""Holds the runners of every event, or of every planned table, until each is over."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Generic

from bot.club.context import ClubContext
from bot.club.runner import Runner, S
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import members
from storage.errors import StorageError
from storage.models import Origin, OriginKind, Person, Place


class Runners(ABC, Generic[S]):
    """A method that changes something has committed when it returns, or raises `Refusal`."""

    kind: OriginKind  # of their tables
    runner: type[Runner[S]]

    def __init__(self, context: ClubContext) -> None:
        self._context = context
        self._runners: dict[str, Runner[S]] = {}
        self._creating = asyncio.Lock()
        context.host.add_listener(self)

    async def restore(self) -> None:
        """Load those that are unfinished. They wait for the host's clocks to start."""
        for each in await self._unfinished():
            if stored := await self._load(each):
                self._add(stored)

    # What the host calls: see `OriginListener`.

    def table_changed(self, origin: Origin) -> None:
        if runner := self._runner_of(origin):
            runner.job.wake()

    def seats_taken(self) -> None:
        """Do nothing, since people may play elsewhere until their table opens."""

    def clocks_started(self) -> None:
        for runner in self._runners.values():
            runner.give_time_back()

    # What commands and buttons call.

    def in_server(self, guild_id: int) -> list[S]:
        """Return those of a server that are not over, soonest first."""
        known = (runner.stored for runner in self._runners.values())
        found = (each for each in known if each.place.guild_id == guild_id and not each.stage.is_over)
        return sorted(found, key=lambda each: each.starts_at)

    async def create(self, new: S, organiser: Person) -> None:
        async with self._creating:
            if await self._load(new.id):  # a second press
                raise Refusal(TableReason.OLD_QUESTION)
            self.require_room(new.place.guild_id, organiser.id)
            await self._context.database.write(
                *self.runner.statements(None, new), members.save_statement(new.place.guild_id, organiser)
            )
            self._start(new)

    async def change(self, guild_id: int, its_id: str, step: Callable[[S], S]) -> S:
        runner = self._runners.get(its_id)
        if runner is None or runner.stored.place.guild_id != guild_id:
            raise Refusal(self.runner.reason_once_over)
        return await runner.change(step)

    def cancel_where(self, is_lost: Callable[[Place], bool]) -> None:
        """Cancel those whose channel or server has gone, in the background."""
        clock = self._context.clock

        async def cancel(runner: Runner[S]) -> None:
            with suppress(Refusal, StorageError):  # over already, or it ends when it cannot open its tables
                await runner.change(partial(self._without_channel, now=clock.now()))

        for runner in self._runners.values():
            if is_lost(runner.stored.place):
                clock.call_soon(partial(cancel, runner))

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Hold every runner's lock while a person's data is deleted, and then reload those that named them.

        All are locked, since a change that names the person may be on its way to any of them.
        """
        held = set[Runner[S]]()
        async with self._creating, AsyncExitStack() as stack:
            # A weekly one may add its next week while we wait for it.
            while others := set(self._runners.values()) - held:
                for runner in others:
                    await stack.enter_async_context(runner.lock)
                held |= others
            yield
            for runner in held:
                if runner.stored.names(user_id):
                    runner.stored = await self._load(runner.stored.id) or runner.stored
                    runner.job.wake()

    @abstractmethod
    def require_room(self, guild_id: int, organiser_id: int) -> None:
        """Raise `Refusal` unless this person may add one more to the server."""

    @abstractmethod
    async def _unfinished(self) -> list[str]: ...

    @abstractmethod
    async def _load(self, its_id: str) -> S | None: ...

    @abstractmethod
    def _without_channel(self, stored: S, now: float) -> S: ...

    def _runner_of(self, origin: Origin | None) -> Runner[S] | None:
        return self._runners.get(origin.source) if origin and origin.kind is self.kind else None

    def _start(self, new: S) -> None:
        self._add(new).job.wake()

    def _add(self, stored: S) -> Runner[S]:
        runner = self._runners[stored.id] = self.runner(stored, self._context, self._start, self._remove)
        return runner

    def _remove(self, its_id: str) -> bool:
        return self._runners.pop(its_id, None) is not None
