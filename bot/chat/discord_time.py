"""Telling the clock the time that Discord puts on each of its answers."""

from contextlib import suppress
from email.utils import parsedate_to_datetime

import aiohttp
from discord.http import Route

from bot.host.clock import Clock


def with_discord_time(trace: aiohttp.TraceConfig, clock: Clock) -> aiohttp.TraceConfig:
    """Add a hook that reads the API's `Date` header. An avatar's may come from a cache."""

    async def on_end(_: aiohttp.ClientSession, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if str(end.url).startswith(Route.BASE):
            with suppress(ValueError):
                clock.hear(parsedate_to_datetime(end.response.headers.get("Date", "")).timestamp())

    trace.on_request_end.append(on_end)
    return trace
