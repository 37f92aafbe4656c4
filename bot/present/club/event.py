"""An event's message in its channel, from signing up to the podium."""

from bot.club_scene import CHECK_IN_SECONDS, EventScene
from bot.present.card import Card
from bot.present.club.event_buttons import (
    DropOut,
    EnterEvent,
    ExportEvent,
    FindMyTable,
    ShowEntrants,
    WatchEvent,
)
from bot.present.club.standings import leading_lines
from bot.present.club.words import GameWords, skipped_text
from bot.present.i18n import N_, _, ngettext
from bot.present.parsing.matching import squeezed
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.table.lobby import PACE_NAMES
from bot.present.text.figures import counted_hands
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
        counted_hands(hands),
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


def ending_text(scene: EventScene) -> str:
    """Say that an event is over, and who won or else why nobody did."""
    event = scene.event
    text = _("{event} is over.") if event.stage is Stage.FINISHED else _("{event} is cancelled.")
    return spaced(text.format(event=bold(title_of(event))), _why(event), _winners(scene))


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
    buttons: tuple[Button, ...] = (enter_button(event), _withdraw_button(event))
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
        groups.append(Group((enter_button(event), _withdraw_button(event))))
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


def enter_button(event: Event) -> Button:
    label = _("Sign up") if event.stage is Stage.SIGN_UP else _("Check in")
    return Button(label, EnterEvent(event.id), Style.PLAIN if event.draws else Style.SUCCESS)


def _withdraw_button(event: Event) -> Button:
    return Button(_("Drop out"), DropOut(event.id))
