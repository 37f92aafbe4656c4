"""The buttons that ask for a rematch, and that answer an invitation to any table."""

from bot.chat.features.table.saying_yes import note_yes
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import person, require_allowed_channel, services
from bot.chat.interactions.respond import is_on_ephemeral, reply
from bot.chat.membership import member_at, unseat_former_members
from bot.chat.services import Interaction
from bot.chat.table_channels import require_usable_channel
from bot.present.i18n import _
from bot.present.table.buttons import Accept, Decline, Rematch
from bot.present.text.markup import channel_mention
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.tables.models import Lobby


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
    await _tell(interaction, await host.lobbies.rematch(press.table_id, who), is_rematch=True)
    await note_yes(interaction, old)


@on_press(Accept)
async def on_accept(interaction: Interaction, press: Accept) -> None:
    scene = services(interaction).host.tables.scene(press.table_id)
    is_rematch = scene.policy.has_host and isinstance(scene.phase, Lobby) and scene.phase.deals_by_itself
    if scene.hand and interaction.user.id not in [each.user_id for each in scene.seats]:
        raise Refusal(TableReason.ALREADY_STARTED)  # they have not asked to come late
    await seat_sender(interaction, press.table_id)
    await _tell(interaction, press.table_id, is_rematch=is_rematch)


@on_press(Decline)
async def on_decline(interaction: Interaction, press: Decline) -> None:
    await _check_before_last_answer(interaction, press.table_id)
    host = services(interaction).host
    scene = host.tables.scene(press.table_id)
    await host.lobbies.decline(press.table_id, interaction.user.id)
    if not scene.policy.has_host:
        text = _("You will not be dealt in, unless you press **Ready** before the deal.")
    elif interaction.user.id in [each.id for each in scene.awaited]:
        text = _("You will not be dealt in.")
    else:
        text = _("The table now shows that you can't come.")
    await reply(interaction, text)


async def seat_sender(interaction: Interaction, table_id: str) -> None:
    await _check_before_last_answer(interaction, table_id)
    scene = services(interaction).host.tables.scene(table_id)
    await services(interaction).host.seating.join(table_id, person(interaction))
    await note_yes(interaction, scene)


async def _check_before_last_answer(interaction: Interaction, table_id: str) -> None:
    """Unseat anyone who has left the server, if the sender's answer is the one that would deal."""
    host = services(interaction).host
    scene = host.tables.scene(table_id)
    if [each.person.id for each in scene.unanswered] == [interaction.user.id]:
        await unseat_former_members(interaction.client, host, scene)


async def _tell(interaction: Interaction, table_id: str, *, is_rematch: bool) -> None:
    scene = services(interaction).host.tables.scene(table_id)
    if scene.hand and (not scene.policy.is_public or is_on_ephemeral(interaction)):
        await services(interaction).delivery.post_panel(interaction, table_id)
        return
    if not is_rematch:
        text = _("You have a seat. I will send you your hand by DM, and /hand shows it here.")
    elif scene.hand:
        text = _("The rematch is dealt in {channel}.")
    else:
        text = _("The rematch is waiting for players in {channel}.")
    await reply(interaction, text.format(channel=channel_mention(scene.place.channel_id)))
