"""Every use of a part of discord.py or aiohttp that their documentation leaves out.

Any of their releases may change these, so this is the file to check before allowing a newer one.
"""

import secrets
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, BinaryIO, TypeAlias

import aiohttp
import discord
from aiohttp.helpers import strip_auth_from_url
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context
from yarl import URL

ApiJson: TypeAlias = dict[str, Any]  # as Discord's API writes it

_QUOTED = str.maketrans({'"': r"\"", "\\": r"\\"})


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


async def edit_original_response(interaction: discord.Interaction, **arguments: Any) -> None:
    """Do what the interaction's own method does, short of building a `Message` from the answer."""
    mentions = interaction.client.allowed_mentions
    with handle_message_parameters(previous_allowed_mentions=mentions, **arguments) as request:
        await async_context.get().edit_original_interaction_response(
            interaction.application_id,
            interaction.token,
            session=interaction.followup.session,
            payload=request.payload,
            multipart=request.multipart,
            files=request.files,
        )


def resolved_member(interaction: discord.Interaction, user_id: str) -> discord.Member | None:
    """Return a member as the interaction describes them, which spares a request for each one picked."""
    data: ApiJson = dict(interaction.data or {})
    resolved = data.get("resolved", {})
    if interaction.guild is None or user_id not in resolved.get("members", {}):
        return None
    member = resolved["members"][user_id] | {"user": resolved["users"][user_id]}
    return discord.Member(data=member, guild=interaction.guild, state=interaction._state)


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


class _OnePieceRequest(aiohttp.ClientRequest):
    """Writes discord.py's forms out itself. aiohttp's writer takes a twentieth of a move's time."""

    def update_body_from_data(self, body: Any, _stacklevel: int = 3) -> None:
        if isinstance(body, aiohttp.FormData) and body.is_multipart:
            boundary = secrets.token_hex(16)
            self.headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
            parts = (piece for field in body._fields for piece in _form_part(boundary, *field))
            body = b"".join((*parts, f"--{boundary}--\r\n".encode()))
        super().update_body_from_data(body, _stacklevel)


def _form_part(
    boundary: str, names: Mapping[str, str], headers: Mapping[str, str], value: str | BinaryIO
) -> tuple[bytes, ...]:
    """`FormData` has already refused any name with a line break."""
    named = "".join(f'; {key}="{name.translate(_QUOTED)}"' for key, name in names.items())
    kind = headers.get("Content-Type", "text/plain; charset=utf-8")
    start = f"--{boundary}\r\nContent-Type: {kind}\r\nContent-Disposition: form-data{named}\r\n\r\n"
    return start.encode(), value.encode() if isinstance(value, str) else value.read(), b"\r\n"


def with_uploads_in_one_piece(trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
    """Add a hook that sets the session's class of request, since discord.py makes the session itself."""

    async def on_start(session: aiohttp.ClientSession, _: object, __: object) -> None:
        session._request_class = _OnePieceRequest

    trace.on_request_start.append(on_start)
    return trace
