"""A lobby's picker of members, and their answers as the lobby shows them."""

from bot.policy import MOST_INVITED
from bot.present.i18n import _
from bot.present.payload import AtTable
from bot.present.screen import Picker
from bot.present.text.markup import lines, listed
from bot.present.text.names import names_by_user
from bot.scene import Scene
from storage.tables.models import Lobby, Motion, Vote


class Invite(AtTable, spelled="invite"): ...


def pickers(scene: Scene, lobby: Lobby) -> list[Picker]:
    """Return the picker of members to invite, or nothing if there is no seat or no invitation left."""
    left = MOST_INVITED - len(lobby.picked)
    return (
        [Picker(_("Invite people…"), Invite(scene.table_id), left)] if left and scene.table.vacancies else []
    )


def answers(scene: Scene, lobby: Lobby) -> str:
    """Say who has yet to answer, and who cannot come. Whoever has said yes is in a seat."""
    names = names_by_user({each.person.id: each.person.name for each in lobby.picked}, is_narrow=True)
    votes = scene.ballot(Motion.DEAL).votes
    awaited = listed(name for user_id, name in names.items() if user_id not in votes)
    absent = listed(name for user_id, name in names.items() if votes.get(user_id) is Vote.NO)
    return lines(
        _("⏳ Invited: {names}").format(names=awaited) if awaited and scene.table.vacancies else "",
        _("❌ Can't come: {names}").format(names=absent) if absent else "",
    )
