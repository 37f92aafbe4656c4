"""An event's message in its channel, from signing up to the podium, and the notices that go with it."""

from collections.abc import Container
from itertools import chain

from bot.club_scene import CHECK_IN_SECONDS, GIVE_UP_SECONDS, EventScene
from bot.present.card import Card, Notice
from bot.present.club.card import GameWords, skipped_text
from bot.present.club.event_buttons import (
    DropOut,
    EnterEvent,
    ExportEvent,
    FindMyTable,
    ShowEntrants,
    WatchEvent,
)
from bot.present.club.standings import leading_lines
from bot.present.i18n import N_, _, ngettext
from bot.present.parsing.matching import squeezed
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table.lobby import PACE_NAMES
from bot.present.text.markup import (
    bold,
    channel_link,
    countdown,
    dotted,
    inert,
    large,
    lines,
    listed,
    moment,
    spaced,
    visible,
)
from bot.present.text.names import names_by_user
from bot.present.text.phone import lines_taken
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.chat.models import Ping
from storage.club.models import Event, Stage, Stop

NAME_LENGTH = 40
_NAME_LINES = 4  # on a phone, for those who have signed up
_MOST_WINNERS = 3  # to name
_MOST_RANKED = 8

_STOPS = {
    Stop.BY_ORGANISER: N_("An organiser has called it off."),
    Stop.TOO_FEW: N_("Too few people were there to play on."),
    Stop.MISSED: N_("I was offline at its start, and for over an hour after."),
    Stop.CHANNEL_LOST: N_("Its channel has gone."),
    Stop.NO_TABLES: N_("I could not open its tables."),
}


def read_name(typed: str) -> str:
    """Return an event's name as it is stored. Raises `Refusal`."""
    name = visible(typed)
    if not squeezed(name) or len(name) > NAME_LENGTH:
        raise Refusal(ClubReason.BAD_EVENT_NAME, most=NAME_LENGTH)
    return name


def title_of(event: Event) -> str:
    return inert(event.programme.name, NAME_LENGTH)


def round_name(event: Event) -> str:
    if event.is_final:
        return _("Final")
    return _("Round {number} of {rounds}").format(number=event.round, rounds=event.programme.rounds)


def programme_text(event: Event, words: GameWords) -> str:
    """Say when the event is, what is played, and for how long."""
    programme, hands = event.programme, event.programme.terms.hands
    rounds = ngettext("{count} round", "{count} rounds", programme.rounds).format(count=programme.rounds)
    each = dotted(
        ngettext("{count} hand", "{count} hands", hands).format(count=hands),
        _("{minutes} min at most").format(minutes=programme.minutes),
    )
    return lines(
        f"🗓️ {moment(event.starts_at)}",
        _("🔁 Every week") if programme.is_weekly else "",
        skipped_text(event.skipped_weeks()),
        dotted(words.title, words.rules, _("{pace} pace").format(pace=_(PACE_NAMES[programme.terms.pace]))),
        _("{rounds}, then a final of the best {seats}").format(rounds=rounds, seats=programme.seats)
        if programme.has_final
        else rounds,
        _("Each round: {terms}").format(terms=each),
    )


def entrant_lines(event: Event) -> list[str]:
    """Name those who have signed up, with a tick for each who has checked in."""
    names = names_by_user({each.person.id: each.person.name for each in event.signed_up}, is_narrow=True)
    return [name + "\u00a0✓" * (user_id in event.checked_in) for user_id, name in names.items()]


def event_card(scene: EventScene, words: GameWords) -> Card:
    """Return the event's main message. Each stage has a new one, so that it stays near the channel's foot."""
    event = scene.event
    occasion = f"{event.stage} {event.round} {event.starts_at:.0f}"
    return Card(occasion, event_screen(scene, words), is_last=event.stage.is_over)


def event_screen(scene: EventScene, words: GameWords) -> Screen:
    event = scene.event
    if event.stage is Stage.PLAYING:
        return _round(scene)
    return _result(scene) if event.stage.is_over else _entry(event, words)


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


def ending_text(scene: EventScene) -> str:
    """Say that an event is over, and who won or else why nobody did."""
    event = scene.event
    text = _("{event} is over.") if event.stage is Stage.FINISHED else _("{event} is cancelled.")
    return spaced(text.format(event=bold(title_of(event))), _why(event), _winners(scene))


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
    return _notice(event, f"reminder {event.starts_at:.0f}", text, awaited, _enter_button(event))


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
    return _notice(
        event, f"absent {event.round}", text.format(event=name), scene.absent, _enter_button(event)
    )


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


