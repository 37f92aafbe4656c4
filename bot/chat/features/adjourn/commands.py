"""/table adjourn, and the buttons that agree to it and that take a match up."""

from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import place_here, require_allowed_channel, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.saying_yes import note_yes
from bot.chat.interactions.which_table import practice_or_table_here
from bot.chat.membership import former_members, member_at
from bot.chat.services import Interaction
from bot.chat.table_channels import require_usable_channel
from bot.present.i18n import N_, _
from bot.present.table import adjournment
from bot.present.table.buttons import AgreeToAdjourn, DoNotAdjourn, TakeUp
from bot.present.text.markup import channel_mention
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage.models import Place
from storage.tables.models import Motion


@slash_command(N_("Stop after this hand, if everyone agrees, and go on within a week"))
async def adjourn(interaction: Interaction) -> None:
    await _agree(interaction, practice_or_table_here(interaction))


@on_press(AgreeToAdjourn)
async def on_agree(interaction: Interaction, press: AgreeToAdjourn) -> None:
    await _agree(interaction, press.table_id)


async def _agree(interaction: Interaction, table_id: str) -> None:
    scene = await services(interaction).host.adjourning.adjourn(table_id, interaction.user.id)
    button = adjournment.take_up_button(scene) if scene.adjournment else adjournment.withdraw_button(table_id)
    await respond.reply(interaction, respond.with_buttons(adjournment.report(scene), button))


@on_press(DoNotAdjourn)
async def on_withdraw(interaction: Interaction, press: DoNotAdjourn) -> None:
    await services(interaction).host.adjourning.adjourn(press.table_id, interaction.user.id, on=False)
    await respond.reply(interaction, _("You no longer ask to adjourn."))


@on_press(TakeUp)
async def on_take_up(interaction: Interaction, press: TakeUp) -> None:
    """Count the sender as back, and call the others if nobody has just done so."""
    host, user_id = services(interaction).host, interaction.user.id
    scene = await host.adjourning.adjourned_scene(press.table_id, user_id)
    place = await _place(interaction, scene)
    taking_up = scene.ballot(Motion.TAKE_UP)
    others = {*taking_up.ayes, *taking_up.missing} - {user_id}
    former = await former_members(interaction.client, place, others)
    services(interaction).delivery.call_from(press.table_id, place.channel_id)
    scene = await host.adjourning.take_up(press.table_id, user_id, place.channel_id, former)
    await note_yes(interaction, scene)
    if scene.adjournment is None:
        text = _("Everyone is back, and the match goes on in {channel}.")
        await respond.reply(interaction, text.format(channel=channel_mention(place.channel_id)))
        return
    await respond.reply(interaction, adjournment.waiting(scene, scene.adjournment))


async def _place(interaction: Interaction, scene: Scene) -> Place:
    """Return where the match would go on: where the button was pressed, or from a DM where it stopped."""
    place = scene.place
    if interaction.guild_id == place.guild_id:
        await require_usable_channel(interaction)
        place = place._replace(channel_id=(await place_here(interaction)).channel_id)
    elif interaction.client.get_channel(place.channel_id) is None:
        raise Refusal(TableReason.TAKE_UP_IN_SERVER)
    else:
        await member_at(interaction.client, place, interaction.user.id, TableReason.TAKE_UP_IN_SERVER)
    await require_allowed_channel(interaction, place)
    return place
