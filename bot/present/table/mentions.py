"""What a table says to one person in its channel, where an edit of the board would not be noticed."""

from bot.present.card import Notice
from bot.present.i18n import _
from bot.present.table.interruptions import agree_to_pause, askers, resume_button
from bot.present.text.markup import spaced, user_mention
from bot.scene import Scene
from storage.tables.models import Closed, Motion


def request(scene: Scene) -> Notice | None:
    """Tell the host who is asking for a pause, or for its end."""
    ballot = scene.ballot(Motion.RESUME if scene.is_paused else Motion.PAUSE)
    if not (ballot.ayes and ballot.is_request):
        return None
    text = _("{names} would like to go on.") if scene.is_paused else _("{names} would like a pause.")
    buttons = (resume_button(scene.table_id),) if scene.is_paused else agree_to_pause(scene)
    host_id, names = scene.table.host_id, askers(scene, ballot)
    text = spaced(user_mention(host_id), text.format(names=names))
    return Notice(text, (host_id,), buttons).sent_by(ballot.ayes[0])


def turned_away(scene: Scene, user_id: int) -> Notice:
    """Tell someone why they will not have the seat that they were promised."""
    is_closed = isinstance(scene.phase, Closed)
    if not scene.hand and is_closed:
        text = _("This table closed before its first deal.")
    elif not scene.hand:
        text = _("You were removed from this table.")
    elif scene.adjournment:
        text = _("The match was adjourned before its next deal, so you were not dealt in.")
    elif is_closed:
        text = _("The match ended before its next deal, so you were not dealt in.")
    else:
        text = _("The host stopped taking latecomers, so you were not dealt in.")
    advice = _("See the other tables with /table list.")
    return Notice(spaced(user_mention(user_id), text, advice), (user_id,)).sent_by(scene.table.host_id)
