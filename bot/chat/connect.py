"""Running the bot until it is told to stop."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.chat.client import Paizhuo


class TokenRefused(Exception):
    """Discord does not know the token."""


class Unreachable(Exception):
    """Discord cannot be reached, or will not let the bot start."""


async def serve(token: str, database: Path, api_base: str | None, gateway_url: str | None) -> None:
    if api_base:
        Route.BASE = api_base.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with Paizhuo(database) as client:
        running = asyncio.create_task(client.start(token))
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
        try:
            await running
        except asyncio.CancelledError:
            pass
        except discord.LoginFailure:
            raise TokenRefused from None
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            raise Unreachable(str(error) or type(error).__name__) from error
