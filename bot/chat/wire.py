"""What delivery works with, and the ways in which Discord says no."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

import aiohttp
import discord

from bot.chat.dispatch import Dispatcher
from bot.host.clock import Clock
from storage.database import Database

Interaction: TypeAlias = discord.Interaction[Any]

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)


class Wire(NamedTuple):
    client: discord.Client
    clock: Clock
    database: Database
    dispatcher: Dispatcher
    icons: Callable[[], Mapping[str, str]]

    def channel(self, channel_id: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id)


def is_final(error: Exception) -> bool:
    """Whether asking again would get the same answer. Enough such answers get the bot banned."""
    opened_too_fast = 40003
    return (
        isinstance(error, discord.HTTPException)
        and error.status < 500
        and error.status != 429
        and error.code != opened_too_fast
    )


def describe(error: BaseException) -> str:
    """For the log. An error's own text may quote its request: a hand, or a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def may_attach(interaction: Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def nonce(*facts: object) -> str:
    """Discord drops a send whose nonce it has just seen, so one repeated after a crash is harmless."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:25]


def only(user_id: int) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user_id)])
