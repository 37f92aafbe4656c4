"""Finding or making the channel or the thread for a table of a queue, an event or a plan."""

import logging

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe
from bot.chat.table_channels import channel_for_threads, require_board_permissions
from bot.chat.visibility import note_thread
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.models import Place
from storage.tables.journal import Journal

log = logging.getLogger(__name__)

_NAME_LENGTH = 100


def own_channel(client: discord.Client, place: Place) -> Place | None:
    """Return the place itself, or None in an outage. Raises `Refusal` unless a board can go there."""
    if not _is_reachable(client, place):
        return None
    channel = client.get_channel(place.channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(ClubReason.NO_THREADS_HERE)
    require_board_permissions(channel, channel.permissions_for(channel.guild.me))
    return place


async def open_thread(context: DeliveryContext, journal: Journal, place: Place, name: str) -> Place | None:
    """Return the place of a new thread under `place`, or None if Discord may make one later.

    A thread of that name that never got its table is used again, since a crash or a lost answer can come
    between making a thread and opening its table.
    """
    client = context.client
    name = name[:_NAME_LENGTH]
    if not _is_reachable(client, place):
        return None
    channel = channel_for_threads(client.get_channel(place.channel_id))
    try:
        thread = await _unused_thread(channel, journal, name) or await channel.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=60
        )
    except SEND_ERRORS as error:
        log.warning("server %d: no thread for a table: %s", place.guild_id, describe(error))
        if cause_of(error) is Cause.TEMPORARY:
            return None
        raise Refusal(ClubReason.THREAD_REFUSED, error=describe(error)) from None
    await note_thread(context.database, thread)
    return place._replace(channel_id=thread.id)


def _is_reachable(client: discord.Client, place: Place) -> bool:
    guild = client.get_guild(place.guild_id)
    return client.is_ready() and not (guild and guild.unavailable)


async def _unused_thread(channel: discord.TextChannel, journal: Journal, name: str) -> discord.Thread | None:
    """Ask Discord and not the cache, since a retry can come before the gateway has told of a new thread."""
    for thread in await channel.guild.active_threads():
        is_own = (thread.parent_id, thread.owner_id) == (channel.id, channel.guild.me.id)
        if is_own and thread.name == name and not thread.locked and not await journal.latest_in(thread.id):
            return thread
    return None
