"""Logging in and staying connected, and explaining to the operator why that fails."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.chat.client import Paizhuo
from bot.chat.gateway.connector import UnusableProxy
from bot.chat.undocumented import shards_wanted
from bot.present.i18n import _


class Unreachable(Exception):
    """Discord cannot be reached, or will not let the bot start. The message is for the operator."""


class TokenRefused(Unreachable):
    """Discord does not know the token."""


async def serve(client: Paizhuo, token: str, on_login: Callable[[], None]) -> None:
    """Run the bot until this task is cancelled."""
    async with client:
        with explaining_discord():
            await client.login(token)
            client.shard_count = await shards_wanted(client)
            on_login()
            gc.freeze()  # or each full collection stops every table, to walk the libraries again
            await client.connect()


@contextmanager
def explaining_discord() -> Iterator[None]:
    """Turn a failure to reach Discord into `Unreachable`."""
    try:
        yield
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        was_reset = isinstance(error, discord.ConnectionClosed) and error.code == 4004
        if was_reset or isinstance(error, discord.LoginFailure):
            line = _("Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page.")
            raise TokenRefused(line) from None
        reason = " ".join(str(error).split())[:200] or type(error).__name__
        raise Unreachable(_advice(error).format(reason=reason)) from None


def _advice(error: Exception) -> str:
    """Return a message that says what to check, with a place for the `reason`."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return _(
            "Discord's certificate is not trusted ({reason}). Check this computer's date. "
            "If a proxy or antivirus inspects traffic, add its certificate to the system's."
        )
    if isinstance(error, aiohttp.ClientProxyConnectionError | aiohttp.ClientHttpProxyError | UnusableProxy):
        return _("The proxy cannot be used ({reason}). Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY.")
    return _("Cannot connect to Discord ({reason}). Check the network, and DISCORD_API_BASE if it is set.")
