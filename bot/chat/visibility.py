"""Which channels a person can view. Where Discord does not say, they cannot."""

import discord

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.clock.background_job import BackgroundJob
from bot.clock.clock import MINUTE, Clock
from storage.database import Database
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
