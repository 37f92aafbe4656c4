"""Running one event: each step is committed, and then its tables and messages are made to match it.

All that it does follows from what is stored, so after a crash it takes up wherever it was.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.clock.background_job import BackgroundJob
from bot.club import course, entries
from bot.club.context import RETRY_SECONDS, ClubContext
from bot.club.standings import scene_of
from bot.club_scene import GIVE_UP_SECONDS, LAST_HAND_SECONDS, EventScene
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club import events
from storage.club.models import Event, EventTable, Progress, Stage
from storage.models import Closing, Level
from storage.tables.models import invitations_of

_QUIET_SECONDS = 60  # of Discord's passing faults, before the organiser is told


class EventRunner:
    def __init__(
        self,
        event: Event,
        context: ClubContext,
        on_next_week: Callable[[Event], object],
        on_done: Callable[[str], bool],  # returns whether this is the first time
    ) -> None:
        self.event = event
        self.lock = asyncio.Lock()  # held for every change
        self.job = BackgroundJob(context.clock, f"event {event.id}", self._work, RETRY_SECONDS)
        self._context = context
        self._on_next_week = on_next_week
        self._on_done = on_done
        self._clocks_started_at = 0.0
        self._failing_since: float | None = None  # to open a table of this round
        self._trouble: Refusal | None = None

    async def change(self, step: Callable[[Event], Event]) -> Event:
        """Apply and commit a step that a person has asked for."""
        async with self.lock:
            if self.event.stage.is_over:
                raise Refusal(ClubReason.EVENT_OVER)
            before = self.event.signed_up
            await self._commit(step(self.event))
            for each in self.event.entrants:
                if each.is_dropped and any(each.person.id == other.person.id for other in before):
                    self._context.front_end.tell_dropped(self.event, each.person.id)
        self.job.wake()
        return self.event

    def give_time_back(self) -> None:
        self._clocks_started_at, self._failing_since = self._context.clock.now(), None
        self.job.wake()

    async def _commit(self, event: Event) -> None:
        if event == self.event:
            return
        following = course.next_week(event) if event.stage.is_over else None
        await self._context.database.write(
            *events.statements(self.event, event), *(events.statements(None, following) if following else ())
        )
        if event.round != self.event.round:
            self._failing_since = self._trouble = None
        self.event = event
        if following:
            self._on_next_week(following)

    async def _work(self) -> float | None:
        context = self._context
        if context.host.are_clocks_stopped:
            return None
        if patience := course.patience(self.event, context.clock.now()):
            if not await context.host.is_listening():
                return None
            if doubt := context.clock.doubt(patience):
                await self._show()
                return doubt
        progress = await self._advance()
        is_settled = await self._open_tables(progress) & await self._tend_tables(progress)
        event, now = self.event, context.clock.now()
        scene = await self._show()
        if event.stage.is_over:
            if is_settled and all(table.is_closed for table in scene.tables.values()):
                self._finish(scene)
            return None if is_settled else RETRY_SECONDS
        return course.next_due(event, now) - now if is_settled else RETRY_SECONDS

    def _finish(self, scene: EventScene) -> None:
        """Let an event go, once it is over and its last hand has been played out."""
        if self._on_done(scene.event.id):
            self._context.front_end.tell_last_tables(scene)

    async def _show(self) -> EventScene:
        event = self.event
        scene = scene_of(event, await events.progress(self._context.database, event))
        self._context.front_end.show_event(scene._replace(trouble=self._trouble))
        return scene

    async def _advance(self) -> Progress:
        """Commit the step that is due, and return the progress that it was based on."""
        context, gone = self._context, await self._former_members()
        async with self.lock:
            event, progress = self.event, await events.progress(context.database, self.event)
            if not event.stage.is_over:
                now = context.clock.now()
                event = course.with_time_back(entries.checked_out(event, gone), self._clocks_started_at)
                step = partial(course.advanced, event, progress, now, context.dice)
                await self._commit(await asyncio.to_thread(step, has_given_up=self._has_given_up()))
        return progress

    async def _former_members(self) -> set[int]:
        """Before a draw, find out who has left the server. Discord is slow, so the lock is not held."""
        context, event = self._context, self.event
        if not course.is_draw_due(event, await events.progress(context.database, event), context.clock.now()):
            return set()
        return await context.front_end.former_members(event.place, event.checked_in)

    def _has_given_up(self) -> bool:
        since = self._failing_since
        return since is not None and self._context.clock.monotonic() - since >= GIVE_UP_SECONDS

    async def _open_tables(self, progress: Progress) -> bool:
        """Open the round's tables that have not been. Return False if that has to be tried again."""
        if self.event.stage is not Stage.PLAYING or self._has_given_up():
            return True
        for number in range(1, len(self.event.draws[-1]) + 1):
            try:
                is_open = (self.event.round, number) in progress or await self._open_table(number)
            except Refusal as refusal:
                is_open, self._trouble = False, refusal
            if not is_open:
                now = self._context.clock.monotonic()
                self._failing_since = self._failing_since or now
                if not self._trouble and now - self._failing_since >= _QUIET_SECONDS:
                    self._trouble = Refusal(ClubReason.THREADS_DOWN)
                return False
        self._failing_since = self._trouble = None
        return True

    async def _open_table(self, number: int) -> bool:
        place = await self._context.front_end.place_for_event(self.event, number)
        async with self.lock:  # the event may have been cancelled meanwhile, or someone's data deleted
            event = self.event
            if place and event.stage is Stage.PLAYING:
                people = [
                    each.person for each in event.entrants if each.person.id in event.draws[-1][number - 1]
                ]
                asked_by = {each.person.id: each.asked_by for each in event.entrants}
                await self._context.host.lobbies.open_hostless(
                    place, event.plan.terms, event.origin(number), people, Level.HARD, asked_by
                )
        return place is not None

    async def _tend_tables(self, progress: Progress) -> bool:
        """Make the open tables match the event and its time. Return False if that has to be tried again."""
        is_done = True
        for table in (each for each in progress.values() if not each.is_closed):
            try:
                await self._wind_down(table)
                if not table.hand and self.event.stage is Stage.PLAYING:
                    await self._withdraw_dropouts(table.id)
            except Refusal:  # it has just closed, or could not be saved
                is_done = False
        return is_done

    async def _withdraw_dropouts(self, table_id: str) -> None:
        """Keep a lobby from waiting for anyone who has dropped out since the draw."""
        host = self._context.host
        for invitation in invitations_of(host.tables.scene(table_id).phase):
            if invitation.person.id not in self.event.checked_in:
                await host.lobbies.withdraw(table_id, invitation.person.id)

    async def _wind_down(self, table: EventTable) -> None:
        host, event = self._context.host, self.event
        left = event.ends_at - self._context.clock.now()
        if event.stage.is_over and not table.hand:
            await host.moderating.close(table.id, Closing.CALLED_OFF)
        elif left <= 0 and not event.stage.is_over:
            await host.moderating.close(table.id, Closing.TIME_UP)
        elif left <= LAST_HAND_SECONDS and table.hands > max(1, table.hand):
            await host.moderating.make_last_hand(table.id)
