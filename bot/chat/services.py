"""What command and button handlers can reach through `interaction.client.services`."""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeAlias

import discord

from bot.chat.avatars import Avatars
from bot.chat.delivery.cards import Cards
from bot.chat.delivery.table.delivery import Delivery
from bot.chat.emojis import Emojis
from bot.chat.interactions.slow_jobs import SlowJobs
from bot.chat.interactions.throttle import UserThrottle
from bot.clock.clock import Clock
from bot.club.events.runners import Events
from bot.club.planned.runners import PlannedTables
from bot.club.queues import Queues
from bot.coach import Coach
from bot.daily.play import DailyPlay
from bot.daily.results import DailyResults
from bot.host.host import Host
from bot.upkeep.maintenance import Maintenance
from storage.database import Database
from storage.tables.journal import Journal


class Services(NamedTuple):
    host: Host
    events: Events
    queues: Queues
    plans: PlannedTables
    daily: DailyPlay
    daily_results: DailyResults
    database: Database
    journal: Journal
    clock: Clock
    maintenance: Maintenance
    delivery: Delivery
    cards: Cards
    throttle: UserThrottle
    autocomplete_throttle: UserThrottle
    avatars: Avatars
    emojis: Emojis
    slow_jobs: SlowJobs
    coach: Coach


class ClientWithServices(discord.AutoShardedClient):
    """The client as handlers see it. The real one imports the handlers, so they cannot import it."""

    services: Services


Interaction: TypeAlias = discord.Interaction[ClientWithServices]


class CardKind(NamedTuple):
    """Declares, in a feature's module, a kind of subject that has cards. See `bot.chat.delivery.cards`."""

    name: str  # which is stored
    restore: Callable[[Services, str], Awaitable[None]]
    # Lists the subjects that need a card now, since a crash can come between storing one and posting it.
    standing: Callable[[Services], Awaitable[Iterable[int]]]
