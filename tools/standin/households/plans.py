"""Planned tables: one that is called off, and a weekly one that opens, calls a reserve and is played."""

import time
from collections.abc import Mapping

from simcord.backend.models import Message

from tools.standin.households.household import ANSWER_SECONDS, Attempt, Household


class Plans(Household):
    """The manager proposes tables for two, so the third to come is a reserve."""

    async def go_round(self) -> None:
        if not self.done["own time zone"]:  # which a weekly table keeps to
            attempt = self._typing(self._manager, "settings", "pz:none:page:zone:0 Asia/Shanghai")
            chosen = f"preferences WHERE user_id = {self._manager} AND chosen LIKE '%Shanghai%'"
            await self._insist("own time zone", attempt, chosen)
        plan_id = await self._plan(is_weekly=False)
        attempt = self._pressing(self._second, f"leave:{plan_id}")
        await self._insist("give up a seat", attempt, _place(plan_id, self._second), count=0)
        await self._call_off(plan_id)
        plan_id = await self._plan(is_weekly=True)
        await self._bring_forward(plan_id)
        await self._play(plan_id)
        ((next_week,),) = self._bot.sql(f"SELECT id FROM {self._live} LIMIT 1")
        await self._call_off(next_week)

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        played, proposed = self.done["play a plan"], self.done["plan"]
        stages = self._bot.sql(
            f"SELECT stage, count(*) FROM planned_tables WHERE {self._here} GROUP BY stage"
        )
        # Every plan ends with the proposer and the reserve: as its players, next week's, or those who stayed.
        people = self._bot.sql(
            f"SELECT user_id, count(*) FROM attendees JOIN planned_tables ON id = plan_id WHERE {self._here}"
            " GROUP BY user_id"
        )
        return {
            "plans": (dict(stages), {"finished": played, "cancelled": self.done["call off"]}),
            "plans' people": (dict(people), dict.fromkeys((self._manager, self._third), proposed + played)),
            "plans' tables": (self._count(f"tables WHERE {self._here}"), played),
            "plans' cards that still offer a seat": (len(self._posted(":plan:join:")), 0),
        }

    @property
    def _live(self) -> str:
        return f"planned_tables WHERE {self._here} AND stage NOT IN ('finished', 'cancelled')"

    async def _plan(self, *, is_weekly: bool) -> str:
        attempt = self._typing(
            self._manager,
            "table plan",
            "Plan it",
            game="zhuoji",
            room="two",
            start="in 2 hours",
            weekly=is_weekly,
            hands=1,
            pace="fast",
        )
        await self._insist("plan", attempt, self._live)
        ((plan_id,),) = self._bot.sql(f"SELECT id FROM {self._live}")
        await self._wait_for("a plan's card", lambda: self._kept(f":plan:join:{plan_id}"))
        for what, user_id in (("take a seat", self._second), ("be a reserve", self._third)):
            await self._insist(what, self._pressing(user_id, f"join:{plan_id}"), _place(plan_id, user_id))
        return str(plan_id)

    async def _call_off(self, plan_id: str) -> None:
        await self._insist("call off", self._pressing(self._manager, f"over:{plan_id}"), self._live, count=0)

    async def _bring_forward(self, plan_id: str) -> None:
        async def move() -> Message:
            start = time.time() + ANSWER_SECONDS + 1
            return await self._pressing(self._manager, f"moved:{plan_id} {start:.0f}")()

        await self._insist("move a plan", move, f"{self._live} AND changed_by")

    async def _play(self, plan_id: str) -> None:
        table = f"tables WHERE owner = 'plan' AND owner_key = '{plan_id}'"
        await self._wait_for("a planned table to open", lambda: self._count(table))
        ((table_id,),) = self._bot.sql(f"SELECT id FROM {table}")
        attempt = self._answering(self._second, f"pz:{table_id}:decline")
        at_it = f"WHERE table_id = '{table_id}' AND user_id ="
        has_declined = (  # the vote goes when the reserve is asked
            f"(SELECT 1 FROM votes {at_it} {self._second}"
            f" UNION SELECT 1 FROM invitations {at_it} {self._third})"
        )
        await self._insist("leave a seat to a reserve", attempt, has_declined)
        for user_id in (self._third, self._manager):
            attempt = self._answering(user_id, f"pz:{table_id}:accept")
            await self._insist("ready", attempt, f"seats {at_it} {user_id}")
        await self._play_until(f"planned_tables WHERE id = '{plan_id}' AND stage = 'finished'")
        self.done["play a plan"] += 1

    def _pressing(self, user_id: int, spelled: str) -> Attempt:
        return self._typing(user_id, "table plans", f"pz:none:plan:{spelled}")


def _place(plan_id: str, user_id: int) -> str:
    return f"attendees WHERE plan_id = '{plan_id}' AND user_id = {user_id}"
