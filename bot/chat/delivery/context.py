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
from storage.club.models import PostedCard
from storage.database import Database
from storage.messages import PostedNotice
from storage.models import PostedMessage


class DeliveryContext(NamedTuple):
    client: discord.Client
    clock: Clock
    database: Database
    scheduler: Scheduler
    emojis: Emojis
    avatars: Avatars
    earlier_notices: list[PostedNotice]  # from before this process

    def message(self, posted: PostedMessage | PostedNotice | PostedCard) -> discord.PartialMessage:
        """Return a handle that edits or deletes a stored message, without asking Discord for it."""
        return self.client.get_partial_messageable(posted.channel_id).get_partial_message(posted.message_id)

    async def post(
        self, channel_id: int, content: MessageContent, facts: object, ping: Sequence[int] = ()
    ) -> discord.Message:
        """Post a message that notifies nobody but `ping`, or get back the one just posted for these `facts`.

        They give its nonce. Discord drops a repeated one, so resending after a crash is harmless.
        """
        mentions = discord.AllowedMentions(users=list(map(discord.Object, ping)) or False)
        send = partial(self.client.get_partial_messageable(channel_id).send, allowed_mentions=mentions)
        nonce = hashlib.sha256(repr(facts).encode()).hexdigest()[:25]
        with unless_message_gone():  # as it is if the nonce's first message has been deleted
            return await send(nonce=nonce, **content.send_arguments())
        return await send(**content.send_arguments())
