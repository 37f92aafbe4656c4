"""Telling Discord of each committed change. Nothing here can hold up or alter a game."""

from functools import partial

from bot.chat.lasting import Board
from bot.chat.live import LiveMessage
from bot.chat.player import PlayerFeed
from bot.chat.wire import Wire
from bot.reasons import TableReason
from bot.scene import Update
from rules.errors import Refusal
from storage import messages
from storage.rows import Posted, Status

_LOOK_AGAIN_SECONDS = 60


class Feed:
    """One table's messages."""

    def __init__(self, wire: Wire, update: Update, posted: dict[int, Posted]) -> None:
        self.board = Board(wire, update.public, posted.get(messages.BOARD))
        self.players: dict[int, PlayerFeed] = {}
        self._wire = wire
        self._posted = posted

    def show(self, update: Update) -> None:
        if update.public.hand:
            for user_id, scene in update.private.items():
                if user_id not in self.players:
                    self.players[user_id] = PlayerFeed(self._wire, scene, user_id, self._posted.get(user_id))
                self.players[user_id].show(scene)
        if not update.public.place.is_private:
            self.board.show(update.public)

    async def settled(self) -> bool:
        live: list[LiveMessage] = [self.board, *(player.direct for player in self.players.values())]
        return all([await message.settled() for message in live])


class Delivery:
    def __init__(self, wire: Wire, posted: dict[str, dict[int, Posted]]) -> None:
        self._wire = wire
        self._unclaimed = posted
        self._feeds: dict[str, Feed] = {}

    @property
    def unfinished(self) -> list[str]:
        """Tables with messages from before this process, of which it has not yet told."""
        return list(self._unclaimed)

    def feed(self, table_id: str) -> Feed:
        if table_id not in self._feeds:
            raise Refusal(TableReason.TABLE_CLOSED)
        return self._feeds[table_id]

    def publish(self, update: Update) -> None:
        table_id = update.public.table_id
        if table_id not in self._feeds:
            self._feeds[table_id] = Feed(self._wire, update, self._unclaimed.pop(table_id, {}))
        self._feeds[table_id].show(update)
        if update.public.status is Status.CLOSED:
            self._wire.clock.call_soon(partial(self._retire, table_id))

    async def _retire(self, table_id: str) -> None:
        if await self._feeds[table_id].settled():
            await messages.forget(self._wire.database, table_id)
            del self._feeds[table_id]
        else:
            self._wire.clock.call_later(_LOOK_AGAIN_SECONDS, partial(self._retire, table_id))
