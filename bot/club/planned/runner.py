"""Running one planned table: its reminder, its opening, and its reserves."""

from collections.abc import Iterable

from bot.club import schedule
from bot.club.context import RETRY_SECONDS
from bot.club.lobby_list import invite_exactly
from bot.club.planned import steps
from bot.club.runner import Runner
from bot.club.schedule import Due
from bot.club_scene import LATE_SECONDS, PlanScene
from bot.policy import PLANNED, RESERVE_SECONDS
from bot.reasons import ClubReason, TableReason
from rules.errors import Refusal
from storage.club.models import Stage
from storage.database import Statement
from storage.models import Level
from storage.planned import plans
from storage.planned.models import OpenedTable, PlannedTable
from storage.tables.models import Motion


class PlanRunner(Runner[PlannedTable]):
    reason_once_over = ClubReason.PLAN_OVER

    @staticmethod
    def statements(before: PlannedTable | None, after: PlannedTable) -> Iterable[Statement]:
        return plans.statements(before, after)

    def _next_week(self, over: PlannedTable) -> PlannedTable | None:
        return steps.next_week(over)

    def _patience(self, now: float) -> float:
        is_waiting = self.stored.stage in (Stage.SIGN_UP, Stage.CHECK_IN)
        return schedule.patience(self.stored.starts_at, now) if is_waiting else 0

    async def _show(self) -> PlanScene:
        context, plan = self._context, self.stored
        table = await plans.table_of(context.database, plan)
        is_too_late = steps.is_too_late(plan, table, context.clock.now())
        context.front_end.show_plan(scene := PlanScene(plan, table, self._opening.trouble, is_too_late))
        return scene

    async def _tend(self) -> float | None:
        table = await self._advance()
        if self.stored.stage is Stage.PLAYING and not table:
            await self._show()  # first, so that its card is never posted below its table
            if await self._opening.attempt(self._open_table):
                self._opening.clear()
        wait = (
            await self._fill(table.id) if table and table.is_lobby and not self.stored.stage.is_over else None
        )
        plan, table, _trouble, is_too_late = await self._show()
        now = self._context.clock.now()
        if plan.stage.is_over:
            self._on_done(plan.id)
            return None
        if plan.stage is not Stage.PLAYING:
            return schedule.next_due(plan.stage, plan.starts_at) - now
        if table is None:
            return RETRY_SECONDS
        return min(
            filter(None, (wait, 0 if is_too_late else plan.starts_at + LATE_SECONDS - now)), default=None
        )

    async def _advance(self) -> OpenedTable | None:
        """Commit the step that is due, and return the table, if it has been opened."""
        context, gone = self._context, await self._former_members()
        async with self.lock:
            plan, now = self.stored, context.clock.now()
            table = await plans.table_of(context.database, plan)
            if not plan.stage.is_over:
                plan = steps.without_former_members(plan, gone, now)
            if not plan.stage.is_over:
                plan = steps.advanced(plan, table, now, has_given_up=self._opening.has_given_up)
            await self._commit(plan)
        return table

    async def _former_members(self) -> set[int]:
        """Before reminding or starting, find out who has left. Discord is slow, so the lock is not held."""
        context, plan = self._context, self.stored
        due = schedule.due(plan.stage, plan.starts_at, context.clock.now())
        if (plan.stage, due) not in ((Stage.SIGN_UP, Due.REMINDER), (Stage.CHECK_IN, Due.START)):
            return set()
        users = (each.id for each in (*plan.people, plan.proposer) if each)
        return await context.front_end.former_members(plan.place, users)

    async def _open_table(self) -> bool:
        context, host = self._context, self._context.host
        is_busy = host.tables.table_in(self.stored.place.channel_id) is not None
        place = await context.front_end.place_for_plan(self.stored, is_channel_busy=is_busy)
        async with self.lock:  # someone's data may have been deleted meanwhile
            plan = self.stored
            if not (place and plan.stage is Stage.PLAYING and plan.seated):
                return False
            try:
                await host.lobbies.open_hostless(place, plan.terms, plan.origin, plan.seated, Level.NORMAL)
            except Refusal as refusal:
                if refusal.reason is not TableReason.CHANNEL_BUSY:  # just now, so the next try takes a thread
                    raise
                return False
        return True

    async def _fill(self, table_id: str) -> float | None:
        """Give reserves the seats of the absent, and have the lobby ask whoever has a seat.

        Returns the seconds until those who have not answered count as absent.
        """
        host, clock = self._context.host, self._context.clock
        try:
            is_listening = await host.is_listening()
            async with self.lock:
                scene = host.tables.scene(table_id)
                if scene.hand or not is_listening:
                    return None
                ballot = scene.ballot(Motion.DEAL)
                wait = (scene.deadline or 0) - PLANNED.ready_seconds + RESERVE_SECONDS - clock.now()
                absent = ballot.noes
                if wait <= 0:  # the last to have taken a seat is the first to lose it
                    absent += (each.id for each in reversed(self.stored.seated) if each.id in ballot.missing)
                await self._commit(steps.with_reserves_for(self.stored, absent))
                await invite_exactly(host, table_id, self.stored.seated)
        except Refusal:  # it has just been dealt or closed, or could not be saved
            return RETRY_SECONDS
        return wait if wait > 0 else None
