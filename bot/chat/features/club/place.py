"""The channel of a queue, an event or a planned table, whose tables may need threads."""

from bot.chat.interactions.context import public_language, require_allowed_channel, server_id
from bot.chat.membership import joined_server
from bot.chat.services import Interaction
from bot.chat.table_channels import channel_for_threads
from storage.models import Place


async def place_with_threads(interaction: Interaction) -> Place:
    """Return the sender's channel, or their thread's parent. Raises `Refusal` unless it can hold tables."""
    guild = joined_server(interaction, server_id(interaction))
    channel = channel_for_threads(guild.get_channel(interaction.channel_id or 0) or interaction.channel)
    place = Place(guild.id, channel.id, await public_language(interaction))
    await require_allowed_channel(interaction, place)
    return place
