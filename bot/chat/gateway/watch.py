"""Giving tables their time back when no click could arrive: the gateway was down, or the process asleep."""

import asyncio
import logging
import math
import random
from functools import partial

import aiohttp
import discord

from bot.chat.gateway.discord_time import ASK_AGAIN_SECONDS, ask_the_time
from bot.clock.background_job import BackgroundJob
from bot.clock.clock import Clock, Timer
from bot.host.host import Host

log = logging.getLogger(__name__)

# Discord drops every connection now and then, and it is back at once with nothing missed.
GRACE_SECONDS = 2
ANSWER_SECONDS = 3  # after which a gateway that has been asked is taken to be dead
_FRESH_SECONDS = 1  # for which an answer holds. A shard may send only 120 messages a minute


class GatewayWatch:
    """Stops every table's clock while the gateway is down or silent, and restarts each in full afterwards.

    It also restarts them when the time jumps, as it does when the computer has slept.
    """

    def __init__(self, client: discord.Client, host: Host, clock: Clock) -> None:
        self._client = client
        self._host = host
        self._clock = clock
        self._connected: set[int] = set()
        self._grace: Timer | None = None
        self._asking: asyncio.Task[None] | None = None
        self._answered_at = -math.inf
        self._is_silent = False
        self._are_clocks_stopped = True
        self._is_closed = False
        self._time_check = BackgroundJob(
            clock, "time check", partial(ask_the_time, client), ASK_AGAIN_SECONDS
        )
        clock.watch_for_jumps(self._on_jump)

    @property
    def is_connected(self) -> bool:
        """Whether every shard is connected, and none has failed to answer."""
        return len(self._connected) >= (self._client.shard_count or 1) and not self._is_silent

    async def is_listening(self) -> bool:
        """Return whether every click made so far has arrived. If not, the clocks have been stopped.

        A connection can die without closing, which discord.py takes a minute to notice. Events come in
        order, so an answer shows that nothing before it is missing.
        """
        if self._asking is None and self._clock.monotonic() - self._answered_at >= _FRESH_SECONDS:
            self._asking = self._clock.call_soon(self._ask)
        if self._asking:
            await asyncio.wait([self._asking])
        if not self.is_connected:
            self._stop_clocks()
        return not self._are_clocks_stopped

    def shard_connected(self, shard_id: int, *, is_resumed: bool) -> None:
        """Note a connection. Discord sends what was missed only to one that `is_resumed`."""
        is_first = not self._connected
        self._connected.add(shard_id)
        self._is_silent = False
        if self._is_closed:
            return
        if self.is_connected and self._grace:
            self._grace.cancel()
            self._grace = None
        if self.is_connected and (self._are_clocks_stopped or not is_resumed):
            self._start_clocks()
        elif self._are_clocks_stopped and is_first:
            # This shard's clicks need their tables' messages, even though other shards are still to come.
            self._host.stop_clocks()
            self._host.publish_all()

    def shard_disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        if self._grace is None and not self._is_closed:
            self._grace = self._clock.call_later(GRACE_SECONDS, self._stop_if_still_down)

    def close(self) -> None:
        """Stop the clocks for good, as the bot shuts down."""
        self._is_closed = self._are_clocks_stopped = True
        self._host.stop_clocks()

    async def _ask(self) -> None:
        """Ask each shard about the bot's own membership of a server, which needs no privileged intent."""
        servers = [each for each in self._client.guilds if not each.unavailable and each.me]
        random.shuffle(servers)  # so that one in trouble cannot stop the clocks for long
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                for server in {each.shard_id: each for each in servers}.values():
                    await server.query_members(user_ids=[server.me.id], cache=False)
        except (OSError, aiohttp.ClientError, discord.DiscordException):  # a timeout is an OSError
            self._is_silent = True
            self._stop_clocks()
            self._clock.call_later(ASK_AGAIN_SECONDS, self._ask_while_silent)
        else:
            self._answered_at, self._is_silent = self._clock.monotonic(), False
            if self._are_clocks_stopped and self.is_connected and not self._is_closed:
                self._start_clocks()
        finally:
            self._asking = None

    async def _ask_while_silent(self) -> None:
        if self._is_silent:
            await self.is_listening()

    async def _stop_if_still_down(self) -> None:
        if not self.is_connected:
            self._stop_clocks()

    def _on_jump(self) -> None:
        if self._client.user:  # or else logging in will tell the time
            self._time_check.wake()
        if not self._are_clocks_stopped:
            log.warning("The bot was suspended or the system's time was set, so every clock starts again.")
            self._host.start_clocks()

    def _start_clocks(self) -> None:
        self._are_clocks_stopped = False
        self._host.start_clocks()

    def _stop_clocks(self) -> None:
        if not self._are_clocks_stopped:
            log.warning("The gateway is down, so every clock has stopped until it is back.")
            self._are_clocks_stopped = True
            self._host.stop_clocks()
