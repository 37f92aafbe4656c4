"""Telling Discord of each committed change. Nothing here can hold up or alter a game."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat.drawing import Drawing
from bot.chat.lasting import Board
from bot.chat.live import LiveMessage
from bot.chat.player import PlayerFeed
from bot.chat.wire import SEND_ERRORS, Wire, describe, is_final, nonce
from bot.present.i18n import in_language
from bot.present.table.interruptions import set_aside
from bot.reasons import TableReason
from bot.scene import Update
from rules.errors import Refusal
from storage import messages
from storage.errors import StorageError
from storage.models import PostedMessage, Status

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 60


class Feed:
    """One table's messages."""

    def __init__(
        self, wire: Wire, update: Update, posted: dict[int, PostedMessage], on_homeless: Callable[[], None]
    ) -> None:
        self.board = Board(wire, update.public, posted.get(messages.BOARD), on_homeless)
        self.players: dict[int, PlayerFeed] = {}
        self._wire = wire
        self._posted = posted

    @property
    def messages(self) -> list[LiveMessage]:
        panels = (panel for player in self.players.values() for panel in (player.direct, player.ephemeral))
        return [self.board, *panels]

    def show(self, update: Update) -> None:
        if update.public.hand:
            for user_id, scene in update.private.items():
                if user_id not in self.players:
                    self.players[user_id] = PlayerFeed(self._wire, scene, user_id, self._posted.get(user_id))
                self.players[user_id].show(scene)
        if not update.public.place.is_private:
            self.board.show(update.public)


class Delivery:
    def __init__(
        self, wire: Wire, posted: dict[str, dict[int, PostedMessage]], on_homeless: Callable[[str], None]
    ) -> None:
        self._wire = wire
        self._unclaimed = posted
        self._on_homeless = on_homeless
        self._feeds: dict[str, Feed] = {}

    @property
    def unfinished(self) -> list[str]:
        """Tables with messages from before this process, of which it has not yet told."""
        return list(self._unclaimed)

    def feed(self, table_id: str) -> Feed:
        if table_id not in self._feeds:
            raise Refusal(TableReason.TABLE_CLOSED)
        return self._feeds[table_id]

    def was_prompted(self, table_id: str, user_id: int, by: float) -> bool:
        return self.feed(table_id).players[user_id].was_prompted(by)

    def publish(self, update: Update) -> None:
        table_id = update.public.table_id
        if table_id not in self._feeds:
            posted = self._unclaimed.pop(table_id, {})
            self._feeds[table_id] = Feed(self._wire, update, posted, partial(self._on_homeless, table_id))
        feed = self._feeds[table_id]
        feed.show(update)
        if update.public.status is Status.CLOSED:

            def retire() -> None:
                self._wire.clock.call_soon(partial(self._retire, table_id))

            for message in feed.messages:
                message.on_settled = retire
            retire()

    async def apologise(self, table_id: str, locale: str) -> None:
        """Tell a table that has been set aside, wherever it has a message."""
        with in_language(locale):
            embeds = Drawing(set_aside()).embeds()
        untold = self._unclaimed[table_id]
        for user_id, posted in list(untold.items()):
            try:
                channel = self._wire.channel(posted.channel_id)
                await channel.send(embeds=embeds, nonce=nonce(table_id, user_id, "set aside"))
            except SEND_ERRORS as error:
                log.warning("table %s: notice not sent: %s", table_id, describe(error))
                if not is_final(error):
                    self._wire.clock.call_later(_AGAIN_SECONDS, partial(self.apologise, table_id, locale))
                    return
            del untold[user_id]
        del self._unclaimed[table_id]
        await self._forget(table_id)

    async def _retire(self, table_id: str) -> None:
        feed = self._feeds.get(table_id)
        if feed and all(message.is_settled for message in feed.messages):
            del self._feeds[table_id]
            await self._forget(table_id)

    async def _forget(self, table_id: str) -> None:
        with suppress(StorageError):  # at worst, a restart says the last word again
            await messages.forget(self._wire.database, table_id)
