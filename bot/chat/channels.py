"""Keeping tables to the channels that a server allows."""

from bot.chat.desk import desk_of
from bot.chat.wire import Interaction
from bot.present.markup import listed
from rules.errors import Refusal
from storage import servers
from storage.models import Place, ScoreReason


async def require_allowed(interaction: Interaction, place: Place) -> None:
    """A thread goes with its channel."""
    allowed = (await servers.load(desk_of(interaction).database, place.guild_id)).channels
    is_here = place.channel_id == interaction.channel_id  # a rematch may be asked for from a DM
    channel = interaction.channel if is_here else interaction.client.get_channel(place.channel_id)
    if allowed and place.channel_id not in allowed and getattr(channel, "parent_id", None) not in allowed:
        raise Refusal(ScoreReason.CHANNEL_NOT_ALLOWED, channels=listed(f"<#{each}>" for each in allowed))
