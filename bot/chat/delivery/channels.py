"""The two places where a kept message can be posted: a server's channel, and a person's DM."""

from contextlib import suppress
from typing import NamedTuple, Self, TypeAlias

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.errors import Cause
from storage.chat import messages
from storage.errors import StorageError
from storage.models import Place


class ServerChannel(NamedTuple):
    guild_id: int
    channel_id: int

    @classmethod
    def at(cls, place: Place) -> Self:
        return cls(place.guild_id, place.channel_id)

    async def id(self) -> int:
        return self.channel_id

    def may_attach(self, client: discord.Client) -> bool:
        """Return whether the bot has Attach Files here. If that is not known, it may try."""
        channel = client.get_channel(self.channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
            return True
        if isinstance(channel, discord.Thread) and not channel.parent:  # whose permissions a thread has
            return True
        return channel.permissions_for(channel.guild.me).attach_files


class DirectChannel:
    def __init__(self, context: DeliveryContext, guild_id: int, user_id: int) -> None:
        """`guild_id` is the server that the messages are about, with whose data they are forgotten."""
        self.guild_id = guild_id
        self._context = context
        self._user_id = user_id
        self._id: int | None = None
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

    def reopen(self, cause: Cause) -> bool:
        """Drop the stored id, once, if a refusal may mean that it is from before a change of tokens."""
        if self._has_reopened or cause not in (Cause.CHANNEL_GONE, Cause.NO_ACCESS):
            return False
        self._has_reopened, self._id = True, None
        return True


Channel: TypeAlias = ServerChannel | DirectChannel
