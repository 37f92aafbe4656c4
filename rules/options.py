"""House rules, declared once as the fields of a dataclass. Validation and menus read the declaration."""

import dataclasses
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, TypeVar

from rules.errors import BadRecord, Fault
from rules.game import Json

T = TypeVar("T")

LARGEST_NUMBER = 9999


class Need(NamedTuple):
    """A condition for changing an option from its default: the option `key` must have one of `values`."""

    key: str
    values: tuple[Any, ...]
    otherwise: Enum


class Option(NamedTuple):
    """One house rule: its key, its default, its allowed values and the conditions for changing it."""

    key: str
    default: Any
    values: tuple[Any, ...]  # none for a list of numbers as long as the default
    needs: tuple[Need, ...]

    @property
    def is_switch(self) -> bool:
        return type(self.default) is bool

    def allows(self, value: object) -> bool:
        if self.values:
            return type(value) is type(self.default) and value in self.values
        return (
            isinstance(value, list)
            and len(value) == len(self.default)
            and all(type(number) is int and 1 <= number <= LARGEST_NUMBER for number in value)
        )


def choice(*values: T, needs: tuple[Need, ...] = ()) -> T:
    """Declare an option that takes one of `values`. The first is the default."""
    return dataclasses.field(default=values[0], metadata={"values": values, "needs": needs})


def switch(needs: tuple[Need, ...] = ()) -> bool:
    """Declare an on/off option that is off by default."""
    return choice(False, True, needs=needs)


def numbers(*default: int) -> tuple[int, ...]:
    """Declare an option that is a fixed-length list of positive integers."""
    return dataclasses.field(default=default, metadata={"values": (), "needs": ()})


@cache
def declared(kind: Any) -> dict[str, Option]:
    """Return the options that a dataclass declares, by key."""
    return {each.name: Option(each.name, each.default, **each.metadata) for each in dataclasses.fields(kind)}


def parse_options(kind: type[T], chosen: Json) -> T:
    """Build an options dataclass from JSON. Raises `BadRecord` for a bad key, value or combination."""
    known = declared(kind)  # type: ignore[arg-type]
    for key, value in chosen.items():
        if key not in known:
            raise BadRecord(Fault.UNKNOWN_OPTION, text=key)
        if not known[key].allows(value):
            raise bad_value(known[key], value)
    options = kind(
        **{key: tuple(value) if isinstance(value, list) else value for key, value in chosen.items()}
    )
    for option in known.values():
        for need in option.needs:
            if (
                getattr(options, option.key) != option.default
                and getattr(options, need.key) not in need.values
            ):
                raise BadRecord(need.otherwise)
    return options


def bad_value(option: Option, value: object) -> BadRecord:
    """Return the error for a value that the option does not allow."""
    if not option.values:
        return BadRecord(Fault.BAD_NUMBERS, key=option.key, count=len(option.default), most=LARGEST_NUMBER)
    choices = ", ".join(str(each).lower() for each in option.values)
    return BadRecord(Fault.BAD_OPTION, key=option.key, text=value, choices=choices)
