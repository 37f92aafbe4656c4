"""A queue's message, and the buttons that join and leave one."""

from enum import StrEnum

from bot.club_scene import QUEUE_SECONDS
from bot.present.club.card import Card, GameWords
from bot.present.i18n import _, ngettext
from bot.present.screen import Button, Group, Page, Screen, Style
from bot.present.text.markup import bold, channel_mention, dotted, lines, spaced
from bot.present.text.names import shown_names
from storage.club.models import Queue

PAGE = "queue"  # its argument is a `Choice`, and the queue's id


class Choice(StrEnum):
    """The values live on in buttons already sent."""

    JOIN = "join"
    LEAVE = "leave"
    FILL = "fill"
    LIKE_TABLE = "like"  # for the game and rules of the button's table


def queue_card(queue: Queue, words: GameWords, trouble: str) -> Card | None:
    if not queue.waiting:
        return None
    names, empty = shown_names(each.person.name for each in queue.waiting), queue.seats - len(queue.waiting)
    rows = (
        dotted(f"👤 {bold(name)}", _("agrees to computers") if each.would_fill else "")
        for each, name in zip(queue.waiting, names, strict=True)
    )
    if trouble or empty <= 0:
        status = f"⚠️ {trouble}" if trouble else _("I am opening a table.")
    elif any(each.would_fill for each in queue.waiting):
        status = _("To start now, everyone who is waiting presses **Use computers**.")
    else:
        status = ngettext("Waiting for {count} more player.", "Waiting for {count} more players.", empty)
        status = status.format(count=empty)
    join = Button(_("Wait too"), Page(PAGE, f"{Choice.JOIN} {queue.id}"), Style.PRIMARY)
    screen = Screen(
        _("Queue for {game}").format(game=words.title),
        (words.rules, lines(*rows)),
        status=status,
        footer=_("Each full group gets its own thread."),
        groups=(Group((join, *waiting_buttons(queue))),),
    )
    return Card("waiting", screen)


def joined_text(queue: Queue) -> str:
    return spaced(
        _("You are in the queue in {channel} for {minutes} minutes.").format(
            channel=channel_mention(queue.place.channel_id), minutes=QUEUE_SECONDS // 60
        ),
        _("I will mention you when your table is ready."),
    )


def waiting_buttons(queue: Queue) -> tuple[Button, ...]:
    return (
        Button(_("Give up"), Page(PAGE, f"{Choice.LEAVE} {queue.id}")),
        Button(_("Use computers"), Page(PAGE, f"{Choice.FILL} {queue.id}")),
    )


def offer_button() -> Button:
    """Return the button for someone whom a table has no seat for."""
    return Button(_("Queue for another table"), Page(PAGE, Choice.LIKE_TABLE), Style.PRIMARY)
