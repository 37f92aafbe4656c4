"""A lobby's picker, which invites members by name."""

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import actor, services
from bot.chat.interactions.picked import picked_members
from bot.chat.services import Interaction
from bot.chat.visibility import can_view
from bot.present.invitations.picking import Invite
from bot.reasons import InviteReason
from rules.errors import Refusal
from storage.chat import pings
from storage.chat.models import Ping
from storage.models import Person


@on_press(Invite)
async def on_invite(interaction: Interaction, press: Invite) -> None:
    """Invite all who are picked, or if one of them cannot be, nobody."""
    parts, asker, members = services(interaction), actor(interaction), picked_members(interaction)
    people = [Person(each.id, each.display_name, locale="") for each in members]
    parts.host.lobbies.check_invitation(press.table_id, asker, people)
    for member in members:
        if not await can_view(interaction.channel, member):
            raise Refusal(InviteReason.CANNOT_VIEW, user=member.id)
    wanted = [Ping(each.id, asker.user_id, is_invitation=True) for each in people]
    await pings.check(parts.database, wanted, parts.clock.now())
    await parts.host.lobbies.invite(press.table_id, asker, people)
    await parts.delivery.redraw_board(interaction, press.table_id)
