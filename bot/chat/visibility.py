"""Which channels a person can view. Where Discord does not say, they cannot."""

import discord

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.clock.background_job import BackgroundJob
from bot.clock.clock import MINUTE, Clock
from bot.reasons import InviteReason
from rules.errors import Refusal
from storage.database import Database
from storage.models import Place
from storage.privacy import readers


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


async def can_view(channel: object, member: discord.Member) -> bool:
    """Return whether a member can view a channel or a thread. Raises `Refusal` if Discord does not say.

    Discord is asked who is in a private thread, since mentioning anyone else there would let them in.
    """
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise Refusal(InviteReason.NOT_LOOKED_UP, user=member.id)
    allowed = channel.permissions_for(member)
    is_closed = isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads
    if isinstance(channel, discord.Thread) and is_closed and allowed.view_channel:
        try:
            await channel.fetch_member(member.id)
        except SEND_ERRORS as error:
            if cause_of(error) is Cause.TEMPORARY:
                raise Refusal(InviteReason.NOT_LOOKED_UP, user=member.id) from None
            return False
    return allowed.view_channel


async def viewer_of(client: discord.Client, place: Place, user_id: int) -> discord.Member | None:
    """Return a user as a member, or None if they have left the server or cannot view the place's channel.

    Raises `Refusal` if Discord does not say.
    """
    guild = client.get_guild(place.guild_id)
    if guild and (channel := guild.get_channel_or_thread(place.channel_id)):
        try:
            member = await guild.fetch_member(user_id)
        except SEND_ERRORS as error:
            if cause_of(error) is not Cause.TEMPORARY:
                return None
        else:
            return member if await can_view(channel, member) else None
    raise Refusal(InviteReason.NOT_LOOKED_UP, user=user_id)


async def note_thread(database: Database, channel: object) -> None:
    """Remember a public thread in which something is about to be played or entered."""
    if isinstance(channel, discord.Thread) and not channel.is_private():
        await readers.remember_thread(database, channel.guild.id, channel.id, channel.parent_id)


class DeletedThreads:
    """Forgets the threads that were deleted while the bot was away. It asks about one a second."""

    def __init__(self, client: discord.Client, database: Database, clock: Clock) -> None:
        self._client = client
        self._database = database
        self._unchecked: list[int] = []
        self._job = BackgroundJob(clock, "threads", self._check_next, MINUTE)

    async def look(self) -> None:
        noted = await readers.threads(self._database)
        active = {thread.id for guild in self._client.guilds for thread in guild.threads}
        self._unchecked = [each for each in noted if each not in active]
        self._job.wake()

    async def _check_next(self) -> float | None:
        if not self._unchecked:
            return None
        thread_id = self._unchecked.pop()
        try:
            await self._client.fetch_channel(thread_id)
        except SEND_ERRORS as error:
            if cause_of(error) is Cause.CHANNEL_GONE:
                await readers.forget_thread(self._database, thread_id)
            elif cause_of(error) is Cause.TEMPORARY:
                self._unchecked.append(thread_id)
                return MINUTE
        return 1
