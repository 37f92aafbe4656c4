"""The events that are not over, and every operation on them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from bot.club import course
from bot.club.context import ClubContext
from bot.club.event_runner import EventRunner
from bot.club.standings import scene_of
from bot.club_scene import MOST_EVENTS, EventScene
from bot.reasons import ClubReason, TableReason
from rules.errors import Refusal
from storage import members
from storage.club import events
from storage.club.models import Event, Stop
from storage.errors import StorageError
from storage.models import Origin, OriginKind, Person, Place


class Events:
    """A method that changes an event has committed when it returns, or raises `Refusal`."""

    def __init__(self, context: ClubContext) -> None:
        self._context = context
        self._runners: dict[str, EventRunner] = {}
        self._creating = asyncio.Lock()
        context.host.add_listener(self)

    async def restore(self) -> None:
        """Load the unfinished events. They wait for the host's clocks to start."""
        for event_id in await events.unfinished(self._context.database):
            if event := await events.load(self._context.database, event_id):
                self._add(event)

    # What the host calls: see `OriginListener`.

    def table_changed(self, origin: Origin) -> None:
        if runner := self._runner_of(origin):
            runner.job.wake()

    def seats_taken(self) -> None:
        """Do nothing, since an entrant may play elsewhere until their round."""

    def clocks_started(self) -> None:
        for runner in self._runners.values():
            runner.give_time_back()

    # What commands and buttons call.

    def in_server(self, guild_id: int) -> list[Event]:
        """Return a server's events that are not over, soonest first."""
        known = (runner.event for runner in self._runners.values())
        found = (each for each in known if each.place.guild_id == guild_id and not each.stage.is_over)
        return sorted(found, key=lambda event: event.starts_at)

    def has_entrant(self, origin: Origin | None, user_id: int) -> bool:
        """Return whether a table belongs to an event in which the user plays."""
        runner = self._runner_of(origin)
        return runner is not None and runner.event.entrant(user_id) is not None

    def require_room(self, guild_id: int) -> None:
        if len(self.in_server(guild_id)) >= MOST_EVENTS:
            raise Refusal(ClubReason.TOO_MANY_EVENTS, most=MOST_EVENTS)

    async def create(self, event: Event, organiser: Person) -> None:
        async with self._creating:
            if await events.load(self._context.database, event.id):  # a second press
                raise Refusal(TableReason.OLD_QUESTION)
            self.require_room(event.place.guild_id)
            await self._context.database.write(
                *events.statements(None, event), members.save_statement(event.place.guild_id, organiser)
            )
            self._start(event)

    async def change(self, guild_id: int, event_id: str, step: Callable[[Event], Event]) -> Event:
        runner = self._runners.get(event_id)
        if runner is None or runner.event.place.guild_id != guild_id:
            raise Refusal(ClubReason.EVENT_OVER)
        return await runner.change(step)

    async def scene(self, guild_id: int, event_id: str) -> EventScene:
        """Return any of a server's events, even one that is over."""
        event = await events.load(self._context.database, event_id)
        if event is None or event.place.guild_id != guild_id:
            raise Refusal(ClubReason.NO_EVENT)
        return scene_of(event, await events.progress(self._context.database, event))

    def cancel_where(self, is_lost: Callable[[Place], bool]) -> None:
        """Cancel the events whose channel or server has gone, in the background."""
        clock = self._context.clock

        async def cancel(runner: EventRunner) -> None:
            with suppress(Refusal, StorageError):  # over already, or it ends when it cannot open its tables
                await runner.change(partial(course.cancelled, now=clock.now(), why=Stop.CHANNEL_LOST))

        for runner in self._runners.values():
            if is_lost(runner.event.place):
                clock.call_soon(partial(cancel, runner))

    def scores_changed(self) -> None:
        """Bring the standings up to date after a void."""
        for runner in self._runners.values():
            runner.job.wake()

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Keep every event still while a person's data is deleted, and then load those that named them again.

        Which do is known only under their locks, since a change that names them may be on its way.
        """
        held = set[EventRunner]()
        async with self._creating, AsyncExitStack() as stack:
            # A weekly event may add its next week while we wait for it.
            while others := set(self._runners.values()) - held:
                for runner in others:
                    await stack.enter_async_context(runner.lock)
                held |= others
            yield
            for runner in held:
                if runner.event.entrant(user_id) or runner.event.organiser_id == user_id:
                    runner.event = await events.load(self._context.database, runner.event.id) or runner.event
                    runner.job.wake()

    def _runner_of(self, origin: Origin | None) -> EventRunner | None:
        return self._runners.get(origin.source) if origin and origin.kind is OriginKind.EVENT else None

    def _start(self, event: Event) -> None:
        self._add(event).job.wake()

    def _add(self, event: Event) -> EventRunner:
        runner = EventRunner(event, self._context, self._start, self._remove)
        self._runners[event.id] = runner
        return runner

    def _remove(self, event_id: str) -> bool:
        return self._runners.pop(event_id, None) is not None
