"""The Discord connection, and where each of its events goes."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import discord
from discord import app_commands

from bot.chat import clicks, replies
from bot.chat.application import invite_link
from bot.chat.commands import all_commands
from bot.chat.desk import Desk
from bot.chat.gate import Gate
from bot.chat.hosting import Hosting, Setup
from bot.chat.registration import register
from bot.chat.vitals import Vitals
from bot.chat.wire import Interaction
from bot.host.clock import Clock
from bot.host.host import MOST_TABLES, secret_seed

log = logging.getLogger(__name__)

_LAST_WORDS_SECONDS = 3
_REGISTER_SECONDS = 5  # tables in play wait no longer: Discord may make it wait for hours


class Tree(app_commands.CommandTree["Paizhuo"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await replies.on_error(interaction, error)


class Paizhuo(discord.AutoShardedClient):
    """All shards are in this one process, because DMs arrive on shard 0 wherever their table is."""

    hosting: Hosting  # once logged in

    def __init__(
        self,
        database: Path,
        clock: Clock | None = None,
        new_seed: Callable[[], bytes] = secret_seed,
        most_tables: int = MOST_TABLES,
    ) -> None:
        self._setup = Setup(database, clock or Clock(), Gate(), new_seed, most_tables)
        super().__init__(
            # Neither is privileged. Messages arrive without their text, and are only counted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,  # until Discord has been asked
            http_trace=self._setup.gate.trace(),
        )
        self.tree = Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        for command in all_commands():
            self.tree.add_command(command)

    @property
    def desk(self) -> Desk:
        return self.hosting.desk

    def vitals(self) -> Vitals:
        return self.hosting.vitals() if hasattr(self, "hosting") else Vitals()

    async def setup_hook(self) -> None:
        self.hosting = await Hosting.open(self, self._setup)
        clock = self._setup.clock
        registering = clock.call_soon(partial(register, self.tree, self.desk.database, clock))
        await asyncio.wait([registering], timeout=_REGISTER_SECONDS)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.hosting.connected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.hosting.connected(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.hosting.hearing.lost(shard_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d.", self.user, len(self.guilds))
        log.info("Invite link: %s", invite_link(self.application_id or 0))
        # A server in an outage is still listed.
        self.hosting.evict_where(
            lambda place: not place.is_private and self.get_guild(place.guild_id) is None
        )
        self.desk.housekeeper.wake()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await clicks.on_click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        table_id = self.desk.host.table_in(message.channel.id)
        if table_id and message.author != self.user:
            self.desk.delivery.feed(table_id).board.note_chat()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.desk.housekeeper.wake()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.hosting.evict_where(lambda place: place.guild_id == guild.id)
        self.desk.housekeeper.wake()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.hosting.evict_where(lambda place: place.channel_id == channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        self.hosting.evict_where(lambda place: place.channel_id == deleted.thread_id)

    async def close(self) -> None:
        await self.stop_hosting(_LAST_WORDS_SECONDS)
        await super().close()

    async def stop_hosting(self, patience: float = 0) -> None:
        if hasattr(self, "hosting"):
            await self.hosting.stop(patience)
