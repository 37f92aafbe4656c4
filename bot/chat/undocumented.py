"""Every use of a part of discord.py or aiohttp that their documentation leaves out.

Any of their releases may change these, so this is the file to check before allowing a newer one.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

import aiohttp
import discord
from aiohttp.helpers import strip_auth_from_url
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

ApiJson: TypeAlias = dict[str, Any]  # as Discord's API writes it


def point_at(api_base: str | None, gateway_url: str | None) -> None:
    """Tell discord.py where Discord is, and that voice is not wanted. Call it before making a client."""
    if api_base:
        Route.BASE = api_base.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def is_api(url: URL) -> bool:
    """Return whether a request goes to Discord's API, and not to its gateway or for an avatar."""
    return str(url).startswith(Route.BASE)


async def shards_wanted(client: discord.Client) -> int:
    """Ask how many shards to run. Left to ask, discord.py would follow Discord's URL, not the operator's."""
    return (await client.http.get_bot_gateway())[0]


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[ApiJson]:
    """Return a tree's commands as Discord takes them."""
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


async def request_commands(client: discord.Client, method: str, **arguments: Any) -> list[ApiJson]:
    """Get or overwrite the commands. discord.py's `CommandTree` cannot hold an Entry Point."""
    route = Route(method, "/applications/{application_id}/commands", application_id=client.application_id)
    commands: list[ApiJson] = await client.http.request(route, **arguments)
    return commands


@lru_cache(512)
def emoji_payload(markup: str) -> object:
    return discord.PartialEmoji.from_str(markup).to_dict()


class ReadyMadeView(discord.ui.View):
    """Rows that are already in Discord's form. discord.py's own buttons take a tenth of a panel's time."""

    def __init__(self, rows: Iterable[list[ApiJson]]) -> None:
        super().__init__(timeout=None)
        self._rows = [{"type": discord.ComponentType.action_row.value, "components": row} for row in rows]
        # A stopped view is sent but not tracked: every click goes to one handler, which reads its id.
        self.stop()

    def to_components(self) -> list[ApiJson]:
        return self._rows


class MemoryFile(discord.File):
    def close(self) -> None:
        """Do nothing. discord.py would leave the buffer in a reference cycle, with the whole picture."""


def send_through(proxy: URL, request: aiohttp.ClientRequest) -> None:
    """Give one request a proxy. The password is kept apart, since errors quote the proxy's address."""
    request.update_proxy(*strip_auth_from_url(proxy), None)
