"""The errors that a request to Discord can raise, and what they mean. No other module reads their codes."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

T = TypeVar("T")
V = TypeVar("V")

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

_BAN_SECONDS = 60  # if a ban does not say how long it is
_FIELD_AT_FAULT = re.compile(r"^In ([\w.-]{1,100}): ", re.ASCII | re.MULTILINE)  # as discord.py lists them
_MOST_FIELDS = 5


class Cause(Enum):
    """Why a request failed. Only a temporary failure may be repeated: too many others get a bot banned."""

    TEMPORARY = auto()
    DMS_CLOSED = auto()
    NO_ACCESS = auto()  # to the channel, whatever is sent
    NOT_A_MEMBER = auto()  # of the server or the thread that was asked about
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()  # or no longer editable, so that only a new one will do
    INTERACTION_OVER = auto()
    CONTENT_REFUSED = auto()  # any other refusal, which a plainer message may get past


_CAUSES = {
    10003: Cause.CHANNEL_GONE,
    10007: Cause.NOT_A_MEMBER,
    10008: Cause.MESSAGE_GONE,
    10015: Cause.INTERACTION_OVER,  # its token has expired
    10062: Cause.INTERACTION_OVER,  # not answered in 3 seconds
    30046: Cause.MESSAGE_GONE,  # too many edits to a message over an hour old
    40003: Cause.TEMPORARY,  # DMs opened too fast
    40060: Cause.INTERACTION_OVER,  # answered already
    50001: Cause.NO_ACCESS,
    50007: Cause.DMS_CLOSED,
    50027: Cause.INTERACTION_OVER,  # its token is invalid
    50083: Cause.MESSAGE_GONE,  # its thread is archived
    50278: Cause.DMS_CLOSED,  # no server in common
}


def cause_of(error: Exception) -> Cause:
    """Classify one of `SEND_ERRORS`."""
    if not isinstance(error, discord.HTTPException):
        return Cause.TEMPORARY
    if error.code in _CAUSES:
        return _CAUSES[error.code]
    if error.status >= 500 or error.status in (408, 429):
        return Cause.TEMPORARY
    return Cause.NO_ACCESS if error.status == 401 else Cause.CONTENT_REFUSED


def ban_seconds(response: aiohttp.ClientResponse) -> float | None:
    """Return how long Cloudflare has banned this address for, or None if the response is no ban.

    Discord's own 429 has a JSON body and a `Via` header, and discord.py waits that one out by itself.
    """
    if response.status != 429 or ("Via" in response.headers and response.content_type == "application/json"):
        return None
    retry_after = response.headers.get("Retry-After", "")
    return int(retry_after) if retry_after.isdecimal() else _BAN_SECONDS


@contextmanager
def unless_message_gone() -> Iterator[None]:
    """Suppress the error that says that a message is gone, so that the code after the block can post one."""
    try:
        yield
    except discord.HTTPException as error:
        if cause_of(error) is not Cause.MESSAGE_GONE:
            raise


async def send_first_accepted(send: Callable[[V], Awaitable[T]], versions: Sequence[V]) -> T:
    """Send ever plainer versions of a message while Discord refuses their content. Raises the last error."""
    for version in versions[:-1]:
        try:
            return await send(version)
        except discord.HTTPException as error:
            if cause_of(error) is not Cause.CONTENT_REFUSED:
                raise
            log.warning("A message was refused, and is sent again in a plainer form: %s", describe(error))
    return await send(versions[-1])


def describe(error: BaseException, names: Sequence[str] = ()) -> str:
    """Describe an error for the log, with the fields at fault but not its text, which may quote a hand.

    If the request was a list, `names` are those of its items.
    """
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    by_index = {str(index): name for index, name in enumerate(names)}
    paths = (field.partition(".") for field in _FIELD_AT_FAULT.findall(error.text)[:_MOST_FIELDS])
    fields = " ".join(by_index.get(first, first) + dot + rest for first, dot, rest in paths)
    return f"HTTP {error.status}, code {error.code}" + (f", in {fields}" if fields else "")
