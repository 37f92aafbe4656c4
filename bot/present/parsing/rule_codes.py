"""The short codes that carry house rules to another server or another bot, such as PZ-19Z7-2.

The format is released, and docs/commands.md describes it. `SETTINGS` only ever grows at its ends.
"""

import re
from collections.abc import Iterator
from itertools import islice
from textwrap import wrap
from typing import NamedTuple

from bot.present.parsing.matching import squeezed, words_of
from bot.reasons import NamedRulesReason
from rules.errors import Refusal
from storage.models import HouseRules


class Numbers(NamedTuple):
    """Stands for any value of an option that is a list of numbers."""

    length: int


# Each game, and each way in which its options can depart from their defaults. A code holds their positions.
SETTINGS: dict[str, tuple[tuple[str, object], ...]] = {
    "zhuoji": (
        ("players", 3),
        ("players", 2),
        ("suits", 2),
        ("void_suit", True),
        ("wild", True),
        ("hard_win", 5),
        ("hard_win", 10),
        ("flip", "both"),
        ("black_chicken", True),
        ("indicator_chicken", True),
        ("silver_chicken", True),
        ("dealer_streak", True),
        ("missed_win_penalty", True),
        ("pattern_values", "low"),
        ("kong_values", "graded"),
        ("kong_penalty", True),
        ("burn", True),
        ("win_bonus", "self_draw"),
        ("win_bonus", "three"),
        ("charge", 2),
        ("weekday_chicken", True),
        ("wind_chicken", True),
        ("hand_chickens", True),
        ("earth_dragon", True),
        ("wagers", True),
        ("late_kong", True),
        ("rob_pays_all", True),
        ("dealt_void", True),
        ("void_penalty", True),
        ("permit", False),
        ("declaring", False),
        ("duty_reverses", False),
    ),
    "jiaoer": (("stakes", Numbers(6)),),
}

_PREFIX = "PZ"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_MORE = 16  # added to each hexadecimal digit of a number but its last
_CHECK_LENGTH = 3
_CHECK_PRIME = 32749  # the largest of three digits. Being prime, it catches any one wrong digit or swap
_GROUP_LENGTH = 4
_LONGEST = 80  # digits, which is as many as a button's id has room for


def write_code(rules: HouseRules) -> str:
    """Write the code for any options that their game allows."""
    chosen, listed = 0, []
    for position, (key, value) in enumerate(SETTINGS[rules.game]):
        if isinstance(value, Numbers) and key in rules.options:
            listed += rules.options[key]
        elif rules.options.get(key) != value:
            continue
        chosen |= 1 << position
    numbers = (list(SETTINGS).index(rules.game) + 1, chosen, *listed)
    digits = [digit for number in numbers for digit in _digits_of(number)]
    check = -_value_of(digits + [0] * _CHECK_LENGTH) % _CHECK_PRIME
    digits += [check // 32**place % 32 for place in reversed(range(_CHECK_LENGTH))]
    return "-".join((_PREFIX, *wrap("".join(_DIGITS[each] for each in digits), _GROUP_LENGTH)))


def is_code(typed: str) -> bool:
    """Return whether the text is meant as a code, right or wrong."""
    return re.fullmatch(_PREFIX + "[0-9A-Z]{4,}", _cleaned(typed)) is not None


def read_code(typed: str) -> HouseRules:
    """Return the rules in a code, which their game has yet to allow. Raises `Refusal`."""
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
    game = dict(enumerate(SETTINGS, 1)).get(game_number)
    if game is None or chosen >> len(SETTINGS[game]):
        raise Refusal(NamedRulesReason.NEWER_CODE)
    options = {
        key: list(islice(numbers, value.length)) if isinstance(value, Numbers) else value
        for position, (key, value) in enumerate(SETTINGS[game])
        if chosen >> position & 1
    }
    rules = HouseRules(game, options)
    if _cleaned(write_code(rules)) != text:  # as with two values for one option, or digits left over
        raise mistyped
    return rules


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
