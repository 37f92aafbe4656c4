"""The discord.py client: it joins the application to Discord, and routes each gateway event."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from bot.app import App
from bot.chat.avatars import Avatars
from bot.chat.delivery.cards import Cards
from bot.chat.delivery.club.calls import CallMessages
from bot.chat.delivery.club.front_end import QUEUE, ClubMessages
from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.rate_limit import GlobalRateLimiter
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.delivery.table.delivery import Delivery
from bot.chat.emojis import Emojis
from bot.chat.features import all_buttons, all_card_kinds, all_commands
from bot.chat.features.help.hello import has_just_joined, say_hello
from bot.chat.gateway.command_sync import prepare_commands, sync_commands
from bot.chat.gateway.connector import Connector
from bot.chat.gateway.discord_time import with_discord_time
from bot.chat.gateway.invite import invite_link
from bot.chat.gateway.request_timeout import with_timeout
from bot.chat.gateway.watch import GatewayWatch
from bot.chat.interactions import buttons
from bot.chat.interactions.middleware import report_error
from bot.chat.interactions.slow_jobs import SlowJobs
from bot.chat.interactions.throttle import KEYSTROKES_A_SECOND, UserThrottle
from bot.chat.owner import tell_owner
from bot.chat.services import ClientWithServices, Interaction, Services
from bot.chat.table_channels import forget_deleted_channels
from bot.chat.undocumented import with_uploads_in_one_piece
from bot.chat.visibility import DeletedThreads
from bot.club.calls import Calls
from bot.club.events.runners import Events
from bot.club.planned.runners import PlannedTables
from bot.club.queues import Queues
from bot.coach import Coach
from bot.daily.results import DailyResults
from bot.metrics import Metrics
from bot.present.i18n import current_language
from storage.models import Place
from storage.privacy import readers

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 3  # for sending what is still queued
_SYNC_SECONDS = 5  # tables in play wait no longer for commands to register, which can take hours


class Tree(app_commands.CommandTree[ClientWithServices]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await report_error(interaction, error)


class Paizhuo(ClientWithServices):
    """The bot. All shards are in this one process, because DMs arrive on shard 0 wherever their table is."""

    def __init__(self, app: App, *, may_fetch_avatars: bool = True) -> None:
        """Build every part. Nothing is sent or restored until `setup_hook`, which runs at login."""
        self.rate_limiter = GlobalRateLimiter(app.clock)
        trace = with_uploads_in_one_piece(self.rate_limiter.trace())
        super().__init__(
            # Neither is privileged. Messages arrive without their text, and are only counted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,  # until Discord has been asked
            http_trace=with_discord_time(with_timeout(trace), app.clock),
            connector=Connector(),
        )
        self._app = app
        self._emojis = Emojis(self, app.clock, app.database)
        self._gateway = GatewayWatch(self, app.host, app.clock)
        self._deleted_threads = DeletedThreads(self, app.database, app.clock)
        self._has_connected = False
        self._language = current_language()  # the operator's
        avatars = Avatars(app.clock, may_fetch=may_fetch_avatars)
        scheduler = Scheduler(app.clock, self.rate_limiter)
        context = DeliveryContext(self, app.clock, app.database, scheduler, self._emojis, avatars)
        self.reconciler = Reconciler(context)
        cards = Cards(self.reconciler)
        club_messages = ClubMessages(context, cards, app.journal)
        club = app.club_context(club_messages)
        self.services = Services(
            host=app.host,
            events=Events(club),
            queues=Queues(club),
            plans=PlannedTables(club),
            daily=app.daily,
            daily_results=DailyResults(app.database, app.journal, app.clock),
            database=app.database,
            journal=app.journal,
            clock=app.clock,
            maintenance=app.maintenance,
            delivery=Delivery(self.reconciler, app, self._gateway),
            cards=cards,
            avatars=avatars,
            emojis=self._emojis,
            throttle=UserThrottle(app.clock),
            autocomplete_throttle=UserThrottle(app.clock, KEYSTROKES_A_SECOND),
            slow_jobs=SlowJobs(app.clock),
            coach=Coach(),
        )
        Calls(club, self.services.queues, CallMessages(self.reconciler))  # the host and the queues wake it
        cards.register(QUEUE, partial(club_messages.restore_queue, self.services.queues))
        for kind in all_card_kinds():
            cards.register(kind.name, partial(kind.restore, self.services))
        self.tree = Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        for command in all_commands():
            self.tree.add_command(command)
        buttons.listen(self, all_buttons())
        app.alerts.attach(partial(tell_owner, context, self._language))

    def metrics(self) -> Metrics:
        app = self._app
        return Metrics(
            is_connected=self._gateway.is_connected,
            is_saving=app.database.is_in_place and not app.journal.is_failing,
            is_strained=app.clock.is_overloaded,
            tables=len(app.host.tables.places),
            waiting_messages=self.reconciler.backlog,
            saves=app.journal.saves,
            interactions=self.services.throttle.admitted,
            limited_requests=self.rate_limiter.requests,
        )

    async def setup_hook(self) -> None:
        app, delivery = self._app, self.services.delivery
        commands = await prepare_commands(self.tree)
        await self.reconciler.load()
        for kind in all_card_kinds():
            await self.reconciler.expect(kind.name, map(str, await kind.standing(self.services)))
        await app.start(delivery)
        await self.services.events.restore()
        await self.services.queues.restore()
        await self.services.plans.restore()
        syncing = app.clock.call_soon(partial(sync_commands, self, commands, app.database, app.clock))
        await asyncio.wait([syncing], timeout=_SYNC_SECONDS)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._gateway.shard_connected(shard_id, is_resumed=False)
        if not self._has_connected:
            self._has_connected = True
            self._app.clock.call_soon(self._emojis.sync)
            self.reconciler.restore()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._gateway.shard_connected(shard_id, is_resumed=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._gateway.shard_disconnected(shard_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d.", self.user, len(self.guilds))
        log.info("Invite link: %s", invite_link(self.application_id or 0))
        # A server in an outage is still listed, so one that is missing has removed the bot.
        self._close_tables(lambda place: not place.is_private and self.get_guild(place.guild_id) is None)
        self._app.maintenance.start(self._server_ids)
        self._app.clock.call_soon(self._deleted_threads.look)
        for guild in self.guilds:
            self._prune_channels(guild)
            if has_just_joined(guild, self._app.clock.now()):  # perhaps while it was not running
                self._app.clock.call_soon(partial(say_hello, self.services, guild, self._language))

    async def on_message(self, message: discord.Message) -> None:
        table_id = self._app.host.tables.table_in(message.channel.id)
        if table_id and message.author != self.user:
            self.services.delivery.note_chat(table_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._app.maintenance.wake()
        self._prune_channels(guild)
        await say_hello(self.services, guild, self._language)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._close_tables(lambda place: place.guild_id == guild.id)
        self._app.maintenance.wake()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._close_tables(lambda place: place.channel_id == channel.id)
        self._prune_channels(channel.guild)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        self._close_tables(lambda place: place.channel_id == deleted.thread_id)
        self._app.clock.call_soon(partial(readers.forget_thread, self._app.database, deleted.thread_id))

    async def close(self) -> None:
        await self.stop_hosting(_SHUTDOWN_SECONDS)
        await super().close()

    async def stop_hosting(self, seconds: float = 0) -> None:
        """Refuse new interactions, stop the clocks, and give work under way `seconds` to finish."""
        throttle = self.services.throttle
        throttle.close()
        self._gateway.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while throttle.in_progress or not self.reconciler.is_idle:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
        await self._app.clock.stop()

    def _server_ids(self) -> list[int] | None:
        """List the bot's servers, unless it may have missed an invitation."""
        return [guild.id for guild in self.guilds] if self._gateway.is_connected else None

    def _prune_channels(self, guild: discord.Guild) -> None:
        if not guild.unavailable:  # a server in an outage lists no channels
            self._app.clock.call_soon(partial(forget_deleted_channels, self._app, guild))

    def _close_tables(self, is_lost: Callable[[Place], bool]) -> None:
        self.services.events.cancel_where(is_lost)
        self.services.plans.cancel_where(is_lost)
        for table_id, place in self._app.host.tables.places.items():
            if is_lost(place):
                self._app.host.moderating.channel_lost(table_id)
