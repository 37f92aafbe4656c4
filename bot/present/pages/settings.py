"""A person's own settings, as a panel."""

from bot.present.i18n import LANGUAGES, N_, _
from bot.present.markup import bold, lines, quoted
from bot.present.screen import Button, Group, Page, Screen, Style
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Preferences

PAGE = "settings"

_SWITCHES = {
    "plain": (N_("Plain text"), N_("No pictures or tile emojis: for screen readers and slow connections")),
    "confirm": (N_("Confirm taps"), N_("Ask before a tap discards or plays")),
    "auto_pass": (N_("Pass for me"), N_("In Jiao Er, pass after a natural pause when I cannot beat")),
}


def settings_screen(chosen: Preferences) -> Screen:
    languages = [
        _button(name, chosen.language == code, f"language {code or 'client'}")
        for code, name in ((None, _("Follow Discord")), *LANGUAGES.items())
    ]
    switches, blocks = [], []
    for key, (name, explanation) in _SWITCHES.items():
        is_on = getattr(chosen, key)
        switches.append(_button(_(name), is_on, f"{key} {'off' if is_on else 'on'}"))
        state = _("{option}: {value}").format(option=_(name), value=_("on") if is_on else _("off"))
        blocks.append(lines(bold(state), quoted(_(explanation))))
    return Screen(
        _("Your settings"),
        tuple(blocks),
        footer=_("They follow you to every server. A board keeps its server's language."),
        groups=(Group(tuple(languages)), Group(tuple(switches))),
    )


def changed(chosen: Preferences, text: str) -> Preferences:
    key, _space, value = text.partition(" ")
    if key == "language":
        return chosen._replace(language=value if value in LANGUAGES else None)
    if key not in _SWITCHES:
        raise Refusal(TableReason.OLD_BUTTON)
    return Preferences(**{**chosen._asdict(), key: value == "on"})


def _button(label: str, is_on: bool, text: str) -> Button:
    return Button(f"✓ {label}" if is_on else label, Page(PAGE, text), Style.SUCCESS if is_on else Style.PLAIN)
