"""/settings: a person's own preferences, as a page.

To add one, give `Preferences` a field, and put its words in `PREFERENCES`, in the same order. A screen reads
it from `scene.preferences`. Its buttons, storage, export and deletion follow. Only the time zone is not
listed here, since it has a page of its own.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.present.i18n import LANGUAGES, N_, _, current_language, reads_numerals
from bot.present.parsing.time_zones import zone_name
from bot.present.payload import Payload
from bot.present.screen import Button, Group, Screen, Style
from bot.present.text.markup import bold, lines, quoted, spaced
from bot.present.times.questions import ShowZones
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.chat.models import MOST_PINGS
from storage.models import Nudge, Preferences

_ON_OR_OFF = {True: N_("on"), False: N_("off")}
_SPELLED = {True: "on", False: "off", None: "client"}  # in a button's id. Any other value is its own text


class Preference(NamedTuple):
    """A preference's words, untranslated. A switch has one button, and any other has one for each value."""

    name: str = ""  # with none, its buttons speak for themselves
    explanation: str = ""
    values: Mapping[Any, str] = _ON_OR_OFF
    sign: str = ""  # starts its buttons' labels
    is_about_mentions: bool = False  # those have a page of their own


PREFERENCES = {
    "language": Preference(values={None: N_("Follow Discord"), **LANGUAGES}),
    "plain": Preference(N_("Plain text"), N_("No pictures, for screen readers")),
    "numerals": Preference(N_("Tile numbers"), N_("On mahjong tiles, with terms explained")),
    "confirm": Preference(N_("Confirm taps"), N_("Ask before a tap makes a move")),
    "auto_pass": Preference(N_("Auto-pass"), N_("In Jiao Er, pass after a natural pause when I cannot beat")),
    "invitations": Preference(
        N_("Invitations"),
        N_("Let others ask me to a table or a rematch, add me to an event, or ask me to confirm scores"),
        is_about_mentions=True,
    ),
    "nudge": Preference(
        N_("⏰ Remind me"),
        N_("A message when it is my move"),
        {Nudge.AT_ONCE: N_("At once"), Nudge.LATE: N_("When I am slow"), Nudge.NEVER: N_("Never")},
        sign="⏰",
        is_about_mentions=True,
    ),
}


class SetPreference(Payload, spelled="page:settings:{key} {value}"):
    key: str
    value: str


class TurnSettings(Payload, spelled="settings:{is_about_mentions:mentions|first}"):
    is_about_mentions: bool


def settings_screen(chosen: Preferences, *, is_about_mentions: bool = False) -> Screen:
    chosen = chosen._replace(numerals=reads_numerals(current_language(), chosen.numerals))
    blocks, rows = [], dict[str, list[Button]]()
    for key, (name, explanation, values, sign, page) in PREFERENCES.items():
        if page != is_about_mentions:
            continue
        now = getattr(chosen, key)
        if name:
            heading = _("{option}: {value}").format(option=_(name), value=_(values[now]))
            blocks.append(lines(bold(heading), quoted(_(explanation))))
        if values is _ON_OR_OFF:  # the switches share their rows
            rows.setdefault("", []).append(_button(_(name), key, not now, is_ticked=now))
        else:
            rows[key] = [
                _button(spaced(sign, _(label)), key, value, is_ticked=value == now)
                for value, label in values.items()
            ]
    groups = tuple(Group(tuple(buttons)) for buttons in rows.values())
    if is_about_mentions:
        rule = _(
            "Apart from what you ask for yourself, nobody can make me mention or DM you more than {most}"
            " times a day."
        )
        back = Group((Button(_("Back"), TurnSettings(is_about_mentions=False)),))
        return Screen(
            _("🔔 Mentions"), (rule.format(most=MOST_PINGS), lines(*blocks)), groups=(*groups, back)
        )
    zone = zone_name(chosen.timezone) if chosen.timezone else _("not chosen yet")
    zone_label = _("Time zone")
    blocks.append(bold(_("{option}: {value}").format(option=zone_label, value=zone)))
    onward = (
        Button(f"🕐 {zone_label}", ShowZones()),
        Button(_("🔔 Mentions"), TurnSettings(is_about_mentions=True)),
    )
    return Screen(
        _("Your settings"),
        (lines(*blocks),),
        footer=_("They follow you to every server. A board keeps its server's language."),
        groups=(*groups, Group(onward)),
    )


def changed(chosen: Preferences, press: SetPreference) -> Preferences:
    """Return the preferences with one value set. Raises `Refusal` if the page no longer offers it."""
    for value in PREFERENCES[press.key].values if press.key in PREFERENCES else ():
        if _spelled(value) == press.value:
            return chosen._replace(**{press.key: value})
    raise Refusal(TableReason.OLD_BUTTON)


def _button(label: str, key: str, value: Any, *, is_ticked: bool) -> Button:
    does = SetPreference(key, _spelled(value))
    return Button(f"✓ {label}", does, Style.SUCCESS) if is_ticked else Button(label, does)


def _spelled(value: Any) -> str:
    return _SPELLED[value] if value is None or isinstance(value, bool) else str(value)
