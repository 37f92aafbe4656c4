"""Which channels a person can view. Where Discord does not say, they cannot."""

import discord

from storage import readers
from storage.database import Database


def viewable_channels(interaction: discord.Interaction) -> frozenset[int]:
    """Return the server's channels and active threads that the sender is known to be able to view.

    A channel that the bot cannot view arrives denying everyone, and Discord does not say who is in a private
    thread. Someone who writes from either has shown that they can view it.
    """
    guild, member = interaction.guild, interaction.user
    if guild is None or not isinstance(member, discord.Member):
        return frozenset()
    allowed = {each.id: each.permissions_for(member) for each in guild.channels}
    viewed = {channel_id for channel_id, each in allowed.items() if each.view_channel}
    if isinstance(here := interaction.channel, discord.Thread):
        viewed.add(here.parent_id)
    threads = (
        each.id
        for each in guild.threads
        if each.parent_id in viewed
        and (not each.is_private() or allowed.get(each.parent_id, discord.Permissions.none()).manage_threads)
    )
    return frozenset(filter(None, (*viewed, *threads, interaction.channel_id)))


async def note_thread(database: Database, channel: object) -> None:
    """Remember a public thread in which something is about to be played or entered."""
    if isinstance(channel, discord.Thread) and not channel.is_private():
        await readers.remember_thread(database, channel.guild.id, channel.id, channel.parent_id)
