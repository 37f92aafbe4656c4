"""The client, clock, database and scheduler that the delivery classes share."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import discord

from bot.chat.avatars import Avatars
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.emojis import Emojis
from bot.chat.errors import unless_message_gone
from bot.chat.render import MessageContent
from bot.clock.clock import Clock
from storage.chat.messages import Posted
from storage.database import Database

_NONCES = 3  # for one message that is deleted and posted again, within the few minutes that each lasts


class DeliveryContext(NamedTuple):
    client: discord.Client
    clock: Clock
    database: Database
    scheduler: Scheduler
    emojis: Emojis
    avatars: Avatars

    def message(self, posted: Posted) -> discord.PartialMessage:
        """Return a handle that edits or deletes a stored message, without asking Discord for it."""
        return self.client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)

    async def post(
        self,
        channel_id: int,
        content: MessageContent,
        facts: object,
        ping: Sequence[int] = (),
        *,
        silent: bool = False,
    ) -> discord.Message:
        """Post a message that notifies nobody but `ping`.

        Its nonce is made from `facts`. For a few minutes, Discord answers a repeated nonce with the first
        message, so posting again after a crash or a lost answer makes no duplicate.
        """
        mentions = discord.AllowedMentions(users=list(map(discord.Object, ping)) or False)
        channel = self.client.get_partial_messageable(channel_id)
        send = partial(channel.send, allowed_mentions=mentions, silent=silent)
        for number in range(_NONCES):
            nonce = hashlib.sha256(repr((facts, number)).encode()).hexdigest()[:25]
            with unless_message_gone():  # as it is if the nonce's first message has been deleted
                return await send(nonce=nonce, **content.send_arguments())
        return await send(**content.send_arguments())
