"""The bot: it joins the host, the database and delivery to a Discord connection."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import discord
from discord import app_commands

from bot.chat import clicks, replies
from bot.chat.commands import all_commands
from bot.chat.commands.words import Translator
from bot.chat.delivery import Delivery
from bot.chat.desk import Desk
from bot.chat.emojis import Emojis
from bot.chat.wire import Interaction, Wire
from bot.games import GAMES
from bot.host.clock import Clock
from bot.host.host import Host, secret_seed
from rules.errors import Refusal
from storage import messages
from storage.database import Database
from storage.journal import Journal

log = logging.getLogger(__name__)

VENUE = "discord"
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class Tree(app_commands.CommandTree["Paizhuo"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await replies.on_error(interaction, error)


class Paizhuo(discord.Client):
    desk: Desk

    def __init__(
        self, database: Path, clock: Clock | None = None, new_seed: Callable[[], bytes] = secret_seed
    ) -> None:
        super().__init__(
            # Neither is privileged. Messages arrive without their text, and are only counted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        for command in all_commands():
            self.tree.add_command(command)
        self._path = database
        self._clock = clock or Clock()
        self._new_seed = new_seed
        self._database: Database | None = None
        self._emojis = Emojis()
        self._has_resumed = False

    async def setup_hook(self) -> None:
        database = self._database = await Database.open(self._path)
        wire = Wire(self, self._clock, database, lambda: self._emojis.icons)
        delivery = Delivery(wire, await messages.recall(database))
        journal = Journal(database, VENUE)
        host = Host(GAMES, journal, self._clock, delivery.publish, self._new_seed)
        self.desk = Desk(host, delivery, database, journal)
        await host.restore()
        await self.tree.set_translator(Translator())
        await self.tree.sync()

    async def on_connect(self) -> None:
        """Clocks start only now that players can be heard."""
        if self._has_resumed:
            return
        self._has_resumed = True
        self.desk.host.resume()
        self._clock.call_soon(partial(self._emojis.provide, self))
        for table_id in self.desk.delivery.unfinished:  # closed, and the process died before saying so
            try:
                self.desk.delivery.publish(await self.desk.host.recall(table_id))
            except Refusal:
                log.warning("table %s: its last message cannot be drawn", table_id)
                await messages.forget(self.desk.database, table_id)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))
        log.info(
            "Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        )

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await clicks.on_click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        table_id = self.desk.host.table_in(message.channel.id)
        if table_id and message.author != self.user:
            self.desk.delivery.feed(table_id).board.note_chat()

    async def close(self) -> None:
        await self.stop_hosting()
        await super().close()

    async def stop_hosting(self) -> None:
        await self._clock.stop()
        database, self._database = self._database, None
        if database:
            await database.close()
