"""Practice, a match that is adjourned and joined late, a void, a season, and deleting one's data."""

from collections.abc import Mapping

from simcord.backend.models import Message

from tools.standin.households.household import Household
from tools.standin.process import until


class Matches(Household):
    async def go_round(self) -> None:
        await self._practise()
        await self._play_a_match()
        await self._correct_the_scores()
        await self._delete_data()

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        stored = {
            "void": "(SELECT DISTINCT hand_id, guild_id FROM ledger WHERE sign = -1) WHERE",
            "season": "seasons WHERE",
            "rematch": "tables WHERE rematch_of IS NOT NULL AND",
            "delete": "members WHERE user_id < 0 AND",
        }
        return {what: (self._count(f"{rows} {self._here}"), self.done[what]) for what, rows in stored.items()}

    async def _practise(self) -> None:
        playing = f"tables WHERE channel_id = {self._second} AND status != 'closed'"
        await self._insist("practice", self._typing(self._second, "practice", game="zhuoji"), playing)
        await self._insist("quit", self._typing(self._second, "table leave"), playing, count=0)

    async def _play_a_match(self) -> None:
        """Play three hands, with an adjournment and a latecomer, and then ask for a rematch."""
        host, open_table = self._manager, f"tables WHERE {self._here} AND status != 'closed'"
        attempt = self._typing(host, "table open", game="jiaoer", hands=3, pace="fast")
        await self._insist("open", attempt, open_table)
        ((table_id,),) = self._bot.sql(f"SELECT id FROM {open_table}")
        table, seats = f"tables WHERE id = '{table_id}' AND", f"seats WHERE table_id = '{table_id}'"
        for user_id in (self._second, self._third):
            await self._insist(
                "join", self._typing(user_id, "table join"), f"{seats} AND user_id = {user_id}"
            )
        await self._insist("computer", self._typing(host, "table addbot"), seats, count=4)
        await self._insist("latecomers", self._typing(host, "table latecomers"), f"{table} allows_latecomers")
        votes = f"votes WHERE table_id = '{table_id}'"
        await self._insist("start", self._typing(host, "table start"), f"{table} status = 'playing'")
        for user_id in self._guild.people[:3]:
            agreed = f"{votes} AND user_id = {user_id} AND motion = 'adjourn'"
            await self._insist("adjourn", self._typing(user_id, "table adjourn"), agreed)
        await self._play_until(f"{table} status = 'adjourned'")
        for user_id in self._guild.people[:3]:
            is_on = f"EXISTS (SELECT 1 FROM {table} status = 'playing')"
            back = (
                f"{seats} AND user_id = {user_id} AND ({is_on} OR user_id IN (SELECT user_id FROM {votes}))"
            )
            await self._insist("take up", self._typing(user_id, "table list", "Take up"), back)
        late = "(SELECT user_id, table_id FROM latecomers UNION SELECT user_id, table_id FROM seats)"
        waiting = f"{late} WHERE table_id = '{table_id}' AND user_id = {self._last}"
        await self._insist("come late", self._typing(self._last, "table join"), waiting)
        await self._play_until(f"{table} status = 'closed'")
        await self._insist("rematch", lambda: self._press_board(f"pz:{table_id}:rematch"), open_table)
        await self._insist("end", self._typing(host, "table end"), open_table, count=0)

    async def _correct_the_scores(self) -> None:
        ((hand_id, name),) = self._bot.sql(
            "SELECT hands.id, table_id || '-' || number FROM hands JOIN ledger ON hand_id = hands.id"
            f" WHERE {self._here} AND ranked ORDER BY hands.id DESC LIMIT 1"
        )
        attempt = self._typing(self._manager, "admin void", "Void it", hand=name, reason="a mistake")
        await self._insist("void", attempt, f"voids WHERE hand_id = {hand_id}")
        season = self.done["season"] + 1
        attempt = self._typing(self._manager, "admin season", f"Close season {season}")
        await self._insist("season", attempt, f"seasons WHERE {self._here} AND number = {season}")

    async def _delete_data(self) -> None:
        attempt = self._typing(self._third, "mydata delete", "Delete my data")
        await self._insist(
            "delete", attempt, f"members WHERE user_id = {self._third} AND name != ''", count=0
        )

    async def _press_board(self, custom_id: str) -> Message:
        """Press a button of the board and return the reply. An edit is no answer: play edits it too."""
        board = self._guild.screens()[-1]
        record = self._guild.press(self._manager, board, custom_id)
        await until(lambda: record.message_id not in (None, board.id))
        return await self._guild.answer(record)
