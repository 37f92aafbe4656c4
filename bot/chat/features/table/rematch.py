"""The Rematch button, on the messages of a finished match."""

from bot.chat.features.table.seating import check_before_last_answer, tell_seated
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import person, require_allowed_channel, services
from bot.chat.interactions.saying_yes import note_yes
from bot.chat.membership import member_at
from bot.chat.services import Interaction
from bot.chat.table_channels import require_usable_channel
from bot.present.table.buttons import Rematch


@on_press(Rematch)
async def on_rematch(interaction: Interaction, press: Rematch) -> None:
    """Open or join the rematch. From a DM, check first that the sender is still in the server."""
    host, who = services(interaction).host, person(interaction)
    old = (await host.tables.latest_update(press.table_id)).public
    table = old.table
    place = table.place
    if table.policy.is_public and interaction.guild_id != place.guild_id:
        who = who._replace(name=(await member_at(interaction.client, place, who.id)).display_name)
    if interaction.channel_id == place.channel_id:
        await require_usable_channel(interaction)
    await require_allowed_channel(interaction, place)
    if lobby := host.tables.table_in(place.channel_id):
        await check_before_last_answer(interaction, lobby)
    await tell_seated(interaction, await host.lobbies.rematch(press.table_id, who), is_rematch=True)
    await note_yes(interaction, old)
