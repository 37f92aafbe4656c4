"""Giving up on a request that Discord does not answer, while giving a large upload the time that it needs.

discord.py takes no timeout, and with aiohttp's own a lost answer freezes a panel for five minutes.
"""

import asyncio
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import aiohttp

_ANSWER_SECONDS = 20
_SLOWEST_BYTES_A_SECOND = 30_000  # at which the largest export still fits in aiohttp's five minutes
_SMALL_BYTES = 60_000  # such as a table's picture, which needs no more time than an answer is given


def with_timeout(trace: aiohttp.TraceConfig, seconds: float = _ANSWER_SECONDS) -> aiohttp.TraceConfig:
    """Add hooks that raise `TimeoutError` in a request after `seconds`, plus the time to upload its body.

    The time starts after the hooks that `trace` already has, so waiting for a rate limit does not count.
    """

    async def on_start(_: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        request.timed = AsyncExitStack()
        request.timeout = await request.timed.enter_async_context(asyncio.timeout(seconds))

    async def on_chunk(
        _: aiohttp.ClientSession, request: SimpleNamespace, sent: aiohttp.TraceRequestChunkSentParams
    ) -> None:
        if len(sent.chunk) < _SMALL_BYTES:
            return
        with suppress(RuntimeError):  # the request has just ended
            request.timeout.reschedule(request.timeout.when() + len(sent.chunk) / _SLOWEST_BYTES_A_SECOND)

    async def on_end(_: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        await request.timed.aclose()

    async def on_exception(
        _: aiohttp.ClientSession, request: SimpleNamespace, failed: aiohttp.TraceRequestExceptionParams
    ) -> None:
        async with request.timed:  # which turns its own cancellation into `TimeoutError`
            raise failed.exception

    trace.on_request_start.append(on_start)
    trace.on_request_chunk_sent.append(on_chunk)
    trace.on_request_end.append(on_end)
    trace.on_request_exception.append(on_exception)
    return trace
