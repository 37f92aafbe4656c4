"""The two places where live messages are posted: a table's channel, and a player's DM."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.persistent_message import PersistentMessage
from bot.chat.errors import Cause
from bot.scene import Scene
from storage import messages
from storage.errors import StorageError
from storage.models import PostedMessage


class BoardChannel:
    def __init__(
        self,
        context: DeliveryContext,
        scene: Scene,
        posted: PostedMessage | None,
        on_lost: Callable[[], None],
    ) -> None:
        self.message = PersistentMessage(context, scene.table_id, messages.BOARD, posted)
        self._client = context.client
        self._id = scene.place.channel_id
        self._on_lost = on_lost

    async def id(self) -> int:
        return self._id

    def may_attach(self) -> bool:
        channel = self._client.get_channel(self._id)
        has_permissions = channel.parent if isinstance(channel, discord.Thread) else channel
        if (
            isinstance(channel, discord.abc.GuildChannel | discord.Thread)
            and has_permissions
            and channel.guild.me
        ):
            return channel.permissions_for(channel.guild.me).attach_files
        return True

    def handle_refusal(self, cause: Cause) -> bool:
        if cause is Cause.CHANNEL_GONE:
            self._on_lost()
        return False


class DirectChannel:
    def __init__(
        self,
        context: DeliveryContext,
        table_id: str,
        user_id: int,
        posted: PostedMessage | None,
        on_refused: Callable[[Cause], None],
    ) -> None:
        self.message = PersistentMessage(context, table_id, user_id, posted)
        self._context = context
        self._user_id = user_id
        self._id = posted.channel_id if posted else None
        self._on_refused = on_refused
        self._has_reopened = False

    async def id(self) -> int:
        """Return the DM's id. It is stored, since opening a DM costs a request."""
        database = self._context.database
        if self._id is None and not self._has_reopened:
            with suppress(StorageError):
                self._id = await messages.direct_channel(database, self._user_id)
        if self._id is None:
            self._id = (await self._context.client.create_dm(discord.Object(self._user_id))).id
            with suppress(StorageError):
                await messages.remember_direct_channel(database, self._user_id, self._id)
        return self._id

    def may_attach(self) -> bool:
        return True

    def handle_refusal(self, cause: Cause) -> bool:
        # The stored id may be another application's DM, if the operator has changed tokens.
        if cause in (Cause.CHANNEL_GONE, Cause.NO_ACCESS) and not self._has_reopened:
            self._has_reopened, self._id = True, None
            self.message.forget()
            return True
        self._on_refused(cause)
        return False
