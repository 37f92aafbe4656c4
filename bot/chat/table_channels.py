"""Which channels can hold a table: what the bot needs in one, and a server's list of those it allows."""

import logging
from collections.abc import Iterable

import discord

from bot.app import App
from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.membership import joined_server
from bot.present.i18n import N_, _
from bot.present.text.markup import listed
from bot.reasons import ClubReason, TableReason
from rules.errors import Refusal
from storage.errors import StorageError
from storage.settings import servers
from storage.settings.models import Server

log = logging.getLogger(__name__)

_PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "embed_links": N_("Embed Links"),
}
# Attach Files is in none of these, since without it a board is shown as text.
_IN_A_CHANNEL = ("view_channel", "send_messages", "embed_links")
_IN_A_THREAD = ("view_channel", "send_messages_in_threads", "embed_links")
_TO_MAKE_THREADS = (*_IN_A_CHANNEL, "create_public_threads", "send_messages_in_threads")


async def require_usable_channel(interaction: discord.Interaction) -> None:
    """Raise `Refusal` unless the bot can post boards in the server's channel where a command was typed.

    It can answer a command even where it cannot post, so without this a board would stop after one hand.
    """
    guild = joined_server(interaction, interaction.guild_id or 0)
    channel, allowed = interaction.channel, interaction.app_permissions
    if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
        await _require_membership(channel, guild.me.id)
    require_board_permissions(channel, allowed)


def require_board_permissions(channel: object, allowed: discord.Permissions) -> None:
    """Raise `Refusal`, naming what is missing, unless the bot is `allowed` to post a board in a channel."""
    if missing := _missing(allowed, _IN_A_THREAD if isinstance(channel, discord.Thread) else _IN_A_CHANNEL):
        raise Refusal(TableReason.MISSING_PERMISSIONS, permissions=missing)


def can_post_cards(channel: discord.TextChannel) -> bool:
    me = channel.guild.me
    return bool(me) and not _missing(channel.permissions_for(me), _IN_A_CHANNEL)


def channel_for_threads(channel: object) -> discord.TextChannel:
    """Return a channel, or a thread's parent. Raises `Refusal` unless the bot can make threads there."""
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(ClubReason.NO_THREADS_HERE)
    if missing := _missing(channel.permissions_for(channel.guild.me), _TO_MAKE_THREADS):
        raise Refusal(ClubReason.THREAD_PERMISSIONS, channel=channel.id, permissions=missing)
    return channel


async def forget_deleted_channels(app: App, guild: discord.Guild) -> None:
    """Take channels that no longer exist off the server's list, where nobody could pick them to remove."""

    def pruned(server: Server) -> Server:
        return server._replace(channels=tuple(filter(guild.get_channel, server.channels)))

    try:
        server = await servers.load(app.database, guild.id)
        if pruned(server) != server:
            await servers.change(app.database, guild.id, pruned, app.clock.now())
    except StorageError as error:  # the next start tries again
        log.warning("server %d: a deleted channel is still on its list: %s", guild.id, error)


async def _require_membership(thread: discord.Thread, bot_id: int) -> None:
    try:
        await thread.fetch_member(bot_id)
    except SEND_ERRORS as error:  # any other failure says nothing of the thread, so the table may open
        if cause_of(error) in (Cause.NO_ACCESS, Cause.NOT_A_MEMBER):
            raise Refusal(TableReason.NOT_IN_THREAD, user=bot_id) from None


def _missing(allowed: discord.Permissions, needed: Iterable[str]) -> str:
    """List the names of the permissions that are needed and not allowed."""
    return listed(_(_PERMISSIONS[flag]) for flag in needed if not getattr(allowed, flag))
