"""What command and button handlers can reach through `interaction.client.services`."""

from typing import NamedTuple, TypeAlias

import discord

from bot.chat.avatars import Avatars
from bot.chat.delivery.delivery import Delivery
from bot.chat.interactions.throttle import UserThrottle
from bot.host.clock import Clock
from bot.host.host import Host
from bot.maintenance import Maintenance
from storage.database import Database
from storage.journal import Journal


class Services(NamedTuple):
    host: Host
    database: Database
    journal: Journal
    clock: Clock
    maintenance: Maintenance
    delivery: Delivery
    throttle: UserThrottle
    avatars: Avatars


class ClientWithServices(discord.AutoShardedClient):
    """The client as handlers see it. The real one imports the handlers, so they cannot import it."""

    services: Services


Interaction: TypeAlias = discord.Interaction[ClientWithServices]
