"""The bot: it joins the host, the database and delivery to a Discord connection."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import discord
from discord import app_commands

from bot.chat import clicks, replies
from bot.chat.application import invite_link
from bot.chat.commands import all_commands
from bot.chat.delivery import Delivery
from bot.chat.desk import Desk
from bot.chat.dispatch import Dispatcher
from bot.chat.door import Door
from bot.chat.emojis import Emojis
from bot.chat.gate import Gate
from bot.chat.hearing import Hearing
from bot.chat.housekeeper import Housekeeper
from bot.chat.registration import register
from bot.chat.vitals import Vitals
from bot.chat.wire import SEND_ERRORS, Interaction, Wire, describe
from bot.games import GAMES
from bot.host.clock import Clock
from bot.host.host import MOST_TABLES, Host, secret_seed
from rules.errors import Refusal
from storage import messages
from storage.database import Database
from storage.errors import StorageError
from storage.journal import Journal
from storage.rows import Place

log = logging.getLogger(__name__)

VENUE = "discord"

_LAST_WORDS_SECONDS = 3
_REGISTER_SECONDS = 5  # tables in play wait no longer: Discord may make it wait for hours
_REGISTER_AGAIN_SECONDS = 300


class Tree(app_commands.CommandTree["Paizhuo"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await replies.on_error(interaction, error)


class Paizhuo(discord.AutoShardedClient):
    """All shards are in this one process, because DMs arrive on shard 0 wherever their table is."""

    desk: Desk
    hearing: Hearing
    housekeeper: Housekeeper

    def __init__(
        self,
        database: Path,
        clock: Clock | None = None,
        new_seed: Callable[[], bytes] = secret_seed,
        most_tables: int = MOST_TABLES,
    ) -> None:
        gate = self._gate = Gate()
        super().__init__(
            # Neither is privileged. Messages arrive without their text, and are only counted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,  # until Discord has been asked
            http_trace=gate.trace(),
        )
        self.tree = Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        for command in all_commands():
            self.tree.add_command(command)
        self._path = database
        self._clock = clock or Clock()
        self._new_seed = new_seed
        self._most_tables = most_tables
        self._dispatcher = Dispatcher(self._clock, gate)
        self._database: Database | None = None
        self._emojis = Emojis()
        self._has_connected = False

    def vitals(self) -> Vitals:
        if not self._has_connected:
            return Vitals(False, True, False, 0, 0, 0, 0, self._gate.requests)
        return Vitals(
            is_connected=self.hearing.is_whole,
            is_saving=not self.desk.journal.is_failing,
            is_strained=self._clock.is_strained,
            tables=len(self.desk.host.places),
            waiting_messages=self._dispatcher.backlog,
            saves=self.desk.journal.saves,
            interactions=self.desk.door.visits,
            limited_requests=self._gate.requests,
        )

    async def setup_hook(self) -> None:
        database = self._database = await Database.open(self._path)
        wire = Wire(self, self._clock, database, self._dispatcher, lambda: self._emojis.icons)
        delivery = Delivery(wire, await messages.recall(database), self._evict)
        journal = Journal(database, VENUE)
        host = Host(
            GAMES,
            journal,
            self._clock,
            delivery.publish,
            self._new_seed,
            self._most_tables,
            delivery.was_prompted,
        )
        self.desk = Desk(host, delivery, database, journal, self._clock, Door(self._clock))
        self.hearing = Hearing(host, self._clock, lambda: self.shard_count)
        self.housekeeper = Housekeeper(
            database, journal, self._clock, lambda: [guild.id for guild in self.guilds]
        )
        await self.housekeeper.before_play()
        await host.restore()
        await asyncio.wait([self._clock.call_soon(self._register)], timeout=_REGISTER_SECONDS)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.hearing.gained(shard_id)
        if not self._has_connected:
            self._has_connected = True
            self._clock.call_soon(partial(self._emojis.provide, self))
            self._clock.call_soon(self._say_last_words)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.hearing.gained(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.hearing.lost(shard_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))
        log.info("Invite link: %s", invite_link(self.application_id or 0))
        # A server in an outage is still listed.
        self._evict_where(lambda place: not place.is_private and self.get_guild(place.guild_id) is None)
        self.housekeeper.wake()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await clicks.on_click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        table_id = self.desk.host.table_in(message.channel.id)
        if table_id and message.author != self.user:
            self.desk.delivery.feed(table_id).board.note_chat()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.housekeeper.wake()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._evict_where(lambda place: place.guild_id == guild.id)
        self.housekeeper.wake()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._evict_where(lambda place: place.channel_id == channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        self._evict_where(lambda place: place.channel_id == deleted.thread_id)

    async def close(self) -> None:
        await self.stop_hosting(_LAST_WORDS_SECONDS)
        await super().close()

    async def stop_hosting(self, patience: float = 0) -> None:
        """Take no more moves, and give what is under way this long to be told."""
        database, self._database = self._database, None
        if database and self._has_connected:
            self.hearing.end()
            self.desk.door.is_shut = True
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    while self.desk.door.inside or not self._dispatcher.is_idle:  # noqa: ASYNC110
                        await asyncio.sleep(0.05)
        await self._clock.stop()
        if database:
            await database.close()

    async def _register(self) -> None:
        try:
            await register(self.tree, self.desk.database)
        except (*SEND_ERRORS, StorageError) as error:
            log.warning("Commands are not registered yet: %s", describe(error))
            self._clock.call_later(_REGISTER_AGAIN_SECONDS, self._register)

    async def _say_last_words(self) -> None:
        """For tables that closed, or were set aside, without their players being told."""
        desk = self.desk
        for table_id in desk.delivery.unfinished:
            try:
                desk.delivery.publish(await desk.host.recall(table_id))
            except Refusal:
                await desk.delivery.apologise(table_id, await desk.journal.locale_of(table_id))

    def _evict_where(self, is_lost: Callable[[Place], bool]) -> None:
        for table_id, place in self.desk.host.places.items():
            if is_lost(place):
                self._evict(table_id)

    def _evict(self, table_id: str) -> None:
        async def evict() -> None:
            with suppress(Refusal):  # closed already, or not saved: then it plays on by DM
                await self.desk.host.evict(table_id)

        self._clock.call_soon(evict)
