"""Where a queue or an event goes, and the rules that it plays."""

from bot.chat.club.threads import channel_for_threads
from bot.chat.features.houserules.saved_option import chosen_options
from bot.chat.interactions.context import load_server, public_language, require_allowed_channel, server_id
from bot.chat.membership import joined_server
from bot.chat.services import Interaction
from rules.game import Json
from storage.models import Place


async def place_with_threads(interaction: Interaction) -> Place:
    """Return the sender's channel, or their thread's parent. Raises `Refusal` unless it can hold tables."""
    guild = joined_server(interaction, server_id(interaction))
    channel = channel_for_threads(guild.get_channel(interaction.channel_id or 0) or interaction.channel)
    place = Place(guild.id, channel.id, await public_language(interaction))
    await require_allowed_channel(interaction, place)
    return place


async def options_or_default(interaction: Interaction, game: str, room: str, saved: str) -> Json:
    chosen = await chosen_options(interaction, game, room, saved)
    if chosen is not None:
        return chosen
    server_id(interaction)
    return (await load_server(interaction)).options.get(game, {})
