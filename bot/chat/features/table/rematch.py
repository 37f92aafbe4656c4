"""The buttons that ask for a rematch, and that answer an invitation to any table."""

from contextlib import suppress

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import person, require_allowed_channel, services
from bot.chat.interactions.respond import is_on_ephemeral, reply
from bot.chat.membership import member_at, unseat_former_members
from bot.chat.services import Interaction
from bot.chat.table_channels import require_usable_channel
from bot.present.i18n import _
from bot.present.table.buttons import Accept, Decline, Rematch
from bot.present.text.markup import channel_mention
from bot.scene import Scene
from storage import pings
from storage.errors import StorageError
from storage.tables.models import invitations_of


@on_press(Rematch)
async def on_rematch(interaction: Interaction, press: Rematch) -> None:
    """Handle Rematch, on the messages of a finished match. Those in a DM outlive a membership."""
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
        await _check_before_last_answer(interaction, lobby)
    await _tell(interaction, await host.lobbies.rematch(press.table_id, who))
    await _welcome(interaction, old)


@on_press(Accept)
async def on_accept(interaction: Interaction, press: Accept) -> None:
    await seat_sender(interaction, press.table_id)
    await _tell(interaction, press.table_id)


@on_press(Decline)
async def on_decline(interaction: Interaction, press: Decline) -> None:
    await _check_before_last_answer(interaction, press.table_id)
    host = services(interaction).host
    has_host = host.tables.scene(press.table_id).policy.has_host
    await host.lobbies.decline(press.table_id, interaction.user.id)
    await reply(
        interaction,
        _("You will not be dealt in.")
        if has_host
        else _("You will not be dealt in, unless you press **Ready** before the deal."),
    )


async def seat_sender(interaction: Interaction, table_id: str) -> None:
    await _check_before_last_answer(interaction, table_id)
    scene = services(interaction).host.tables.scene(table_id)
    await services(interaction).host.seating.join(table_id, person(interaction))
    await _welcome(interaction, scene)


async def _welcome(interaction: Interaction, scene: Scene) -> None:
    """Start the count of mentions again, for those whom the sender has just joined or said yes to."""
    user_id = interaction.user.id
    askers = (each.asked_by for each in invitations_of(scene.phase) if each.person.id == user_id)
    with suppress(StorageError):  # they have their seat all the same
        await pings.answered(
            services(interaction).database, user_id, (*askers, *(each.user_id or 0 for each in scene.seats))
        )


async def _check_before_last_answer(interaction: Interaction, table_id: str) -> None:
    """Unseat anyone who has left the server, if the sender's answer is the one that would deal."""
    host = services(interaction).host
    scene = host.tables.scene(table_id)
    if [each.id for each in scene.invited] == [interaction.user.id]:
        await unseat_former_members(interaction.client, host, scene)


async def _tell(interaction: Interaction, table_id: str) -> None:
    scene = services(interaction).host.tables.scene(table_id)
    if scene.hand and (not scene.policy.is_public or is_on_ephemeral(interaction)):
        await services(interaction).delivery.post_panel(interaction, table_id)
        return
    if not scene.policy.has_host:
        text = _("You have a seat. I will send you your hand by DM, and /hand shows it here.")
    elif scene.hand:
        text = _("The rematch is dealt in {channel}.")
    else:
        text = _("The rematch is waiting for players in {channel}.")
    await reply(interaction, text.format(channel=channel_mention(scene.place.channel_id)))
