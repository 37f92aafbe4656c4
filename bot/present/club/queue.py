"""A queue's message, and the buttons that join and leave one."""

from bot.club_scene import ON_CALL_HOURS, QUEUE_SECONDS
from bot.present.card import Card, Notice
from bot.present.club.words import GameWords
from bot.present.i18n import N_, _, ngettext
from bot.present.payload import AtTable, Payload
from bot.present.screen import Button, Group, Screen, Style
from bot.present.text.markup import bold, channel_mention, countdown, dotted, lines, spaced
from bot.present.text.names import shown_names
from storage.club.models import Queue, Waiter

_FREE_FOR_LONGER = N_("Free for longer? With Call me, I also call you to any table that needs a player.")


class JoinQueue(Payload, spelled="page:queue:join {queue_id}"):
    queue_id: str


class LeaveQueue(Payload, spelled="page:queue:leave {queue_id}"):
    queue_id: str


class UseComputers(Payload, spelled="page:queue:fill {queue_id}"):
    queue_id: str


class CallMe(Payload, spelled="queue:call:{queue_id}:{hours}"):
    queue_id: str
    hours: int

    def __post_init__(self) -> None:
        if self.hours not in ON_CALL_HOURS:
            raise ValueError("no button offers that")


class WaitAgain(Payload, spelled="queue:again:{code}"):
    code: str  # of the game and its rules, since the queue may have gone


class QueueLikeTable(AtTable, spelled="page:queue:like"):
    """Joins the queue for the table's game and rules."""


def queue_card(queue: Queue, words: GameWords, trouble: str) -> Card | None:
    if not queue.waiting:
        return None
    names, empty = shown_names(each.person.name for each in queue.waiting), queue.seats - len(queue.waiting)
    rows = (
        dotted(
            f"👤 {bold(name)}",
            _("📣 on call") if each.is_on_call else "",
            _("agrees to computers") if each.would_fill else "",
        )
        for each, name in zip(queue.waiting, names, strict=True)
    )
    if trouble or empty <= 0:
        status = f"⚠️ {trouble}" if trouble else _("I am opening a table.")
    elif any(each.would_fill for each in queue.waiting):
        status = _("To start now, everyone who is waiting presses **Use computers**.")
    else:
        status = ngettext("Waiting for {count} more player.", "Waiting for {count} more players.", empty)
        status = status.format(count=empty)
    join = Button(_("Wait too"), JoinQueue(queue.id), Style.PRIMARY)
    screen = Screen(
        _("Queue for {game}").format(game=words.title),
        (words.rules, lines(*rows)),
        status=status,
        footer=lines(
            _("Each full group gets its own thread."),
            _(_FREE_FOR_LONGER),
        ),
        groups=(Group((join, *waiting_buttons(queue))), Group(call_buttons(queue))),
    )
    return Card("waiting", screen)


def lapsed_notice(queue: Queue, words: GameWords, code: str) -> Notice:
    text = _("You got no table for {game} in {minutes} minutes, so your place in the queue has lapsed.")
    return Notice(
        text.format(game=words.title, minutes=QUEUE_SECONDS // 60),
        tuple(each.person.id for each in queue.waiting),
        (Button(_("Wait again"), WaitAgain(code), Style.PRIMARY),),
    )


def joined_text(queue: Queue, waiter: Waiter, game: str) -> str:
    channel = channel_mention(queue.place.channel_id)
    if waiter.is_on_call:
        text = _(
            "You are on call, and in the queue in {channel}. Both end {countdown}, or when you sit down. I"
            " will mention you once for each table of {game} in this server that needs a player."
        )
        return text.format(channel=channel, countdown=countdown(waiter.expires_at), game=game)
    text = spaced(
        _("You are in the queue in {channel} for {minutes} minutes.").format(
            channel=channel, minutes=QUEUE_SECONDS // 60
        ),
        _("I will mention you when your table is ready. Sitting down at another gives up your place."),
    )
    return lines(text, _(_FREE_FOR_LONGER))


def call_buttons(queue: Queue) -> tuple[Button, ...]:
    return tuple(
        Button(_("Call me: {hours} h").format(hours=each), CallMe(queue.id, each)) for each in ON_CALL_HOURS
    )


def waiting_buttons(queue: Queue) -> tuple[Button, ...]:
    return (Button(_("Give up"), LeaveQueue(queue.id)), Button(_("Use computers"), UseComputers(queue.id)))


def offer_button(table_id: str) -> Button:
    """Return the button for someone whom a table has no seat for."""
    return Button(_("Queue for another table"), QueueLikeTable(table_id), Style.PRIMARY)
