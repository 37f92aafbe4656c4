"""A game's options as a summary, descriptions and typed text, all from their one declaration.

To add a house rule, declare a field in the game's `Options` and use it in the rules. Give it `OptionWords` in
one of the groups of the presenter's `options`: a group is a page, and holds about five. Add its values to the
end of the presenter's `code`. Pages, summaries and validation follow. If it pays for something new, see
`bot.scorepad` too.
"""

import re
from collections.abc import Mapping
from functools import partial

from bot.present.i18n import N_, _
from bot.present.parsing.matching import folded, in_every_language, is_named, simplified, squeezed
from bot.present.presenter import AnyPresenter, OptionWords
from bot.present.text.markup import bold, dotted, lines, listed, quoted
from bot.reasons import TableReason
from rules.errors import BadRecord, Fault, Refusal
from rules.game import AnyGame, Json
from rules.options import LARGEST_NUMBER, Option, declared

ROOM = "room"  # set like an option, to all of a room's

_ROOM_NAME = N_("Room")
_MOST_NAMED = 2  # departures from a room, in a brief summary

_SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "1", "开", "開", "是"), True),
    **dict.fromkeys(("off", "false", "no", "0", "关", "關", "否"), False),
}


class OptionSet:
    """Declared options with their words: naming them, describing them, and reading typed values."""

    def __init__(self, options: Mapping[str, Option], words: Mapping[str, OptionWords]) -> None:
        self.declared = options
        self.words = words

    def name(self, key: str) -> str:
        return _(self.words[key].name)

    def find(self, typed: str) -> str | None:
        """Return the key of the one option that was typed, by its key or any of its names in any language."""
        if key := next((key for key in self.declared if self._is_option(typed, key)), None):
            return key
        meant = self._meant(typed)
        return next(iter(meant)) if len(meant) == 1 else None

    def suggest(self, typed: str) -> dict[str, str]:
        """Return the name of each option that has the text in its key, or in its or its values' names."""
        return {
            key: self.name(key)
            for key, words in self.words.items()
            if _mentions(typed, key, words.name, *self.other_names(key))
        }

    def other_names(self, key: str) -> tuple[str, ...]:
        """Return the untranslated names that lead to an option without being its own."""
        return tuple(name for name, _value in self._customs(key))

    def groups(self) -> dict[str, list[str]]:
        """Return the keys of each group of options, by its title."""
        groups: dict[str, list[str]] = {}
        for key, words in self.words.items():
            groups.setdefault(_(words.group), []).append(key)
        return groups

    def values(self, key: str) -> dict[str, str]:
        """Return the name of each of an option's values, by its text."""
        option = self.declared[key]
        return {as_text(value): self._value(option, value) for value in option.values or [option.default]}

    def read(self, key: str, text: str) -> object:
        """Return the value that was typed for an option. Raises `BadRecord`, in the words of the panel."""
        option, name = self.declared[key], self.name(key)
        value = _read(option, self._word(key, text))
        if option.allows(value):
            return value
        if not option.values:
            raise BadRecord(Fault.BAD_NUMBERS, key=name, count=len(option.default), most=LARGEST_NUMBER)
        raise BadRecord(Fault.BAD_OPTION, key=name, text=text, choices=listed(self.values(key).values()))

    def current(self, chosen: Json, key: str) -> str:
        return as_text(chosen.get(key, self.declared[key].default))

    def is_changed(self, chosen: Json, key: str) -> bool:
        """Return whether an option has left its default."""
        return key in chosen and self.current(chosen, key) != self.current({}, key)

    def setting(self, key: str, value: object) -> str:
        """Write an option's name with one of its values."""
        return _("{option}: {value}").format(
            option=self.name(key), value=self._value(self.declared[key], value)
        )

    def described(self, chosen: Json, key: str) -> str:
        """Write an option with its value here, marked if that is not its default, and its explanation."""
        value = chosen.get(key, self.declared[key].default)
        return lines(
            ("✏️ " if self.is_changed(chosen, key) else "") + bold(self.setting(key, value)),
            quoted(_(self.words[key].explanation)),
        )

    def _customs(self, key: str) -> list[tuple[str, str | None]]:
        """Return each untranslated name of a way to play an option, with its value if it has only one."""
        words = self.words[key]
        named: list[tuple[str, str | None]] = [(name, value) for value, name in words.values.items()]
        return named + [(words.when_off, "false")] * bool(words.when_off)

    def _meant(self, typed: str) -> dict[str, str | None]:
        """Return each option that has a custom of this name, with that custom's value."""
        return {
            key: value
            for key in self.declared
            for name, value in reversed(self._customs(key))
            if is_named(typed, partial(_, name))
        }

    def _is_option(self, typed: str, key: str) -> bool:
        return folded(typed).strip() == key or is_named(typed, partial(self.name, key))

    def _word(self, key: str, text: str) -> str:
        """Return the text of the value whose name was typed, or else what was typed."""
        word, values = folded(text).strip(), self.values(key)
        if word in values or word.isdecimal():
            return word
        return next((value for value in values if is_named(text, partial(self._name_of, key, value))), word)

    def _name_of(self, key: str, value: str) -> str:
        return self.values(key)[value]

    def _value(self, option: Option, value: object) -> str:
        if option.is_switch:
            return _("on") if value else _("off")
        name = self.words[option.key].values.get(as_text(value))
        return _(name) if name else as_text(value)


