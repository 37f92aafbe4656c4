"""Seating the sender, whether they join, accept an invitation or ask for a rematch."""

from bot.chat.interactions.context import person, services
from bot.chat.interactions.respond import is_on_ephemeral, reply
from bot.chat.interactions.saying_yes import note_yes
from bot.chat.membership import unseat_former_members
from bot.chat.services import Interaction
from bot.present.i18n import _
from bot.present.text.markup import channel_mention


async def seat_sender(interaction: Interaction, table_id: str) -> None:
    """Seat the sender, or have them wait for the next deal if they are a latecomer."""
    await check_before_last_answer(interaction, table_id)
    scene = services(interaction).host.tables.scene(table_id)
    await services(interaction).host.seating.join(table_id, person(interaction))
    await note_yes(interaction, scene)


async def check_before_last_answer(interaction: Interaction, table_id: str) -> None:
    """Unseat anyone who has left the server, if the sender's answer is the one that would deal."""
    host = services(interaction).host
    scene = host.tables.scene(table_id)
    if [each.person.id for each in scene.unanswered] == [interaction.user.id]:
        await unseat_former_members(interaction.client, host, scene)


async def tell_seated(interaction: Interaction, table_id: str, *, is_rematch: bool) -> None:
    """Respond with the sender's panel if they play in private and it is dealt, or else say what is next."""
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
