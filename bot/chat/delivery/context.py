"""The client, clock, database and scheduler that the delivery classes share."""

import hashlib
from typing import NamedTuple

import discord

from bot.chat.avatars import Avatars
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.emojis import Emojis
from bot.host.clock import Clock
from storage.database import Database


class DeliveryContext(NamedTuple):
    client: discord.Client
    clock: Clock
    database: Database
    scheduler: Scheduler
    emojis: Emojis
    avatars: Avatars

    def channel(self, channel_id: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id)


def nonce(*facts: object) -> str:
    """Derive a message's nonce. Discord drops a repeated one, so resending after a crash is harmless."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:25]
