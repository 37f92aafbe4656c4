"""Running one event: its rounds, their tables and its messages."""

import asyncio
from collections.abc import Iterable
from functools import partial

from bot.club.context import RETRY_SECONDS
from bot.club.events import course, entries
from bot.club.events.standings import scene_of
from bot.club.lobby_list import invite_exactly, invited_to
from bot.club.runner import Runner
from bot.club_scene import LAST_HAND_SECONDS, EventScene
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club import events
from storage.club.models import Event, EventTable, Progress, Stage
from storage.database import Statement
from storage.models import Closing, Level


class EventRunner(Runner[Event]):
    reason_once_over = ClubReason.EVENT_OVER

    @staticmethod
    def statements(before: Event | None, after: Event) -> Iterable[Statement]:
        return events.statements(before, after)

    def _next_week(self, over: Event) -> Event | None:
        return course.next_week(over)

    def _patience(self, now: float) -> float:
        return course.patience(self.stored, now)

    def _committed(self, before: Event) -> None:
        if self.stored.round != before.round:
            self._opening.clear()
        for each in before.signed_up:
            if (entrant := self.stored.entrant(each.person.id)) and entrant.is_dropped:
                self._context.front_end.tell_dropped(self.stored, each.person.id)

    async def _tend(self) -> float | None:
        progress = await self._advance()
        is_settled = await self._open_tables(progress) & await self._tend_tables(progress)
        event, now = self.stored, self._context.clock.now()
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
        event = self.stored
        scene = scene_of(event, await events.progress(self._context.database, event))
        self._context.front_end.show_event(scene._replace(trouble=self._opening.trouble))
        return scene

    async def _advance(self) -> Progress:
        """Commit the step that is due, and return the progress that it was based on."""
        context, gone = self._context, await self._former_members()
        async with self.lock:
            event, progress = self.stored, await events.progress(context.database, self.stored)
            if not event.stage.is_over:
                now = context.clock.now()
                event = course.with_time_back(entries.checked_out(event, gone), self._clocks_started_at)
                step = partial(course.advanced, event, progress, now, context.dice)
                await self._commit(await asyncio.to_thread(step, has_given_up=self._opening.has_given_up))
        return progress

    async def _former_members(self) -> set[int]:
        """Before a draw, find out who has left the server. Discord is slow, so the lock is not held."""
        context, event = self._context, self.stored
        if not course.is_draw_due(event, await events.progress(context.database, event), context.clock.now()):
            return set()
        return await context.front_end.former_members(event.place, event.checked_in)

    async def _open_tables(self, progress: Progress) -> bool:
        """Open the round's tables that have not been. Return False if that has to be tried again."""
        if self.stored.stage is not Stage.PLAYING or self._opening.has_given_up:
            return True
        for number in range(1, len(self.stored.draws[-1]) + 1):
            is_open = (self.stored.round, number) in progress
            if not (is_open or await self._opening.attempt(partial(self._open_table, number))):
                return False
        self._opening.clear()
        return True

    async def _open_table(self, number: int) -> bool:
        place = await self._context.front_end.place_for_event(self.stored, number)
        async with self.lock:  # the event may have been cancelled meanwhile, or someone's data deleted
            event = self.stored
            if place and event.stage is Stage.PLAYING:
                people = [
                    each.person for each in event.entrants if each.person.id in event.draws[-1][number - 1]
                ]
                asked_by = {each.person.id: each.asked_by for each in event.entrants}
                await self._context.host.lobbies.open_hostless(
                    place, event.programme.terms, event.origin(number), people, Level.HARD, asked_by
                )
        return place is not None

    async def _tend_tables(self, progress: Progress) -> bool:
        """Make the open tables match the event and its time. Return False if that has to be tried again."""
        is_done = True
        for table in (each for each in progress.values() if not each.is_closed):
            try:
                await self._wind_down(table)
                if not table.hand and self.stored.stage is Stage.PLAYING:
                    await self._withdraw_dropouts(table.id)
            except Refusal:  # it has just closed, or could not be saved
                is_done = False
        return is_done

    async def _withdraw_dropouts(self, table_id: str) -> None:
        """Keep a lobby from waiting for anyone who has dropped out since the draw."""
        host = self._context.host
        staying = [each for each in invited_to(host, table_id) if each.id in self.stored.checked_in]
        dropped_by = {each.person.id: each.asked_by for each in self.stored.entrants if each.is_dropped}
        await invite_exactly(host, table_id, staying, dropped_by)

    async def _wind_down(self, table: EventTable) -> None:
        host, event = self._context.host, self.stored
        left = event.ends_at - self._context.clock.now()
        if event.stage.is_over and not table.hand:
            await host.moderating.close(table.id, Closing.CALLED_OFF)
        elif left <= 0 and not event.stage.is_over:
            await host.moderating.close(table.id, Closing.TIME_UP)
        elif left <= LAST_HAND_SECONDS and table.hands > max(1, table.hand):
            await host.moderating.make_last_hand(table.id)
