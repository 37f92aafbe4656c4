"""The planned tables that are not over, and every operation on them."""

from functools import partial

from bot.club.planned import steps
from bot.club.planned.runner import PlanRunner
from bot.club.runners import Runners
from bot.club_scene import MOST_OWN_PLANS, MOST_PLANS, PlanScene
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club.models import Stop
from storage.models import OriginKind, Person
from storage.planned import plans
from storage.planned.models import PlannedTable


class PlannedTables(Runners[PlannedTable]):
    kind = OriginKind.PLAN
    runner = PlanRunner

    def find(self, plan_id: str) -> PlannedTable:
        """Return a plan. Raises `Refusal` if it is over."""
        runner = self._runners.get(plan_id)
        if runner is None or runner.stored.stage.is_over:
            raise Refusal(ClubReason.PLAN_OVER)
        return runner.stored

    async def scene(self, plan_id: str) -> PlanScene:
        plan = self.find(plan_id)
        table = await plans.table_of(self._context.database, plan)
        return PlanScene(plan, table, is_too_late=steps.is_too_late(plan, table, self._context.clock.now()))

    async def join(self, guild_id: int, plan_id: str, person: Person) -> PlannedTable:
        if (await self.scene(plan_id)).is_too_late:
            raise Refusal(ClubReason.TOO_LATE_TO_SIT)
        return await self.change(guild_id, plan_id, partial(steps.joined, person=person))

    def require_room(self, guild_id: int, organiser_id: int) -> None:
        here = self.in_server(guild_id)
        if sum(each.is_proposed_by(organiser_id) for each in here) >= MOST_OWN_PLANS:
            raise Refusal(ClubReason.TOO_MANY_OWN_PLANS, most=MOST_OWN_PLANS)
        if len(here) >= MOST_PLANS:
            raise Refusal(ClubReason.TOO_MANY_PLANS, most=MOST_PLANS)

    async def _unfinished(self) -> list[str]:
        return await plans.unfinished(self._context.database)

    async def _load(self, its_id: str) -> PlannedTable | None:
        return await plans.load(self._context.database, its_id)

    def _without_channel(self, stored: PlannedTable, now: float) -> PlannedTable:
        return steps.cancelled(stored, now, Stop.CHANNEL_LOST)
