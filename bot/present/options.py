"""A game's options as a summary, a panel and typed text, all from their one declaration."""

import re

from bot.present.i18n import _
from bot.present.markup import as_typed, bold, dotted, lines, quoted
from bot.present.presenter import AnyPresenter
from bot.present.screen import Button, Control, Group, Menu, Screen, Setting, Style
from rules.errors import BadRecord, Fault
from rules.game import AnyGame, Json
from rules.options import Option, bad_value, declared

ROOM = "room"  # set like an option, to all of a room's

_SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "1", "开", "開", "是"), True),
    **dict.fromkeys(("off", "false", "no", "0", "关", "關", "否"), False),
}


class GameOptions:
    def __init__(self, game: AnyGame, presenter: AnyPresenter) -> None:
        self.declared = declared(game.options)
        self._game = game
        self._presenter = presenter

    def name(self, key: str) -> str:
        return _("Room") if key == ROOM else _(self._presenter.options[key].name)

    def values(self, key: str) -> dict[str, str]:
        """Each value's words, by its text."""
        if key == ROOM:
            return {room: _(name) for room, name in self._presenter.rooms.items()}
        option = self.declared[key]
        return {_as_text(value): self._value(option, value) for value in option.values or [option.default]}

    def summary(self, chosen: Json) -> str:
        """The nearest room, and whatever departs from it."""
        fitting = [room for room, preset in self._game.rooms.items() if preset.items() <= chosen.items()]
        room = max(fitting, key=lambda room: len(self._game.rooms[room]), default=None)
        extras = [
            key
            for key in self.declared
            if key in chosen and (room is None or key not in self._game.rooms[room])
        ]
        return dotted(
            _(self._presenter.rooms[room]) if room else "",
            *(self.name(key) if chosen[key] is True else self._setting(key, chosen[key]) for key in extras),
        )

    def table(self, chosen: Json) -> list[str]:
        """Each option with its value here, ticked if that is not its default, and its explanation."""
        return [
            lines(
                ("✓ " if key in chosen else "") + bold(self._setting(key, chosen.get(key, option.default))),
                quoted(_(self._presenter.options[key].explanation)),
            )
            for key, option in self.declared.items()
        ]

    def panel(self, chosen: Json, *, is_editable: bool) -> Screen:
        return Screen(
            dotted(_(self._presenter.title), _("Options")),
            (bold(summary) if (summary := self.summary(chosen)) else "", *self.table(chosen)),
            footer=_("The host can change these until the match starts."),
            groups=self._controls(chosen) if is_editable else (),
        )

    def changed(self, chosen: Json, key: str, text: str) -> Json:
        """The options with one more choice made, leaving defaults out. Raises `BadRecord`."""
        word = as_typed(text).strip()
        key = next(
            (
                each
                for each in (ROOM, *self.declared)
                if key.strip().lower() in (each, self.name(each).lower())
            ),
            key,
        )
        if key != ROOM and key not in self.declared:
            raise BadRecord(Fault.UNKNOWN_OPTION, text=key)
        word = next((value for value, name in self.values(key).items() if as_typed(name) == word), word)
        if key == ROOM:
            return self._room(word)
        option = self.declared[key]
        value = _read(option, word)
        if not option.allows(value):
            raise bad_value(option, text)
        result = {**chosen, key: value}
        if _as_text(value) == _as_text(option.default):
            del result[key]
        self._game.seats(result)
        return result

    def current(self, chosen: Json, key: str) -> str:
        return _as_text(chosen.get(key, self.declared[key].default))

    def _room(self, name: str) -> Json:
        if not self._game.rooms:
            raise BadRecord(Fault.NO_ROOMS, game=_(self._presenter.title))
        if name not in self._game.rooms:
            raise BadRecord(Fault.UNKNOWN_ROOM, text=name, choices=", ".join(self._game.rooms))
        return dict(self._game.rooms[name])

    def _controls(self, chosen: Json) -> tuple[Control, ...]:
        rooms = tuple(Button(name, Setting(ROOM, room)) for room, name in self.values(ROOM).items())
        choices: list[Button] = []
        buttons = []
        for key, option in self.declared.items():
            now = chosen.get(key, option.default)
            if option.is_switch:
                label = f"✓ {self.name(key)}" if now else self.name(key)
                buttons.append(
                    Button(label, Setting(key, _as_text(not now)), Style.SUCCESS if now else Style.PLAIN)
                )
            elif not option.values:
                buttons.append(Button(f"{self.name(key)}…", Setting(key, ""), Style.PRIMARY))
            else:
                others = (value for value in option.values if value != now)
                choices += (
                    Button(self._setting(key, value), Setting(key, _as_text(value))) for value in others
                )
        controls = (
            Menu(_("Start from a room…"), rooms),
            Menu(_("Change a value…"), tuple(choices)),
            Group(tuple(buttons)),
        )
        return tuple(control for control in controls if control.buttons)

    def _setting(self, key: str, value: object) -> str:
        return _("{option}: {value}").format(
            option=self.name(key), value=self._value(self.declared[key], value)
        )

    def _value(self, option: Option, value: object) -> str:
        if option.is_switch:
            return _("on") if value else _("off")
        name = self._presenter.options[option.key].values.get(_as_text(value))
        return _(name) if name else _as_text(value)


def _as_text(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value).lower()


def _read(option: Option, word: str) -> object:
    if option.is_switch:
        return _SWITCH_WORDS.get(word)
    if option.values:
        return next((value for value in option.values if _as_text(value) == word), None)
    numbers = re.split(r"[\s,、/;]+", word.strip("[] "))
    return (
        [int(number) for number in numbers]
        if all(re.fullmatch("[0-9]{1,9}", each) for each in numbers)
        else None
    )
