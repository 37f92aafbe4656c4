"""The daily deal: its posted card, and one new person after another who plays a day and shares it."""

import asyncio
from collections.abc import Mapping

from bot.games import GAMES
from tools.standin.buttons import ids_with
from tools.standin.daily import DailyPlayers
from tools.standin.households.household import ANSWER_SECONDS, Household
from tools.standin.process import Bot
from tools.standin.server import StandIn

_CARD = ":daily:about:"  # of a button that a shared score lacks


class Daily(Household):
    def __init__(self, discord: StandIn, bot: Bot, seed: int) -> None:
        super().__init__(discord, bot, seed)
        self._players = DailyPlayers(discord, seed, ANSWER_SECONDS / 3)
        self._players.guild, self._players.acknowledged = self._guild, self.party.acknowledged

    async def go_round(self) -> None:
        if not self.done["post the card"]:
            attempt = self._typing(self._manager, "admin daily")
            await self._insist("post the card", attempt, f"daily_posts WHERE {self._here}")
        await asyncio.gather(*map(self._play_and_share, GAMES))

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        attempts = f"daily_attempts JOIN daily_days ON daily_days.id = day_id WHERE {self._here}"
        shares = [each for each in self._posted(":daily:play:") if not ids_with(each, _CARD)]
        return {
            "daily attempts": (self._count(attempts), self.done["play a day"]),
            "shared scores": (len(shares), self.done["share a day"]),
            "daily cards": (len(self._posted(_CARD)), 1),
        }

    async def _play_and_share(self, game: str) -> None:
        user_id = self._guild.new_people(f" {len(self._guild.backend.users)}")[0]
        name = self._guild.backend.get_user(user_id).name
        self.doing = "play a day"
        results = await self._players.play_day(user_id, game, 0.02)
        self.done["play a day"] += 1

        def is_shared() -> bool:
            posts = self._posted(":daily:play:")
            return any(f"**{name}**" in str(each.embeds) and not ids_with(each, _CARD) for each in posts)

        sharing = ids_with(results, ":daily:day:")[0].replace(":day:", ":share:").partition("#")[0]
        await self._insist_until("share a day", self._typing(user_id, "daily", sharing, game=game), is_shared)
