"""A person's own settings, as a panel."""

from bot.present.i18n import LANGUAGES, N_, _
from bot.present.screen import Button, Group, Page, Screen, Style
from bot.present.text.markup import bold, lines, quoted
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Nudge, Preferences

PAGE = "settings"

_SWITCHES = {
    "plain": (N_("Plain text"), N_("No pictures or tile emojis: for screen readers and slow connections")),
    "confirm": (N_("Confirm taps"), N_("Ask before a tap discards, plays, bids or declares")),
    "auto_pass": (N_("Auto-pass"), N_("In Jiao Er, pass after a natural pause when I cannot beat")),
}
_NUDGES = {Nudge.AT_ONCE: N_("At once"), Nudge.LATE: N_("When I am slow"), Nudge.NEVER: N_("Never")}


def settings_screen(chosen: Preferences) -> Screen:
    languages = [
        _button(name, chosen.language == code, f"language {code or 'client'}")
        for code, name in ((None, _("Follow Discord")), *LANGUAGES.items())
    ]
    switches, blocks = [], []
    for key, (name, explanation) in _SWITCHES.items():
        is_on = getattr(chosen, key)
        switches.append(_button(_(name), is_on, f"{key} {'off' if is_on else 'on'}"))
        blocks.append(_described(_(name), _("on") if is_on else _("off"), _(explanation)))
    nudges = [
        _button(f"⏰ {_(name)}", chosen.nudge is each, f"nudge {each}") for each, name in _NUDGES.items()
    ]
    blocks.append(_described(_("⏰ Remind me"), _(_NUDGES[chosen.nudge]), _("A message when it is my move")))
    return Screen(
        _("Your settings"),
        (lines(*blocks),),
        footer=_("They follow you to every server. A board keeps its server's language."),
        groups=(Group(tuple(languages)), Group(tuple(switches)), Group(tuple(nudges))),
    )


def changed(chosen: Preferences, text: str) -> Preferences:
    key, _space, value = text.partition(" ")
    if key == "language":
        return chosen._replace(language=value if value in LANGUAGES else None)
    if key == "nudge" and value in _NUDGES:
        return chosen._replace(nudge=Nudge(value))
    if key not in _SWITCHES:
        raise Refusal(TableReason.OLD_BUTTON)
    return Preferences(**{**chosen._asdict(), key: value == "on"})


def _described(name: str, value: str, explanation: str) -> str:
    return lines(bold(_("{option}: {value}").format(option=name, value=value)), quoted(explanation))


def _button(label: str, is_on: bool, text: str) -> Button:
    return Button(f"✓ {label}" if is_on else label, Page(PAGE, text), Style.SUCCESS if is_on else Style.PLAIN)
