"""The host, the database and delivery, joined together for as long as the bot runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

import discord

from bot.chat.delivery import Delivery
from bot.chat.desk import Desk
from bot.chat.dispatch import Dispatcher
from bot.chat.door import Door
from bot.chat.emojis import Emojis
from bot.chat.gate import Gate
from bot.chat.hearing import Hearing
from bot.chat.housekeeper import Housekeeper
from bot.chat.vitals import Vitals
from bot.chat.wire import Wire
from bot.games import GAMES
from bot.host.clock import Clock
from bot.host.host import Host
from rules.errors import Refusal
from storage import messages
from storage.database import Database
from storage.journal import Journal
from storage.models import Place, PostedMessage

VENUE = "discord"


class Setup(NamedTuple):
    path: Path
    clock: Clock
    gate: Gate
    new_seed: Callable[[], bytes]
    most_tables: int


class Hosting:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        setup: Setup,
        database: Database,
        posted: dict[str, dict[int, PostedMessage]],
    ) -> None:
        clock = setup.clock
        self._client = client
        self._gate = setup.gate
        self._dispatcher = Dispatcher(clock, setup.gate)
        self._emojis = Emojis()
        self._has_connected = False
        wire = Wire(client, clock, database, self._dispatcher, lambda: self._emojis.icons)
        delivery, journal = Delivery(wire, posted, self._evict), Journal(database, VENUE)
        host = Host(
            GAMES, journal, clock, delivery.publish, setup.new_seed, setup.most_tables, delivery.was_prompted
        )
        housekeeper = Housekeeper(database, journal, clock, lambda: [guild.id for guild in client.guilds])
        self.desk = Desk(host, delivery, database, journal, clock, Door(clock), housekeeper)
        self.hearing = Hearing(host, clock, lambda: client.shard_count)

    @classmethod
    async def open(cls, client: discord.AutoShardedClient, setup: Setup) -> Self:
        """With every table restored. Their clocks wait for a connection."""
        database = await Database.open(setup.path)
        try:
            hosting = cls(client, setup, database, await messages.recall(database))
            await hosting.desk.housekeeper.before_play()
            await hosting.desk.host.restore()
        except BaseException:
            await database.close()
            raise
        return hosting

    def vitals(self) -> Vitals:
        desk = self.desk
        return Vitals(
            is_connected=self.hearing.is_whole,
            is_saving=not desk.journal.is_failing,
            is_strained=desk.clock.is_overloaded,
            tables=len(desk.host.places),
            waiting_messages=self._dispatcher.backlog,
            saves=desk.journal.saves,
            interactions=desk.door.visits,
            limited_requests=self._gate.requests,
        )

    def connected(self, shard_id: int) -> None:
        self.hearing.gained(shard_id)
        if not self._has_connected:
            self._has_connected = True
            self.desk.clock.call_soon(partial(self._emojis.provide, self._client))
            self.desk.clock.call_soon(self._say_last_words)

    def evict_where(self, is_lost: Callable[[Place], bool]) -> None:
        for table_id, place in self.desk.host.places.items():
            if is_lost(place):
                self._evict(table_id)

    async def stop(self, patience: float) -> None:
        """Take no more moves, and give what is under way this long to be told."""
        desk = self.desk
        if desk.door.is_shut:
            return
        desk.door.is_shut = True
        self.hearing.end()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while desk.door.inside or not self._dispatcher.is_idle:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
        await desk.clock.stop()
        await desk.database.close()

    async def _say_last_words(self) -> None:
        """For tables that closed, or were set aside, without their players being told."""
        desk = self.desk
        for table_id in desk.delivery.unfinished:
            try:
                desk.delivery.publish(await desk.host.recall(table_id))
            except Refusal:
                await desk.delivery.apologise(table_id, await desk.journal.locale_of(table_id))

    def _evict(self, table_id: str) -> None:
        async def evict() -> None:
            with suppress(Refusal):  # closed already, or not saved: then it plays on by DM
                await self.desk.host.evict(table_id)

        self.desk.clock.call_soon(evict)
