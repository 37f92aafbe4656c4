"""Who has been chosen in a `Picker`."""

from typing import Any

import discord

from bot.chat.interactions.context import server_id
from bot.chat.services import Interaction
from bot.chat.undocumented import resolved_member
from bot.reasons import TableReason
from rules.errors import Refusal


def picked_members(interaction: Interaction) -> list[discord.Member]:
    """Return those picked. Raises `Refusal` for a bot, or for someone who is not in the server.

    Discord lists bots among the members, and cannot be told not to.
    """
    server_id(interaction)
    data: dict[str, Any] = dict(interaction.data or {})
    members = []
    for user_id in data.get("values", ()):
        if (member := resolved_member(interaction, user_id)) is None:
            raise Refusal(TableReason.PICKED_STRANGER, user=int(user_id))
        if member.bot:
            raise Refusal(TableReason.PICKED_BOT, user=member.id)
        members.append(member)
    return members
