"""Following a person's change of nickname, which Discord shows the bot only in their interactions."""

from contextlib import suppress

from bot.chat.interactions.context import person, services
from bot.chat.services import Interaction
from rules.errors import Refusal
from storage import members
from storage.errors import StorageError


async def follow_nickname(interaction: Interaction) -> None:
    """Update the sender's name in this server, if one is stored and it has changed.

    A seated player's name is compared in memory, so that a move costs neither a read nor a write.
    """
    host, who, guild_id = services(interaction).host, person(interaction), interaction.guild_id
    if guild_id is None:
        return
    table_id = host.tables.table_of(who.id)
    with suppress(StorageError, Refusal):  # an old name is no reason to refuse what they came to do
        if table_id and host.tables.scene(table_id).place.guild_id == guild_id:
            await host.seating.rename(table_id, who)
        else:
            await members.rename(services(interaction).database, guild_id, who)