def _entry(event: Event, words: GameWords) -> Screen:
    people, is_checking_in = event.signed_up, event.stage is Stage.CHECK_IN
    shown = entrant_lines(event)
    while lines_taken(listed([*shown, "…"])) > _NAME_LINES:
        shown.pop()
    counts = dotted(
        _("{count} signed up").format(count=len(people)) if people else _("Nobody has signed up yet."),
        _("{count} checked in").format(count=len(event.checked_in)) if is_checking_in and people else "",
    )
    status = (
        _("It starts {countdown}. Check in to be seated.")
        if is_checking_in
        else _("It starts {countdown}. I will remind you to check in {minutes} minutes before.")
    )
    buttons: tuple[Button, ...] = (_enter_button(event), _withdraw_button(event))
    if has_more := len(people) > len(shown):
        buttons += (Button(_("Everyone"), ShowEntrants(event.id)),)
    return Screen(
        f"🏆 {title_of(event)}",
        (programme_text(event, words), lines(bold(counts), listed(shown + ["…"] * has_more))),
        status=status.format(countdown=countdown(event.starts_at), minutes=CHECK_IN_SECONDS // 60),
        tone=Tone.YOUR_MOVE if is_checking_in else Tone.CALM,
        groups=(Group(buttons),),
    )


def _round(scene: EventScene) -> Screen:
    event = scene.event
    heading = lines(
        bold(round_name(event)),
        _("It ends with its last table, {countdown} at the latest.").format(
            countdown=countdown(event.ends_at)
        )
        if not event.is_final
        else _("Its time is up {countdown}.").format(countdown=countdown(event.ends_at)),
        _link_to_final(scene),
        _("⚠️ I cannot open all of its tables yet.") if scene.trouble else "",
    )
    looking = (
        Button(_("My table"), FindMyTable(event.id), Style.PRIMARY),
        Button(_("Standings"), ShowEntrants(event.id)),
        Button(_("Watch"), WatchEvent(event.id)),
    )
    groups = [Group(looking)]
    if not event.is_last_round:
        groups.append(Group((_enter_button(event), _withdraw_button(event))))
    has_scores = any(line.hands for line in scene.standings)
    return Screen(
        f"🏆 {title_of(event)}",
        (heading, _leaders(scene) if has_scores else ""),
        status=_who_checks_in(event),
        groups=tuple(groups),
    )


def _link_to_final(scene: EventScene) -> str:
    table = scene.tables.get(1)
    if not (scene.event.is_final and table) or table.is_closed:
        return ""
    label = _("▶ Watch the final").replace(" ", "\u00a0")
    return large(channel_link(scene.event.place.guild_id, table.channel_id, label))


def _leaders(scene: EventScene) -> str:
    return lines(*leading_lines(scene)[:_MOST_RANKED])


def _who_checks_in(event: Event) -> str:
    if event.round < event.programme.rounds:
        return _("Check in only if you are not playing this round.")
    return "" if event.is_last_round else _("It is too late for newcomers to check in.")


def _result(scene: EventScene) -> Screen:
    event, title = scene.event, f"🏆 {title_of(scene.event)}"
    buttons = (Button(_("Standings"), ShowEntrants(event.id)), Button(_("CSV"), ExportEvent(event.id)))
    groups = (Group(buttons),) if event.draws else ()
    if event.stage is Stage.CANCELLED:
        blocks = (spaced(bold(_("Cancelled.")), _why(event)), _later_weeks(event))
        return Screen(title, blocks, tone=Tone.CLOSED, groups=groups)
    return Screen(
        title,
        (
            _champions(scene),
            _leaders(scene),
            lines(_why(event), _later_weeks(event)),
        ),
        tone=Tone.RESULT,
        groups=groups,
    )


def _first_placed(scene: EventScene) -> list[str]:
    names = names_by_user({line.person.id: line.person.name for line in scene.standings})
    return [names[each.person.id] for each in scene.event.entrants if each.place == 1]


def _champions(scene: EventScene) -> str:
    """Head the podium with whoever won, in large letters."""
    winners = _first_placed(scene)
    if not 0 < len(winners) <= _MOST_WINNERS:
        return _winners(scene)
    title = _("Joint champions") if len(winners) > 1 else _("Champion")
    return lines(f"🎉 {bold(title)}", *(large(f"👑 {name}") for name in winners))


def _winners(scene: EventScene) -> str:
    winners = list(map(bold, _first_placed(scene)))
    if len(winners) > _MOST_WINNERS:
        return _("🎉 {count} people share first place.").format(count=len(winners))
    text = _("🎉 Joint winners: {name}") if len(winners) > 1 else _("🎉 The winner: {name}")
    return text.format(name=listed(winners)) if winners else ""


def _later_weeks(event: Event) -> str:
    """Say so if a weekly event ends here or skips a week, since no message of that week will show it."""
    if not event.has_next_week:
        return _("It will not repeat next week.") if event.programme.is_weekly else ""
    count = len(event.skipped_weeks())
    text = ngettext(
        "{count} week is skipped, as its time has passed.",
        "{count} weeks are skipped, as their time has passed.",
        count,
    )
    return text.format(count=count) if count else ""


def _why(event: Event) -> str:
    return _(_STOPS[event.stopped_for]) if event.stopped_for else ""


def _enter_button(event: Event) -> Button:
    label = _("Sign up") if event.stage is Stage.SIGN_UP else _("Check in")
    return Button(label, EnterEvent(event.id), Style.PLAIN if event.draws else Style.SUCCESS)


def _withdraw_button(event: Event) -> Button:
    return Button(_("Drop out"), DropOut(event.id))
