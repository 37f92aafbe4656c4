"""Asking Discord who is still in a server. Without a privileged intent, it does not say when someone goes."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum

import discord

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.gateway.invite import invite_link
from bot.host.host import Host
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage.models import Place

_GATEWAY_SECONDS = 5


def joined_server(interaction: discord.Interaction, guild_id: int) -> discord.Guild:
    """Return a server that the bot is in. Raises `Refusal`, with the invite link, for any other."""
    guild = interaction.client.get_guild(guild_id)
    if guild is None:
        raise Refusal(TableReason.BOT_NOT_INVITED, link=invite_link(interaction.application_id))
    return guild


async def member_at(
    client: discord.Client, place: Place, user_id: int, otherwise: Enum = TableReason.NOT_A_MEMBER
) -> discord.Member:
    """Return the user as a member of a server. Raises `otherwise` unless Discord says that they are one.

    They must also be able to view the place's channel, if the bot knows of it. In an outage, the refusal
    is to try again.
    """
    guild = client.get_guild(place.guild_id)
    channel = guild.get_channel_or_thread(place.channel_id) if guild else None  # None if archived
    try:
        member = guild and await guild.fetch_member(user_id)
    except SEND_ERRORS as error:
        is_outage = cause_of(error) is Cause.TEMPORARY
        raise Refusal(TableReason.NOT_LOOKED_UP if is_outage else otherwise) from None
    if member and (channel is None or channel.permissions_for(member).view_channel):
        return member
    raise Refusal(otherwise)


async def former_members(client: discord.Client, place: Place, users: Iterable[int]) -> set[int]:
    """Return those who have left a server. Raises `Refusal` if one of the rest cannot see the channel."""
    guild, former = client.get_guild(place.guild_id), set[int]()
    if guild is None:
        return former
    channel = guild.get_channel_or_thread(place.channel_id)
    for user_id in users:
        try:
            member = await guild.fetch_member(user_id)
        except SEND_ERRORS as error:
            if cause_of(error) is Cause.NOT_A_MEMBER:
                former.add(user_id)
        else:
            if channel and not channel.permissions_for(member).view_channel:
                raise Refusal(TableReason.CANNOT_SEE_CHANNEL, user=user_id, channel=place.channel_id)
    return former


async def unseat_former_members(client: discord.Client, host: Host, scene: Scene, but: int = 0) -> list[int]:
    """Unseat whoever has left the table's server, and return them. The user `but` is not asked about."""
    guild, former = client.get_guild(scene.place.guild_id), []
    seated = (sitter.person.id for sitter in scene.seats if sitter.person and not sitter.presence.is_gone)
    for user_id in (*seated, *(each.id for each in scene.door.latecomers)):
        if guild and user_id != but and await _has_left(guild, user_id):
            with suppress(Refusal):  # they have gone, or the table has closed, in the meantime
                await host.seating.leave(scene.table_id, user_id)
                former.append(user_id)
    return former


async def who_has_left(client: discord.Client, guild_id: int, users: Iterable[int]) -> set[int]:
    """Return which of up to 100 users have left a server, or nobody if Discord does not say in time.

    It asks the gateway once. A request for each would hold up every other about the server's members.
    """
    guild, asked = client.get_guild(guild_id), set(users)
    if guild and asked:
        with suppress(*SEND_ERRORS):
            async with asyncio.timeout(_GATEWAY_SECONDS):
                found = await guild.query_members(user_ids=list(asked), limit=len(asked), cache=False)
            return asked - {member.id for member in found}
    return set()


async def _has_left(guild: discord.Guild, user_id: int) -> bool:
    """Return True only if Discord says so, since an outage must not cost anyone their seat."""
    try:
        await guild.fetch_member(user_id)
    except SEND_ERRORS as error:
        return cause_of(error) is Cause.NOT_A_MEMBER
    return False
