"""A table's options, a phone's screen at a time: the match's own terms, then house rules by group."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.policy import DEFAULT_HANDS, DEFAULT_PACE, MOST_HANDS, PRACTICE_PACE
from bot.present.i18n import N_, _
from bot.present.options import ROOM, GameOptions, OptionSet, as_text
from bot.present.pages.named_rules import table_buttons
from bot.present.payload import AtTable, Line
from bot.present.presenter import AnyPresenter, OptionWords
from bot.present.screen import Button, Group, Menu, Screen, Style
from bot.present.table.buttons import Start
from bot.present.table.lobby import PACE_NAMES
from bot.present.text.markup import dotted, lines
from bot.present.text.phone import PANEL_HEIGHT, height_of
from bot.reasons import TableReason
from rules.errors import BadRecord, Refusal
from rules.game import Json
from rules.options import Option
from storage.models import Terms

_MOST_LONG_LABELS = 3  # each may take a row, and the menus take the other two
_USUAL_HANDS = (1, 2, 4, 8, 16)

# Each key is a field of `Terms`.
_MATCH_OPTIONS = {
    "hands": Option("hands", DEFAULT_HANDS, tuple(range(1, MOST_HANDS + 1)), ()),
    "pace": Option("pace", DEFAULT_PACE, tuple(PACE_NAMES), ()),
    "hints": Option("hints", False, (False, True), ()),
    "counter": Option("counter", False, (False, True), ()),
}
_MATCH_WORDS = {
    "hands": OptionWords(N_("Number of hands"), N_("How long the match is")),
    "pace": OptionWords(
        N_("Pace"), N_("How long each decision may take"), {**PACE_NAMES, PRACTICE_PACE: N_("unhurried")}
    ),
    "hints": OptionWords(N_("Hints"), N_("Players may ask the coach for a move")),
    "counter": OptionWords(N_("Card counter 记牌器"), N_("Panels count the cards not yet seen")),
}


class TurnOptions(AtTable, spelled="set:page:{key}"):
    key: str  # of an option on the page to show


class AskForValue(AtTable, spelled="set:{key}:"):
    key: str


class SetOption(AtTable, spelled="set:{key}:{text}"):
    key: str
    text: Line


class _Page(NamedTuple):
    title: str
    options: OptionSet
    keys: list[str]


class TableOptions:
    """All that a lobby's host can change: the length, pace, hints and counter, and the game's options."""

    def __init__(
        self, house_rules: GameOptions, presenter: AnyPresenter, *, is_practice: bool = False
    ) -> None:
        offered = {
            key: option for key, option in _MATCH_OPTIONS.items() if key != "counter" or presenter.has_counter
        }
        if is_practice:  # which is always unhurried
            del offered["pace"]
        self._match = OptionSet(offered, {key: _MATCH_WORDS[key] for key in offered})
        self._is_practice = is_practice
        self._house_rules = house_rules
        self._title = presenter.title

    def names(self, typed: str = "") -> dict[str, str]:
        """Return the name of everything that can be set and that fits what was typed, by its key."""
        rules = self._house_rules
        return self._match.suggest(typed) | rules.suggest_room(typed) | rules.suggest(typed)

    def values(self, typed: str) -> dict[str, str]:
        """Return the words of an option's values, by their text. An unknown option has none."""
        for options in (self._match, self._house_rules):
            if key := options.find(typed):
                return options.values(key)
        return {}

    def changed(self, terms: Terms, option: str, text: str) -> Terms:
        """Return the terms with one more choice made. Raises `Refusal`."""
        key = self._match.find(option)
        if key is None:
            return terms._replace(options=self._house_rules.changed(terms.options, option, text))
        try:
            return Terms(**{**terms._asdict(), key: self._match.read(key, text)})
        except BadRecord:
            if key == "hands":  # too many values to list
                raise Refusal(TableReason.BAD_LENGTH, most=MOST_HANDS) from None
            raise

    def page(
        self, table_id: str, terms: Terms, option: str = "", *, is_editable: bool, shows_rules: bool = False
    ) -> Screen:
        """Draw the page that has this option, or else the first. Anyone can turn to the others.

        The first sums up the house rules if it `shows_rules`, and in practice, which has no board to do so.
        """
        pages = list(self._pages())
        page = next((each for each in pages if each.options.find(option) in each.keys), pages[0])
        chosen = terms._asdict() if page is pages[0] else terms.options
        controls: list[Group | Menu] = list(_controls(table_id, page, chosen)) if is_editable else []
        if is_editable and page is pages[0]:
            rooms = (
                Button(name, SetOption(table_id, ROOM, room)) for room, name in self.values(ROOM).items()
            )
            controls.append(Menu(_("Start from a room…"), tuple(rooms)))
        others = (
            Button(each.title, TurnOptions(table_id, each.keys[0])) for each in pages if each is not page
        )
        start = [Button(_("Start"), Start(table_id), Style.SUCCESS)] * (is_editable and self._is_practice)
        if page is pages[0]:
            saving = table_buttons(table_id, is_editable=is_editable)
            controls += Menu(_("More options…"), tuple(others)), Group((*saving, *start))
        else:  # there is no room for another row
            title = _("Start, or more options…") if start else _("More options…")
            controls.append(Menu(title, (*start, *others)))
        screen = Screen(
            dotted(_(self._title), page.title),
            (lines(*(page.options.described(chosen, key) for key in page.keys)),),
            footer="" if is_editable else _("The host can change these until the match starts."),
            groups=tuple(each for each in controls if each.buttons),
        )
        if page is pages[0] and (shows_rules or self._is_practice):
            return self._with_rules(screen, terms.options)
        return screen

    def _with_rules(self, screen: Screen, chosen: Json) -> Screen:
        """Add a summary of the house rules, which is brief if the page would be too tall."""
        full, brief = (
            screen._replace(status=_("This table's rules: {rules}").format(rules=summary or _("standard")))
            for summary in (self._house_rules.summary(chosen, is_brief=each) for each in (False, True))
        )
        return full if height_of(full) <= PANEL_HEIGHT else brief

    def _pages(self) -> Iterator[_Page]:
        """Yield the match's page, then each group's."""
        yield _Page(_("This match"), self._match, list(self._match.declared))
        for title, keys in self._house_rules.groups().items():
            yield _Page(title, self._house_rules, keys)


def _controls(table_id: str, page: _Page, chosen: Json) -> tuple[Group, Menu]:
    """Return a button for each switch or form on the page, and one menu of its other values."""
    buttons: list[Button] = []
    choices: list[Button] = []
    is_crowded = sum(page.options.declared[key].is_switch for key in page.keys) > _MOST_LONG_LABELS
    for key in page.keys:
        option, name = page.options.declared[key], page.options.name(key)
        if is_crowded:  # the text above has the Chinese term too
            name = re.sub(r"(?<=[a-z]) [^ -~]+$", "", name)
        now = chosen.get(key, option.default)
        if option.is_switch:
            label, style = (f"✓ {name}", Style.SUCCESS) if now else (name, Style.PLAIN)
            buttons.append(Button(label, SetOption(table_id, key, as_text(not now)), style))
        elif not option.values:
            buttons.append(Button(f"{name}…", AskForValue(table_id, key), Style.PRIMARY))
        else:
            others = (each for each in (_USUAL_HANDS if key == "hands" else option.values) if each != now)
            choices += (
                Button(page.options.setting(key, each), SetOption(table_id, key, as_text(each)))
                for each in others
            )
    return Group(tuple(buttons)), Menu(_("Change a value…"), tuple(choices))
