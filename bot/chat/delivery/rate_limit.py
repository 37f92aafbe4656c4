"""Keeping inside Discord's global rate limit, for which discord.py has no limiter of its own.

A bot may make 50 requests a second. Those made with an interaction's token do not count, so moves, panels and
reminders are sent with their player's latest token where there is one.
"""

import asyncio
import logging
from collections.abc import Callable
from types import SimpleNamespace

import aiohttp

from bot.chat.errors import ban_seconds
from bot.chat.undocumented import is_api
from bot.clock.clock import Clock, Timer

log = logging.getLogger(__name__)

REQUESTS_A_SECOND = 50

_WINDOW_SECONDS = 1.02
_EXEMPT = ("/interactions/", "/webhooks/")


class GlobalRateLimiter:
    """Makes each counted request, retries included, wait for a slot.

    A slot is released a second after its response. The request reached Discord before that response,
    so however latency varies, Discord never sees too many in one second.
    While Cloudflare has banned the address, every request to the API waits, counted or not.
    """

    def __init__(self, clock: Clock, slots: int = REQUESTS_A_SECOND) -> None:
        self.slots = slots
        self.taken = 0  # including requests that wait for a slot
        self.unanswered = 0  # of the requests that have a slot
        self.requests = 0  # since the bot started
        self._clock = clock
        self._free = asyncio.Semaphore(slots)
        self._listeners: list[Callable[[], None]] = []
        self._unbanned = asyncio.Event()
        self._unbanned.set()
        self._ban: Timer | None = None

    @property
    def is_banned(self) -> bool:
        return not self._unbanned.is_set()

    def trace(self) -> aiohttp.TraceConfig:
        """Return the hooks that apply the limit to an HTTP session."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._on_start)
        trace.on_request_end.append(self._on_end)
        trace.on_request_end.append(self._note_ban)
        trace.on_request_exception.append(self._on_end)
        return trace

    def on_release(self, listener: Callable[[], None]) -> None:
        """Call `listener` whenever a slot is released or a ban ends."""
        self._listeners.append(listener)

    async def acquire(self) -> None:
        self.taken += 1
        self.requests += 1
        try:
            await self._free.acquire()
        except asyncio.CancelledError:
            self.taken -= 1
            raise

    async def release(self) -> None:
        self.taken -= 1
        self._free.release()
        self._tell_listeners()

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    async def _on_start(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        request.has_slot = False
        if "Authorization" in start.headers and not any(part in start.url.path for part in _EXEMPT):
            await self.acquire()
            request.has_slot = True
            self.unanswered += 1
        if self.is_banned and is_api(start.url):
            await self._unbanned.wait()

    async def _on_end(self, _: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        if request.has_slot:
            request.has_slot = False
            self.unanswered -= 1
            self._clock.call_later(_WINDOW_SECONDS, self.release)

    async def _note_ban(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        seconds = ban_seconds(end.response)
        if seconds is None or not is_api(end.url):
            return
        if self._ban:
            self._ban.cancel()
        if not self.is_banned:
            log.warning("Cloudflare has banned this address for %d s, so every request waits.", seconds)
        self._unbanned.clear()
        self._ban = self._clock.call_later(seconds, self._end_ban)

    async def _end_ban(self) -> None:
        self._unbanned.set()
        self._tell_listeners()
