"""Queues, invitations, and calls to those who have said that they are free."""

from collections.abc import Mapping

from simcord.backend.models import Message

from tools.standin.households.household import Household


class Invitations(Household):
    async def go_round(self) -> None:
        await self._queue()
        await self._invite_and_call()

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        return {
            "lobbies": (self._count(f"tables WHERE {self._here}"), self.done["open a lobby"]),
            "people left waiting": (self._count(f"queued WHERE {self._here}"), 0),
            "invitations and calls left standing": (len(self._posted(":accept")), 0),
        }

    async def _queue(self) -> None:
        queued = f"queued WHERE user_id = {self._third}"
        await self._insist("queue", self._typing(self._third, "queue join", game="zhuoji"), queued)
        await self._insist("leave a queue", self._typing(self._third, "queue leave"), queued, count=0)

    async def _invite_and_call(self) -> None:
        """Open a lobby, invite someone who says no and then comes, and have the last seat called for."""
        host, asked, free = self._manager, self._second, self._last
        attempt = self._typing(free, "queue join", "Call me: 1 h", game="zhuoji", room="two")
        await self._insist("on call", attempt, f"queued WHERE user_id = {free} AND is_on_call")
        lobby = f"tables WHERE {self._here} AND status = 'lobby'"
        await self._insist(
            "open a lobby", self._typing(host, "table open", game="zhuoji", room="three"), lobby
        )
        ((table_id,),) = self._bot.sql(f"SELECT id FROM {lobby}")
        at_it = f"WHERE table_id = '{table_id}' AND user_id ="

        async def pick() -> Message:
            board = await self._guild.slash(host, "table show")
            return await self._guild.answer(self._guild.pick(host, board, f"pz:{table_id}:invite", asked))

        await self._insist("invite", pick, f"invitations {at_it} {asked}")
        await self._insist(
            "decline", self._answering(asked, f"pz:{table_id}:decline"), f"votes {at_it} {asked}"
        )
        await self._insist("come after all", self._typing(asked, "table join"), f"seats {at_it} {asked}")
        await self._insist(
            "answer a call", self._answering(free, f"pz:{table_id}:accept"), f"seats {at_it} {free}"
        )
        for user_id in (free, asked, host):
            await self._insist(
                "leave a lobby", self._typing(user_id, "table leave"), f"seats {at_it} {user_id}", count=0
            )
