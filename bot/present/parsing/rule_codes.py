"""The short codes that carry house rules to another server or another bot, such as PZ-19Z7-2.

People keep codes, so this format never changes. After `PZ` come digits in Crockford's base 32, in groups of
four. They hold these numbers, each in hexadecimal with 16 added to every digit but its last:

  1. The game's `CodeLayout.number`: 1 for Zhuoji, 2 for Jiao Er.
  2. A bit for each departure from the defaults, lowest bit first, in the order of
     `CodeLayout.departures`. A new option or value takes a new bit.
  3. The values of any chosen option that is a list of numbers: Jiao Er's six stakes, if they are changed.

Three check digits then make all the digits, read as one number, a multiple of 32,749. That catches any one
wrong digit or swapped pair. So PZ-19Z7-2 is game 1, with 9 for bits 0 and 3 (three players, and void suits),
and the check Z72.

Case, width, spaces and hyphens do not matter, and O, I, L and U are read as 0, 1, 1 and V. A code with a game
or a bit that this version lacks is refused as too new.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from textwrap import wrap
from typing import NamedTuple

from bot.present.parsing.matching import squeezed, words_of
from bot.reasons import NamedRulesReason
from rules.errors import Refusal
from rules.game import Json
from storage.models import HouseRules


class Numbers(NamedTuple):
    """Stands for any value of an option that is a list of numbers."""

    length: int


class CodeLayout(NamedTuple):
    """How a game's rules go into a code. Once released, it only grows at the end of `departures`."""

    number: int  # the game's own, from 1
    departures: tuple[tuple[str, object], ...]  # each option with each value but its default, a bit each


_PREFIX = "PZ"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_MORE = 16  # added to each hexadecimal digit of a number but its last
_CHECK_LENGTH = 3
_CHECK_PRIME = 32749  # the largest of three digits. Being prime, it catches any one wrong digit or swap
_GROUP_LENGTH = 4
_LONGEST = 80  # digits, which is as many as a button's id has room for


def write_code(layout: CodeLayout, options: Json) -> str:
    """Write the code for any options that their game allows."""
    chosen, listed = 0, []
    for position, (key, value) in enumerate(layout.departures):
        if isinstance(value, Numbers) and key in options:
            listed += options[key]
        elif options.get(key) != value:
            continue
        chosen |= 1 << position
    numbers = (layout.number, chosen, *listed)
    digits = [digit for number in numbers for digit in _digits_of(number)]
    check = -_value_of(digits + [0] * _CHECK_LENGTH) % _CHECK_PRIME
    digits += [check // 32**place % 32 for place in reversed(range(_CHECK_LENGTH))]
    return "-".join((_PREFIX, *wrap("".join(_DIGITS[each] for each in digits), _GROUP_LENGTH)))


def is_code(typed: str) -> bool:
    """Return whether the text is meant as a code, right or wrong."""
    return re.fullmatch(_PREFIX + "[0-9A-Z]{4,}", _cleaned(typed)) is not None


def read_code(typed: str, layouts: Mapping[str, CodeLayout]) -> HouseRules:
    """Return a code's rules, unchecked by their game. `layouts` is by game. Raises `Refusal`."""
    mistyped, text = Refusal(NamedRulesReason.BAD_CODE, text=typed), _cleaned(typed)
    if not is_code(typed) or len(text) > _LONGEST:
        raise mistyped
    digits = [_DIGITS.index(each) for each in text.removeprefix(_PREFIX)]
    if _value_of(digits) % _CHECK_PRIME:
        raise mistyped
    numbers = _numbers_in(digits[:-_CHECK_LENGTH])
    game_number, chosen = next(numbers, 0), next(numbers, 0)
    if not game_number:
        raise mistyped
    game = next((game for game, layout in layouts.items() if layout.number == game_number), None)
    if game is None or chosen >> len(layouts[game].departures):
        raise Refusal(NamedRulesReason.NEWER_CODE)
    options = {
        key: list(islice(numbers, value.length)) if isinstance(value, Numbers) else value
        for position, (key, value) in enumerate(layouts[game].departures)
        if chosen >> position & 1
    }
    if _cleaned(write_code(layouts[game], options)) != text:  # two values for one option, or spare digits
        raise mistyped
    return HouseRules(game, options)


def _cleaned(typed: str) -> str:
    """Return only the letters and digits, in upper case, with each look-alike as the digit that it means."""
    return words_of(squeezed(typed)).replace(" ", "").upper().translate(_LOOK_ALIKES)


def _digits_of(number: int) -> list[int]:
    *leading, last = (int(each, 16) for each in f"{number:x}")
    return [*(each + _MORE for each in leading), last]


def _numbers_in(digits: list[int]) -> Iterator[int]:
    number = 0
    for digit in digits:
        number = number * 16 + digit % _MORE
        if digit < _MORE:
            yield number
            number = 0


def _value_of(digits: list[int]) -> int:
    return sum(digit * 32**place for place, digit in enumerate(reversed(digits)))
