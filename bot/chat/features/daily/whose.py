"""Which server's daily deal a command or a press means, and whether the sender belongs to it."""

from bot.chat.interactions.context import person, services
from bot.chat.interactions.which_game import known_game
from bot.chat.membership import joined_server, member_at
from bot.chat.services import Interaction
from bot.present.daily.buttons import AboutDay
from bot.reasons import DailyReason
from storage import members
from storage.daily.models import DayKey
from storage.models import Person, Place


async def member_of(interaction: Interaction, guild_id: int) -> Person:
    """Return the sender, with their name in a server. Raises `Refusal` unless they are in it.

    A message in a DM outlives a membership, so from there Discord is asked.
    """
    if interaction.guild_id == guild_id:
        joined_server(interaction, guild_id)
        return person(interaction)
    place = Place(guild_id, 0, "")
    member = await member_at(interaction.client, place, interaction.user.id, DailyReason.NOT_IN_SERVER)
    return person(interaction)._replace(name=member.display_name)


async def day_of(interaction: Interaction, press: AboutDay) -> tuple[DayKey, Person]:
    """Return the day that a press is about, and the sender as a member of its server."""
    known_game(press.game)
    who = await member_of(interaction, press.guild_id)
    return press.key((await services(interaction).daily_results.today(press.guild_id)).date), who


async def servers_of(interaction: Interaction) -> dict[int, str]:
    """Name the servers in which the sender has played, and the bot still is."""
    known = await members.servers_of(services(interaction).database, interaction.user.id)
    return {guild.id: guild.name for guild in map(interaction.client.get_guild, known) if guild}
