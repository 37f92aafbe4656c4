"""The buttons that accept or decline a seat at any table: a lobby's, a rematch's or the club's."""

from bot.chat.features.table.seating import check_before_last_answer, seat_sender, tell_seated
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import services
from bot.chat.interactions.respond import reply
from bot.chat.services import Interaction
from bot.present.i18n import _
from bot.present.table.buttons import Accept, Decline
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.tables.models import Lobby


@on_press(Accept)
async def on_accept(interaction: Interaction, press: Accept) -> None:
    scene = services(interaction).host.tables.scene(press.table_id)
    is_rematch = scene.policy.has_host and isinstance(scene.phase, Lobby) and scene.phase.deals_by_itself
    if scene.hand and interaction.user.id not in [each.user_id for each in scene.seats]:
        raise Refusal(TableReason.ALREADY_STARTED)  # they have not asked to come late
    await seat_sender(interaction, press.table_id)
    await tell_seated(interaction, press.table_id, is_rematch=is_rematch)


@on_press(Decline)
async def on_decline(interaction: Interaction, press: Decline) -> None:
    await check_before_last_answer(interaction, press.table_id)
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
