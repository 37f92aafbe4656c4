"""Telling the clock the time that Discord puts on each of its answers."""

from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache

import aiohttp
import discord

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.undocumented import is_api
from bot.clock.clock import Clock

ASK_AGAIN_SECONDS = 5


def with_discord_time(trace: aiohttp.TraceConfig, clock: Clock) -> aiohttp.TraceConfig:
    """Add a hook that reads the API's `Date` header. An avatar's may come from a cache."""

    async def on_end(_: aiohttp.ClientSession, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if is_api(end.url):
            with suppress(ValueError):
                clock.hear(_timestamp(end.response.headers.get("Date", "")))

    trace.on_request_end.append(on_end)
    return trace


@lru_cache(1)  # every answer in a second has the same date
def _timestamp(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()


async def ask_the_time(client: discord.Client) -> float | None:
    """Make a request for the sake of its date. If that fails, return the seconds until the next try.

    After a jump, only Discord can tell whether the computer has slept or its clock has been set wrongly.
    """
    try:
        await client.application_info()
    except SEND_ERRORS as error:
        return ASK_AGAIN_SECONDS if cause_of(error) is Cause.TEMPORARY else None
    return None
