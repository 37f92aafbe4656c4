"""What a button, a menu's option or a form carries, and the one way to write it as an id and read it back.

The id holds all that a press needs, so buttons keep working after a restart. Discord allows it 100
characters, and anything longer is stored as a draft whose id the payload holds. What is typed in a form
arrives in the last field. A released spelling never changes, since old messages still have it.

To add a button, declare its payload beside the screen that shows it, handle it with `@on_press` in
`bot.chat.features`, and add its id to `tests/bot/chat/test_payloads.py`.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from string import Formatter
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias, dataclass_transform, get_type_hints

# A `str` field is one word, unless it is annotated with a pattern of its own.
Line: TypeAlias = Annotated[str, ".*"]  # the rest of the id. What is typed in a form arrives in one
HandId: TypeAlias = Annotated[str, r"\w+-[0-9]{1,9}"]

_LARGEST_NUMBER = 2**63 - 1  # that SQLite stores


@dataclass_transform(frozen_default=True)
class Payload:
    """A subclass is a frozen dataclass, and `str` gives its id, `pz:<table>:<spelling>`.

    It is declared with its spelling: `class Say(AtTable, spelled="do:say:{phrase}")`. A field is an `int`, a
    `str`, a `StrEnum`, or a `bool` with its two words, as in `{is_on:on|off}`. A part in square brackets is
    left out while its fields have their defaults. `__post_init__` may raise `ValueError`, to refuse an id.
    """

    spelling: ClassVar["_Spelling"]

    def __init_subclass__(cls, spelled: str = "") -> None:
        dataclass(frozen=True, eq=False)(cls)
        if spelled:
            cls.spelling = _Spelling(cls, spelled)

    def __str__(self) -> str:
        return self.spelling.write(self)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        """Include the class, which a dataclass does not. A message is edited only if its hash changes."""
        return hash((type(self), *vars(self).values()))


class AtTable(Payload):
    """A payload about one table. Other kinds write `none` for the table, and ignore it when they read."""

    table_id: str


class Confirmation(Payload):
    """The yes to a question. See `bot.present.question`."""


class Decoder:
    """Reads the ids of the given kinds of payload. If two fit, the one with more literal text wins."""

    def __init__(self, kinds: Iterable[type[Payload]]) -> None:
        self._spellings = sorted((kind.spelling for kind in kinds), key=lambda each: each.looseness)

    def read(self, text: str) -> Payload | None:
        """Return None unless the text has a known spelling, and a valid value in every field."""
        for spelling in self._spellings:
            if found := spelling.pattern.fullmatch(text):
                return spelling.read(found)
        return None


class _Field(NamedTuple):
    name: str
    pattern: str
    read: Callable[[str], object]  # may raise ValueError
    write: Callable[[Any], str] = str


class _Part(NamedTuple):
    pieces: list[str | _Field]
    is_optional: bool

    @property
    def pattern(self) -> str:
        inner = "".join(
            re.escape(each) if isinstance(each, str) else f"(?P<{each.name}>{each.pattern})"
            for each in self.pieces
        )
        return f"(?:{inner})?" if self.is_optional else inner


class _Spelling:
    def __init__(self, kind: type[Payload], spelled: str) -> None:
        hints = get_type_hints(kind, include_extras=True)
        table = "{table_id}" if issubclass(kind, AtTable) else ""
        self._kind = kind
        self._parts = [
            _Part(_pieces(text, hints), is_optional=at % 2 == 1)
            for at, text in enumerate(re.split(r"[\[\]]", f"{table}:{spelled}"))
        ]
        pieces = [piece for part in self._parts for piece in part.pieces]
        self._fields = [each for each in pieces if isinstance(each, _Field)]
        if {each.name for each in self._fields} != hints.keys() - {"spelling"}:
            raise TypeError(f"the spelling of {kind.__name__} must have each of its fields")
        self._start, start = ("pz:", "pz:") if table else ("pz:none", r"pz:\w+")
        self.pattern = re.compile(start + "".join(part.pattern for part in self._parts), re.DOTALL)
        self.looseness = (-sum(len(each) for each in pieces if isinstance(each, str)), len(self._fields))

    def write(self, payload: Payload) -> str:
        values, text = vars(payload), self._start
        for pieces, is_optional in self._parts:
            names = (each.name for each in pieces if isinstance(each, _Field))
            if not is_optional or any(values[name] != getattr(self._kind, name) for name in names):
                for each in pieces:
                    text += each if isinstance(each, str) else each.write(values[each.name])
        return text.rstrip()

    def read(self, found: re.Match[str]) -> Payload | None:
        given = (each for each in self._fields if found[each.name] is not None)
        try:
            return self._kind(**{each.name: each.read(found[each.name]) for each in given})
        except ValueError:
            return None


def _pieces(text: str, hints: dict[str, Any]) -> list[str | _Field]:
    pieces: list[str | _Field] = []
    for literal, name, words, _conversion in Formatter().parse(text):
        pieces += [literal, _field(name, hints[name], words or "")] if name else [literal]
    return pieces


def _field(name: str, hint: Any, words: str) -> _Field:
    if hint is bool:
        yes, no = words.split("|")
        return _Field(name, _any_of((yes, no)), lambda word: word == yes, lambda value: yes if value else no)
    if hint is int:
        return _Field(name, "[0-9]{1,19}", _number)
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return _Field(name, _any_of(hint), hint)
    (pattern,) = (r"[^\s:]+",) if hint is str else hint.__metadata__
    return _Field(name, pattern, str.strip)


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, words))


def _number(digits: str) -> int:
    if int(digits) > _LARGEST_NUMBER:
        raise ValueError("too large")
    return int(digits)
