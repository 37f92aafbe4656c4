"""The notices that mention an event's people: to check in, or to hear that it has moved or ended."""

from collections.abc import Container
from itertools import chain

from bot.club_scene import GIVE_UP_SECONDS, EventScene
from bot.present.card import Card, Notice
from bot.present.club.event import ending_text, enter_button, title_of
from bot.present.club.words import skipped_text
from bot.present.i18n import _
from bot.present.screen import Button
from bot.present.text.markup import bold, countdown, lines, moment, spaced
from storage.chat.models import Ping
from storage.club.models import Event, Stage


def event_notice(scene: EventScene, trouble: str) -> Card | None:
    """Return the notice for whoever has to act or to know, if anyone does."""
    event = scene.event
    if event.stage.is_over:
        users = event.checked_in if event.stage is Stage.FINISHED else _signed_up(event)
        card = _notice(event, event.stage, ending_text(scene), users)
        return card and card._replace(is_last=True)
    return _round_notice(scene, trouble) if event.draws else _start_notice(event)


def dropped_notice(event: Event, user_id: int) -> Notice:
    text = _("An organiser has dropped you from {event}.").format(event=bold(title_of(event)))
    return _limited(event, Notice(text, (user_id,)))


def _start_notice(event: Event) -> Card | None:
    name, moved = bold(title_of(event)), ""
    if event.was_moved:
        moved = _("{event} has moved to {time}.").format(event=name, time=moment(event.starts_at))
        moved = spaced(
            moved, skipped_text(event.skipped_weeks()), _("A check-in for the old time does not count.")
        )
    if event.stage is Stage.SIGN_UP:
        return _notice(event, f"moved {event.starts_at:.0f}", moved, _signed_up(event)) if moved else None
    text = _("⏰ {event} starts {countdown}. Check in to be seated.")
    text = lines(moved, text.format(event=name, countdown=countdown(event.starts_at)))
    awaited = [each for each in _signed_up(event) if each not in event.checked_in]
    return _notice(event, f"reminder {event.starts_at:.0f}", text, awaited, enter_button(event))


def _round_notice(scene: EventScene, trouble: str) -> Card | None:
    event, name = scene.event, bold(title_of(scene.event))
    if trouble:
        text = _("⚠️ I cannot open a table for {event}. {cause} I will keep trying for {minutes} minutes.")
        text = text.format(event=name, cause=trouble, minutes=GIVE_UP_SECONDS // 60)
        text = spaced(text, _("Whoever has no table by then has not missed the round."))
        unopened = (users for number, users in enumerate(event.draws[-1], 1) if number not in scene.tables)
        users = dict.fromkeys(filter(None, chain([event.organiser_id], *unopened)))
        return Card(f"trouble {event.round}", _limited(event, Notice(text, tuple(users))))
    if event.is_final:
        text = _("The final of {event} has begun. You are not in it, so you have no more to play.")
        others = [each for each in event.checked_in if each not in event.draws[-1][0]]
        return _notice(event, "final", text.format(event=name), others)
    if not all(table.hand or table.is_closed for table in scene.tables.values()):
        return None
    text = (
        _("{event} is playing this round without you. Check in to be seated in the next.")
        if event.round < event.programme.rounds
        else _("{event} is playing this round without you. Check in to keep any place in the final.")
    )
    return _notice(event, f"absent {event.round}", text.format(event=name), scene.absent, enter_button(event))


def _notice(event: Event, occasion: str, text: str, users: Container[int], *buttons: Button) -> Card | None:
    """Return a notice that mentions these of the event's people, or None if it would mention nobody."""
    people = (each.person for each in event.entrants)
    told = tuple(each.id for each in people if each.id in users and not each.is_deleted)
    return Card(occasion, _limited(event, Notice(text, told, buttons))) if told else None


def _limited(event: Event, notice: Notice) -> Notice:
    """Count each mention that follows from what an organiser has done, and not from its reader's tap."""
    told = (each for each in event.entrants if each.person.id in notice.users)
    return notice.limited_to(Ping(each.person.id, each.asked_by) for each in told)


def _signed_up(event: Event) -> list[int]:
    return [each.person.id for each in event.signed_up]
