"""Discord's global limit, for which discord.py has no limiter of its own."""

import asyncio
from collections.abc import Callable
from types import SimpleNamespace

import aiohttp

REQUESTS_A_SECOND = 50

_WINDOW_SECONDS = 1.02
_EXEMPT = ("/interactions/", "/webhooks/")


class Gate:
    """Every request that counts takes a place, retries too, and keeps it for a second after its answer.

    It reached Discord before that answer, so no second there holds too many, however latency varies.
    """

    def __init__(self, places: int = REQUESTS_A_SECOND) -> None:
        self.places = places
        self.taken = 0  # with those who wait for one
        self.requests = 0
        self.on_room: Callable[[], None] = lambda: None
        self._free = asyncio.Semaphore(places)

    def trace(self) -> aiohttp.TraceConfig:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._enter)
        trace.on_request_end.append(self._leave)
        trace.on_request_exception.append(self._leave)
        return trace

    async def _enter(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        request.has_place = False
        if "Authorization" not in start.headers or any(part in start.url.path for part in _EXEMPT):
            return
        self.taken += 1
        self.requests += 1
        try:
            request.has_place = await self._free.acquire()
        finally:
            self.taken -= not request.has_place

    async def _leave(self, _: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        if request.has_place:
            asyncio.get_running_loop().call_later(_WINDOW_SECONDS, self._release)

    def _release(self) -> None:
        self.taken -= 1
        self._free.release()
        self.on_room()
