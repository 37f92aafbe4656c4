"""An event's private pages: everyone in it, and the questions that an organiser is asked."""

from bot.club_scene import EventScene
from bot.present.club.event import ending_text, entrant_lines, programme_text, round_name, title_of
from bot.present.club.event_buttons import AnnounceEvent, CancelEvent, PostponeEvent, TurnEntrants
from bot.present.club.refusals import CLUB_REASONS
from bot.present.club.standings import standing_lines, tie_breaks
from bot.present.club.words import GameWords, skipped_text
from bot.present.i18n import _
from bot.present.paging import page_of
from bot.present.question import question
from bot.present.screen import Screen
from bot.present.text.markup import channel_mention, dotted, lines
from bot.present.times.questions import old_and_new, read_as
from bot.reasons import ClubReason
from storage.club.models import Event, Stage

_LINES = 10  # on a page


def list_screen(scene: EventScene, page: int, reader: int) -> Screen:
    """Lay out a page of the standings, or before the start of those who have signed up."""
    event = scene.event
    if event.draws:
        users, rows = [line.person.id for line in scene.standings], standing_lines(scene)
    else:
        users, rows = [each.person.id for each in event.signed_up], entrant_lines(event)
    rows = [row + " 👈" * (user_id == reader) for user_id, row in zip(users, rows, strict=True)]
    shown = page_of(range(len(rows)), page, _LINES, lambda page: TurnEntrants(event.id, page))
    own = [rows[at] for at, user_id in enumerate(users) if user_id == reader and at not in shown.items]
    return Screen(
        dotted(title_of(event), round_name(event) if event.stage is Stage.PLAYING else ""),
        (lines(*(rows[at] for at in shown.items)) or _("Nobody has signed up yet."), *own),
        footer=dotted(shown.label, tie_breaks(event) if event.draws else ""),
        groups=(shown.buttons,),
    )


def entered_text(event: Event) -> str:
    """Say what happens next for someone who has just signed up or checked in."""
    if event.stage is Stage.SIGN_UP:
        return _("You are signed up. I will mention you here when it is time to check in.")
    if event.round == event.programme.rounds:
        return _("You are checked in. If you reach the final, I will mention you in its thread.")
    if event.draws:
        return _("You are checked in for the next round. I will mention you in your table's thread.")
    return _("You are checked in. For each round I will mention you in your table's thread.")


def whereabouts_text(scene: EventScene, reader: int) -> str:
    """Say where the reader plays in this round, or else what they can do."""
    event = scene.event
    if event.stage.is_over:
        return ending_text(scene)
    if event.stage is not Stage.PLAYING:
        return _("No round is being played now.")
    number = next((at for at, users in enumerate(event.draws[-1], 1) if reader in users), None)
    table = scene.tables.get(number or 0)
    if number and not table:
        return _("Your table is not open yet. I will mention you in its thread.")
    if table and not table.is_closed and (not table.hand or reader in table.scores):
        return _("Your table: {channel}").format(channel=channel_mention(table.channel_id))
    if not event.has_round_for(reader):
        if not event.was_drawn(reader):
            return _(CLUB_REASONS[ClubReason.TOO_LATE])
        return _("You have no more to play. The results come when the last table ends.")
    if (entrant := event.entrant(reader)) and entrant.is_dropped:
        return _(CLUB_REASONS[ClubReason.DROPPED])
    if reader in event.checked_in and reader not in scene.absent:
        return entered_text(event)
    return _("You are not playing this round. Press **Check in** to play on.")


def creation_question(event: Event, words: GameWords) -> Screen:
    return question(
        _("Announce {event}?").format(event=title_of(event)),
        (programme_text(event, words), read_as(event.programme.timezone, event.starts_at)),
        _("Announce it"),
        AnnounceEvent(event.id),
        is_harmless=True,
    )


def postponement_question(event: Event, starts_at: float, zone: str) -> Screen:
    return question(
        _("Move {event}?").format(event=title_of(event)),
        (
            old_and_new(event.starts_at, starts_at),
            read_as(zone, starts_at),
            lines(
                _("I will tell everyone who has signed up, and they check in again."),
                skipped_text(event._replace(starts_at=starts_at).skipped_weeks()),
                _("Later weeks keep their time.") if event.programme.is_weekly else "",
            ),
        ),
        _("Move it"),
        PostponeEvent(event.id, round(starts_at)),
        is_harmless=True,
    )


def cancellation_question(event: Event) -> Screen:
    return question(
        _("Cancel {event}?").format(event=title_of(event)),
        (
            _("Hands in play are played out, and count on the leaderboard. Nobody wins the event.")
            if event.draws
            else _("I will tell everyone who has signed up."),
            _("Its later weeks are cancelled too.") if event.programme.is_weekly else "",
            _("To skip a week, use /event postpone.")
            if event.programme.is_weekly and not event.draws
            else "",
        ),
        _("Cancel the event"),
        CancelEvent(event.id),
    )
