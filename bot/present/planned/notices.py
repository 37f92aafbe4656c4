"""What a planned table's people are told: mentions in its channel, and reminders by DM."""

from bot.club_scene import GIVE_UP_SECONDS, PlanScene
from bot.present.card import Card, Notice
from bot.present.club.words import GameWords
from bot.present.i18n import _
from bot.present.planned.card import ending_text, leave_button
from bot.present.screen import Button
from bot.present.text.markup import bold, channel_mention, countdown, moment, spaced
from storage.chat.models import Ping
from storage.club.models import Stage
from storage.planned.models import Attendee


def plan_notice(scene: PlanScene, words: GameWords, trouble: str) -> Card | None:
    """Return the mention for those who have to know that it has moved, is off, or cannot be opened."""
    plan, buttons = scene.plan, tuple[Button, ...]()
    told, sender = [each.id for each in plan.people], plan.changed_by
    if plan.stage is Stage.CANCELLED:
        text = _("{game} on {time}:").format(game=words.title, time=moment(plan.starts_at))
        occasion, text = "over", spaced(text, ending_text(plan))
    elif plan.stage is Stage.PLAYING and trouble:
        text = _("⚠️ I cannot open your table. {cause} I will keep trying for {minutes} minutes.")
        occasion, text, sender = "trouble", text.format(cause=trouble, minutes=GIVE_UP_SECONDS // 60), 0
    elif plan.stage in (Stage.SIGN_UP, Stage.CHECK_IN):
        text = _("Your table of {game} has moved to {time}. You keep your place.")
        occasion, text = (
            f"{plan.starts_at:.0f}",
            text.format(game=words.title, time=bold(moment(plan.starts_at))),
        )
        told, buttons = (
            [each.person.id for each in plan.attendees if each.was_moved],
            (leave_button(plan),),
        )
    else:
        return None
    users = tuple(each for each in told if each != sender)
    return Card(occasion, Notice(text, users, buttons).sent_by(sender), plan.stage.is_over) if users else None


def reminder(scene: PlanScene, attendee: Attendee, words: GameWords) -> Card | None:
    """Return the DM for one of its people, if one is due. It goes once the table is dealt."""
    plan, table, user_id = scene.plan, scene.table, attendee.person.id
    has_seat, buttons = plan.has_seat_for(user_id), (leave_button(plan),)
    facts = {
        "game": words.title,
        "channel": channel_mention(table.channel_id if table else plan.place.channel_id),
    }
    if plan.stage is Stage.SIGN_UP and attendee.was_reserve and has_seat:
        text = _("A seat has come free, and is yours: {game} in {channel}, on {time}.")
        return Card("seated", Notice(text.format(**facts, time=moment(plan.starts_at)), (), buttons))
    if plan.stage not in (Stage.CHECK_IN, Stage.PLAYING) or (table and not table.is_lobby):
        return None
    if not table:
        text = _("⏰ {game} in {channel} starts {countdown}.")
        then = _("I will mention you there, to press **Ready**.")
    else:
        text, then = _("⏰ It is time for {game} in {channel}."), _("Press **Ready** there.")
    text = spaced(
        text, then if has_seat else _("You are a reserve. I will mention you if a seat comes free.")
    )
    can_leave = not (table and has_seat)
    notice = Notice(
        text.format(**facts, countdown=countdown(plan.starts_at)), (), buttons if can_leave else ()
    )
    repeated = [Ping(user_id, plan.changed_by)] if attendee.was_reminded else []
    return Card(f"{plan.starts_at:.0f}", notice.limited_to(repeated))
