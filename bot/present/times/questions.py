"""The questions about a start: which time zone it is in, and which time is meant."""

from collections.abc import Sequence

from bot.present.i18n import N_, _
from bot.present.parsing.time_zones import local_time, zone_name
from bot.present.payload import Line, Payload
from bot.present.presenter import Suggestion
from bot.present.screen import MOST_IN_MENU, Button, Control, Group, Menu, Screen, Style, Tone
from bot.present.text.markup import bold, countdown, dotted, inert, lines, moment

NO_DRAFT = 0  # in place of a draft's id, when the zone is asked for in /settings

_MOST_BUTTONS = 3  # of starts, each in a row of its own. More go in a menu
_LIKELY = {
    "Asia/Shanghai": N_("Beijing"),
    "Asia/Singapore": N_("Singapore"),
    "Asia/Bangkok": N_("Bangkok"),
    "Asia/Tokyo": N_("Tokyo"),
    "Australia/Sydney": N_("Sydney"),
    "Pacific/Auckland": N_("New Zealand"),
    "America/Los_Angeles": N_("San Francisco"),
    "America/Vancouver": N_("Vancouver"),
    "America/Chicago": N_("Chicago"),
    "America/Toronto": N_("Toronto"),
    "America/New_York": N_("New York"),
    "Europe/London": N_("London"),
    "Europe/Paris": N_("Paris"),
}


class ChooseZone(Payload, spelled="page:zone:{draft_id} {zone}"):
    draft_id: int
    zone: Line = ""


class AskForZone(Payload, spelled="page:zone:{draft_id}"):
    draft_id: int


class ShowZones(Payload, spelled="zone:show"): ...


class ChooseStart(Payload, spelled="start:choose:{draft_id} {typed}"):
    draft_id: int
    typed: Line = ""


class AskForStart(Payload, spelled="start:type:{draft_id}"):
    draft_id: int


def zone_question(draft_id: int, now: float) -> Screen:
    """Ask for the reader's own zone. Each choice shows the time there, so that it can be checked."""

    def choice(key: str, city: str) -> Button:
        return Button(dotted(_(city), local_time(key, now)[-5:]), ChooseZone(draft_id, key))

    return Screen(
        _("Which time zone?"),
        (
            _("Choose a city whose clock is the same as yours. I read the times that you type by it."),
            _("I ask only once. You can change it in /settings.") if draft_id else "",
        ),
        tone=Tone.YOUR_MOVE,
        groups=(
            Menu(_("City, and the time there now"), tuple(choice(*each) for each in _LIKELY.items())),
            Group((Button(_("Another place…"), AskForZone(draft_id)),)),
        ),
    )


def start_question(draft_id: int, typed: str, starts: Sequence[Suggestion], zone: str) -> Screen:
    """Ask which of the starts the typed words mean, or with none typed, when it is to be."""
    buttons = [Button(label, ChooseStart(draft_id, text), Style.PRIMARY) for label, text in starts]
    choices: list[Control] = [Group((each,)) for each in buttons]
    if len(buttons) > _MOST_BUTTONS:
        choices = [Menu(_("Choose a time"), tuple(buttons[:MOST_IN_MENU]))]
    return Screen(
        _("Which time?"),
        (
            _("You typed “{start}”. Choose the time that you mean.").format(start=inert(typed, 40))
            if typed
            else "",
        ),
        footer=_("Times are in {zone}.").format(zone=zone),
        tone=Tone.YOUR_MOVE,
        groups=(*choices, Group((Button(_("Type a time…"), AskForStart(draft_id)),))),
    )


def read_as(zone: str, at: float) -> str:
    """Say how a start was read, so that a wrong zone shows before anything is announced."""
    if not zone:
        return _("It starts {countdown}. Each reader sees their own time.").format(countdown=countdown(at))
    return _("The start is {time} in {zone}, {countdown}. Each reader sees their own time.").format(
        time=bold(local_time(zone, at)), zone=zone_name(zone), countdown=countdown(at)
    )


def old_and_new(old: float, new: float) -> str:
    return lines(_("From: {time}").format(time=moment(old)), _("To: {time}").format(time=bold(moment(new))))
