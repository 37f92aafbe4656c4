"""An event's message in its channel, from signing up to the podium, and the notices that go with it."""

from bot.club_scene import CHECK_IN_SECONDS, GIVE_UP_SECONDS, EventScene
from bot.present.club.card import Card, GameWords, Notice
from bot.present.club.event_choices import PAGE, Choice
from bot.present.club.standings import standing_lines, tie_breaks
from bot.present.i18n import N_, _, ngettext
from bot.present.parsing.matching import squeezed
from bot.present.screen import Button, Group, Page, Screen, Style, Tone
from bot.present.table.lobby import PACE_NAMES
from bot.present.text.markup import (
    bold,
    channel_link,
    countdown,
    dotted,
    inert,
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
    return inert(event.plan.name, NAME_LENGTH)


def round_name(event: Event) -> str:
    if event.is_final:
        return _("Final")
    return _("Round {number} of {rounds}").format(number=event.round, rounds=event.plan.rounds)


def button(label: str, choice: Choice, event: Event, style: Style = Style.PLAIN, more: object = "") -> Button:
    return Button(label, Page(PAGE, f"{choice} {event.id} {more}".rstrip()), style)


def plan_text(event: Event, words: GameWords) -> str:
    """Say when the event is, what is played, and for how long."""
    plan, hands = event.plan, event.plan.terms.hands
    rounds = ngettext("{count} round", "{count} rounds", plan.rounds).format(count=plan.rounds)
    each = dotted(
        ngettext("{count} hand", "{count} hands", hands).format(count=hands),
        _("{minutes} min at most").format(minutes=plan.minutes),
    )
    return lines(
        f"🗓️ {moment(event.starts_at)}",
        _("🔁 Every week") if plan.is_weekly else "",
        dotted(words.title, words.rules, _("{pace} pace").format(pace=_(PACE_NAMES[plan.terms.pace]))),
        _("{rounds}, then a final of the best {seats}").format(rounds=rounds, seats=plan.seats)
        if plan.has_final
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
    event, name = scene.event, bold(title_of(scene.event))
    everyone = tuple(each.person.id for each in event.signed_up if not each.person.is_deleted)
    check_in = (_enter_button(event),)
    if event.stage is Stage.CANCELLED and everyone:
        text = spaced(_("{event} is cancelled.").format(event=name), _why(event))
        return Card("cancelled", Notice(text, everyone), is_last=True)
    if event.stage is Stage.SIGN_UP and event.starts_at != event.planned_at and everyone:
        text = _("{event} has moved to {time}.").format(event=name, time=moment(event.starts_at))
        return Card(f"moved {event.starts_at:.0f}", Notice(text, everyone))
    awaited = tuple(each for each in everyone if each not in event.checked_in)
    if event.stage is Stage.CHECK_IN and awaited:
        text = _("⏰ {event} starts {countdown}. Check in to be seated.")
        notice = Notice(text.format(event=name, countdown=countdown(event.starts_at)), awaited, check_in)
        return Card(f"reminder {event.starts_at:.0f}", notice)
    if event.stage is Stage.PLAYING and trouble:
        text = _("⚠️ I cannot open a table for {event}. {cause} I will keep trying for {minutes} minutes.")
        text = text.format(event=name, cause=trouble, minutes=GIVE_UP_SECONDS // 60)
        return Card(f"trouble {event.round}", Notice(text, tuple(filter(None, [event.organiser_id]))))
    if scene.absent and all(table.hand or table.is_closed for table in scene.tables.values()):
        text = (
            _("{event} is playing this round without you. Check in to be seated in the next.")
            if event.round < event.plan.rounds
            else _("{event} is playing this round without you. Check in to keep any place in the final.")
        )
        return Card(f"absent {event.round}", Notice(text.format(event=name), tuple(scene.absent), check_in))
    return None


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
        buttons += (button(_("Everyone"), Choice.LIST, event),)
    return Screen(
        f"🏆 {title_of(event)}",
        (plan_text(event, words), lines(bold(counts), listed(shown + ["…"] * has_more))),
        status=status.format(countdown=countdown(event.starts_at), minutes=CHECK_IN_SECONDS // 60),
        tone=Tone.YOUR_MOVE if is_checking_in else Tone.CALM,
        groups=(Group(buttons),),
    )


def _round(scene: EventScene) -> Screen:
    event = scene.event
    playing = [
        channel_link(event.place.guild_id, table.channel_id, str(number))
        for number, table in scene.tables.items()
        if not table.is_closed
    ]
    heading = lines(
        bold(round_name(event)),
        _("It ends with its last table, {countdown} at the latest.").format(
            countdown=countdown(event.ends_at)
        )
        if not event.is_final
        else _("Its time is up {countdown}.").format(countdown=countdown(event.ends_at)),
        _("Tables in play: {tables}").format(tables=dotted(*playing)) if playing else "",
        _("⚠️ I cannot open all of its tables yet.") if scene.trouble else "",
    )
    looking = (
        button(_("My table"), Choice.TABLE, event, Style.PRIMARY),
        button(_("Standings"), Choice.LIST, event),
    )
    groups = [Group(looking)]
    if not event.is_last_round:
        groups.append(Group((_enter_button(event), _withdraw_button(event))))
    has_scores = any(line.hands for line in scene.standings)
    return Screen(
        f"🏆 {title_of(event)}",
        (heading, lines(*standing_lines(scene)[:_MOST_RANKED]) if has_scores else ""),
        status="" if event.is_last_round else _("Check in only if you are not playing this round."),
        footer=tie_breaks(event) if has_scores else "",
        groups=tuple(groups),
    )


def _result(scene: EventScene) -> Screen:
    event, title = scene.event, f"🏆 {title_of(scene.event)}"
    buttons = (button(_("Standings"), Choice.LIST, event), button(_("CSV"), Choice.EXPORT, event))
    groups = (Group(buttons),) if event.draws else ()
    if event.stage is Stage.CANCELLED:
        blocks = (spaced(bold(_("Cancelled.")), _why(event)), _last_week(event))
        return Screen(title, blocks, tone=Tone.CLOSED, groups=groups)
    return Screen(
        title,
        (
            lines(_winners(scene), _why(event), _last_week(event)),
            lines(*standing_lines(scene)[:_MOST_RANKED]),
        ),
        footer=tie_breaks(event),
        tone=Tone.RESULT,
        groups=groups,
    )


def _winners(scene: EventScene) -> str:
    names = names_by_user({line.person.id: line.person.name for line in scene.standings})
    winners = [bold(names[each.person.id]) for each in scene.event.entrants if each.place == 1]
    if len(winners) > _MOST_WINNERS:
        return _("🎉 {count} people share first place.").format(count=len(winners))
    text = _("🎉 Joint winners: {name}") if len(winners) > 1 else _("🎉 The winner: {name}")
    return text.format(name=listed(winners)) if winners else ""


def _last_week(event: Event) -> str:
    """Say so if a weekly event ends here, since no new week will appear to show it."""
    return _("It will not repeat next week.") if event.plan.is_weekly and not event.has_next_week else ""


def _why(event: Event) -> str:
    return _(_STOPS[event.stopped_for]) if event.stopped_for else ""


def _enter_button(event: Event) -> Button:
    label = _("Sign up") if event.stage is Stage.SIGN_UP else _("Check in")
    return button(label, Choice.ENTER, event, Style.PLAIN if event.draws else Style.SUCCESS)


def _withdraw_button(event: Event) -> Button:
    return button(_("Drop out"), Choice.WITHDRAW, event)