class GameOptions(OptionSet):
    """A game's house rules, and its rooms, which are set like an option."""

    def __init__(self, game: AnyGame, presenter: AnyPresenter) -> None:
        super().__init__(declared(game.options), presenter.options)
        self._game = game
        self._presenter = presenter

    def name(self, key: str) -> str:
        return _(_ROOM_NAME) if key == ROOM else super().name(key)

    def find(self, typed: str) -> str | None:
        return ROOM if self._is_option(typed, ROOM) else super().find(typed)

    def values(self, key: str) -> dict[str, str]:
        if key == ROOM:
            return {room: _(name) for room, name in self._presenter.rooms.items()}
        return super().values(key)

    def suggest_room(self, typed: str) -> dict[str, str]:
        """Suggest Room as the option to set, if the game has rooms and the text fits one."""
        rooms = self._presenter.rooms.values()
        return {ROOM: _(_ROOM_NAME)} if rooms and _mentions(typed, ROOM, _ROOM_NAME, *rooms) else {}

    def summary(self, chosen: Json, *, is_brief: bool = False) -> str:
        """Name the nearest room, and whatever departs from it. A brief one counts them, if many."""
        room, extras = self._nearest_room(chosen)
        named = [self._departure(key, chosen[key]) for key in extras]
        if is_brief and len(named) > _MOST_NAMED:
            named = [_("{count} house rules").format(count=len(named))]
        return dotted(_(self._presenter.rooms[room]) if room else "", *named)

    def lost(self, before: Json, after: Json) -> list[str]:
        """Name the house rules that were added to a room in `before`, and that `after` lacks."""
        _room, extras = self._nearest_room(before)
        return [self._departure(key, before[key]) for key in extras if after.get(key) != before[key]]

    def described_room(self, room: str) -> str:
        return lines(bold(self._name_of(ROOM, room)), quoted(self.room_rules(room)))

    def room_rules(self, room: str) -> str:
        """Say how a room departs from the defaults."""
        settings = (self._departure(key, value) for key, value in self._game.rooms[room].items())
        return dotted(*settings) or _("standard")

    def overview(self, chosen: Json) -> list[str]:
        """Describe the first group of options and any that have been changed, and only name the rest."""
        blocks: list[str] = []
        for index, (title, keys) in enumerate(self.groups().items()):
            shown = [key for key in keys if index == 0 or self.is_changed(chosen, key)]
            blocks += (self.described(chosen, key) for key in shown)
            if others := [self.name(key) for key in keys if key not in shown]:
                blocks.append(lines(bold(title), dotted(*others)))
        return blocks

    def changed(self, chosen: Json, key: str, text: str) -> Json:
        """Return the options with one more choice made, leaving defaults out. Raises `Refusal`."""
        found = self.find(key)
        if found is None and (meant := self._meant(key)):
            raise Refusal(TableReason.UNCLEAR_OPTION, text=key, choices=listed(map(self.name, meant)))
        if found is None:
            raise BadRecord(Fault.UNKNOWN_OPTION, text=key)
        if found == ROOM:
            return self._room(text)
        if not self._is_option(key, found):
            text = self._switched(found, self._meant(key)[found], text)
        result = {**chosen, found: self.read(found, text)}
        if not self.is_changed(result, found):
            del result[found]
        self._game.seats(result)
        return result

    def _customs(self, key: str) -> list[tuple[str, str | None]]:
        """Add the synonyms of the rules that the option puts in play."""
        _default, *others = self.values(key)
        only = others[0] if len(others) == 1 else None
        rules = (rule for topic in self._presenter.topics for rule in topic.rules if rule.option == key)
        return super()._customs(key) + [
            (rule.synonyms, only if rule.value is None else as_text(rule.value))
            for rule in rules
            if rule.synonyms
        ]

    def _switched(self, key: str, custom: str | None, text: str) -> str:
        """Return the value that turns a custom such as 上下鸡 on or off, or else what was typed."""
        is_on, default = _SWITCH_WORDS.get(folded(text).strip()), self.current({}, key)
        if is_on is None or custom is None:
            return text
        others = [each for each in self.values(key) if each != custom]
        return custom if is_on else default if custom != default else others[0] if len(others) == 1 else text

    def _nearest_room(self, chosen: Json) -> tuple[str | None, list[str]]:
        """Return the fullest room that these options include, and the keys of those beyond it."""
        rooms = self._game.rooms
        fitting = [room for room, preset in rooms.items() if preset.items() <= chosen.items()]
        room = max(fitting, key=lambda room: len(rooms[room]), default=None)
        changed = (key for key in self.declared if self.is_changed(chosen, key))
        return room, [key for key in changed if not (room and key in rooms[room])]

    def _departure(self, key: str, value: object) -> str:
        if value is False and (when_off := self.words[key].when_off):
            return _(when_off)
        return self.name(key) if value is True else self.setting(key, value)

    def _room(self, typed: str) -> Json:
        name = self._word(ROOM, typed)
        if not self._game.rooms:
            raise BadRecord(Fault.NO_ROOMS, game=_(self._presenter.title))
        if name not in self._game.rooms:
            raise BadRecord(Fault.UNKNOWN_ROOM, text=typed, choices=dotted(*self.values(ROOM).values()))
        return dict(self._game.rooms[name])


def as_text(value: object) -> str:
    """Write a value as it is typed, and as a button's id holds it."""
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value).lower()


def _mentions(typed: str, key: str, *names: str) -> bool:
    """Return whether the text is in the key, or in one of these untranslated names in any language."""
    spellings = (each for name in names if name for each in in_every_language(partial(_, name)))
    return any(simplified(squeezed(typed)) in simplified(squeezed(each)) for each in (key, *spellings))


def _read(option: Option, word: str) -> object:
    if option.is_switch:
        return _SWITCH_WORDS.get(word)
    if option.values:
        return next((value for value in option.values if as_text(value) == word), None)
    numbers = re.split(r"[\s,、/;]+", word.strip("[] "))
    return (
        [int(number) for number in numbers]
        if all(re.fullmatch("[0-9]{1,9}", each) for each in numbers)
        else None
    )
