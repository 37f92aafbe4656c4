"""The question that an organiser gets when they type a time in a server that has no time zone."""

from bot.present.i18n import N_, _
from bot.present.parsing.time_zones import local_time
from bot.present.payload import Line, Payload
from bot.present.screen import Button, Group, Menu, Screen, Tone
from bot.present.text.markup import dotted, inert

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


def zone_question(draft_id: int, typed: str, now: float, *, is_for_server: bool) -> Screen:
    """Ask which zone a typed start is in. Each choice shows the time there, so that it can be checked."""

    def choice(key: str, city: str) -> Button:
        return Button(dotted(_(city), local_time(key, now)[-5:]), ChooseZone(draft_id, key))

    return Screen(
        _("Which time zone?"),
        (
            _("You typed “{start}”. Choose a city whose clock you mean.").format(start=inert(typed, 40)),
            _("It becomes this server's time zone, so I will not ask again.")
            if is_for_server
            else _("It is for this event alone. A manager can set the server's with /admin defaults."),
        ),
        tone=Tone.YOUR_MOVE,
        groups=(
            Menu(_("City, and the time there now"), tuple(choice(*each) for each in _LIKELY.items())),
            Group((Button(_("Another place…"), AskForZone(draft_id)),)),
        ),
    )
