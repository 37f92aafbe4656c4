"""The mentions that ask people to a lobby. Each notifies its reader once, however often it is posted."""

from collections.abc import Sequence

from bot.present.card import Notice
from bot.present.club.queue import LeaveQueue
from bot.present.club.words import GameWords
from bot.present.i18n import _, ngettext
from bot.present.screen import Button, Style
from bot.present.table.buttons import Accept, Decline
from bot.present.text.figures import counted_hands
from bot.present.text.markup import bold, dotted, lines, spaced, user_mention
from bot.present.text.names import names_of, shown_name
from bot.scene import Scene
from storage.chat.models import Ping
from storage.tables.models import Invitation


def invitation(scene: Scene, batch: Sequence[Invitation], words: GameWords) -> Notice:
    """Ask those who were picked together, and have yet to answer."""
    users, sender_id = tuple(each.person.id for each in batch), batch[0].asked_by
    text = _("{name} invites you to play {game}.").format(
        name=_name(scene, sender_id), game=bold(words.title)
    )
    text = lines(
        spaced(*map(user_mention, users)),
        text,
        _terms(scene, words),
        _("Joining lets me send you your hand by DM."),
        _("You can turn invitations off in /settings."),
    )
    notice = Notice(text, users, (_join(scene), Button(_("Can't"), Decline(scene.table_id))))
    return notice.limited_to(Ping(each, sender_id, is_invitation=True, is_once=True) for each in users)


def call(scene: Scene, user_id: int, queue_id: str, words: GameWords) -> Notice:
    """Tell someone who is free that a lobby is short of players."""
    host_id, empty = scene.table.host_id, scene.table.capacity - len(scene.seats)
    text = ngettext(
        "📣 {name} needs {count} more player for {game}. First come, first served.",
        "📣 {name} needs {count} more players for {game}. First come, first served.",
        empty,
    ).format(name=_name(scene, host_id), count=empty, game=bold(words.title))
    text = lines(
        user_mention(user_id), text, _terms(scene, words), _("Joining lets me send you your hand by DM.")
    )
    notice = Notice(text, (user_id,), (_join(scene), Button(_("Stop calling me"), LeaveQueue(queue_id))))
    return notice.limited_to([Ping(user_id, host_id, is_once=True)])


def _name(scene: Scene, user_id: int) -> str:
    """Name whoever asks. They may have left the table since, or have deleted their data."""
    if seats := scene.seats_of([user_id]):
        return names_of(scene)[seats[0]]
    return user_mention(user_id) if user_id > 0 else shown_name("")


def _terms(scene: Scene, words: GameWords) -> str:
    hands = scene.terms.hands
    return dotted(counted_hands(hands), words.rules)


def _join(scene: Scene) -> Button:
    return Button(_("Join"), Accept(scene.table_id), Style.SUCCESS)
