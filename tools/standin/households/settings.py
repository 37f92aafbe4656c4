"""Preferences, a time zone, saved house rules, the daily deal's card, and bookmarks in the lessons."""

from collections.abc import Mapping
from itertools import cycle

from bot.lessons.courses import COURSES
from tools.standin.households.household import Household
from tools.standin.process import Bot
from tools.standin.server import StandIn

_CODE = "PZ-19Z7-2"
_ZONES = ("Asia/Shanghai", "America/Los_Angeles")
_GAME = "zhuoji"
_LESSONS = COURSES[_GAME].lessons


class Settings(Household):
    def __init__(self, discord: StandIn, bot: Bot, seed: int) -> None:
        super().__init__(discord, bot, seed)
        # The bot has only a few nonces for one card in one channel, and each is spent for some minutes.
        channels = [discord.backend.create_channel(self._guild.guild_id, "daily").id for _ in range(30)]
        self._channels = cycle(each for each in channels for _ in range(2))

    async def go_round(self) -> None:
        await self._choose_settings()
        await self._save_rules()
        await self._post_the_daily_card()
        await self._take_a_lesson()

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        taken = _LESSONS[: self.done["finish a lesson"]]
        finished = self._bot.sql(f"SELECT finished FROM bookmarks WHERE user_id = {self._third}")
        return {
            "time zone": (
                self._bot.sql(f"SELECT timezone FROM servers WHERE {self._here}"),
                [(_ZONES[(self.done["time zone"] - 1) % 2],)],
            ),
            "saved rules": (self._count(f"named_rules WHERE user_id = {self._second}"), 0),
            "finished lessons": (
                [set(keys.split()) for (keys,) in finished],
                [{each.key for each in taken}],
            ),
        }

    async def _choose_settings(self) -> None:
        is_on = self.done["setting"] % 2
        switch = f"pz:none:page:settings:auto_pass {'on' if is_on else 'off'}"
        off = f"preferences WHERE user_id = {self._last} AND chosen LIKE '%auto_pass%false%'"
        await self._insist("setting", self._typing(self._last, "settings", switch), off, count=1 - is_on)
        zone = _ZONES[self.done["time zone"] % 2]
        attempt = self._typing(self._manager, "admin defaults", timezone=zone)
        await self._insist("time zone", attempt, f"servers WHERE {self._here} AND timezone = '{zone}'")

    async def _save_rules(self) -> None:
        user_id = self._second
        saved = f"named_rules WHERE user_id = {user_id}"
        await self._insist(
            "save rules", self._typing(user_id, "houserules save", name="Home", code=_CODE), saved
        )
        attempt = self._typing(user_id, "houserules delete", "Delete", name="Home")
        await self._insist("delete rules", attempt, saved, count=0)

    async def _post_the_daily_card(self) -> None:
        self._guild.channel_id = next(self._channels)
        posts = f"daily_posts WHERE {self._here}"
        await self._insist("post the card", self._typing(self._manager, "admin daily"), posts)
        await self._wait_for("the daily card to come", lambda: self._kept(":daily:"))
        await self._insist("stop the card", self._typing(self._manager, "admin daily", post=False), posts, 0)
        await self._wait_for("the daily card to go", lambda: not self._posted(":daily:"))

    async def _take_a_lesson(self) -> None:
        """Turn to the second step of the next lesson, and then to its last."""
        lesson = _LESSONS[self.done["finish a lesson"] % len(_LESSONS)]
        bookmark = f"bookmarks WHERE user_id = {self._third} AND lesson = '{lesson.key}'"
        for what, at in (("bookmark", 1), ("finish a lesson", len(lesson.steps) - 1)):
            step = f"pz:none:learn:step:{_GAME}:{lesson.key}:{at}"
            await self._insist(
                what, self._typing(self._third, "learn", step, game=_GAME), f"{bookmark} AND step = {at}"
            )
