"""Asking Discord about the operator's application, without a gateway login."""

from typing import NamedTuple

import aiohttp
import discord
from discord import app_commands

from bot.chat.features import all_commands
from bot.chat.gateway.command_sync import misregistered
from bot.chat.gateway.connector import Connector
from bot.chat.gateway.request_timeout import with_timeout


class Application(NamedTuple):
    id: int
    name: str
    is_invited: bool
    has_endpoint: bool  # then Discord sends commands there, and not to the bot
    has_link_without_bot: bool  # the install link in its profile adds the commands alone
    misregistered: list[str]


async def examine(token: str) -> Application:
    trace = with_timeout(aiohttp.TraceConfig())
    async with discord.Client(
        intents=discord.Intents(guilds=True), connector=Connector(), http_trace=trace
    ) as client:
        tree = app_commands.CommandTree(client)
        for command in all_commands():
            tree.add_command(command)
        await client.login(token)
        info = client.application or await client.application_info()
        return Application(
            info.id,
            info.name,
            is_invited=bool([guild async for guild in client.fetch_guilds(limit=1)]),
            has_endpoint=bool(info.interactions_endpoint_url),
            has_link_without_bot=_has_link_without_bot(info),
            misregistered=await misregistered(tree),
        )


def _has_link_without_bot(info: discord.AppInfo) -> bool:
    """Look at the link for a server, or else at the one for a user, which can never add the bot."""
    server, user = (
        each.oauth2_install_params if each else None
        for each in (info.guild_integration_config, info.user_integration_config)
    )
    link = server or info.install_params or user
    return link is not None and "bot" not in link.scopes and not info.custom_install_url
