"""Splitting a typed start, in English or Chinese, into parts such as a weekday and a clock time.

The parts may come in any order. Every character is in a part, in a gap between parts, or in the refusal.
"""

import re
from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from bot.present.parsing.tokens import folded_by_character, unknown_parts
from bot.reasons import StartReason
from rules.errors import Refusal

Parts: TypeAlias = dict[str, re.Match[str]]  # by kind
_Found: TypeAlias = tuple[str, re.Match[str]]

MONTHS = (
    *("jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?", "aug(?:ust)?"),
    *("sep(?:tember|t)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"),
)
WEEKDAYS = (
    *("mon(?:day)?|一|1", "tue(?:sday|s)?|二|2", "wed(?:nesday|s)?|三|3", "thu(?:rsday|rs?)?|四|4"),
    *("fri(?:day)?|五|5", "sat(?:urday)?|六|6", "sun(?:day)?|日|天|7"),
)
DAYS_AHEAD = (
    r"today|toni(?:ght|te)|this|今[天日儿兒]?",
    r"tomorrow|tmrw?|tmw|明[天日儿兒]?|[听聽][天日]?",
    r"day\s+after\s+tomorrow|[后後]天?",
    "大[后後]天",
)
NIGHT = range(17, 28)
# The hours that each part of the day can mean. Those from 24 on are after the midnight that ends the day.
PERIODS: dict[str, Sequence[int]] = {
    r"a\.?m": range(12),
    r"p\.?m": range(12, 24),
    "凌晨|淩晨": range(7),
    "morning|早[上晨]?|上午|清晨": range(1, 12),
    "中午": range(11, 15),
    "afternoon|下午|午[后後]": range(12, 20),
    "evening|傍晚": range(16, 24),
    "night|toni(?:ght|te)|晚[上间間]?|夜[里裡裏晚]?": NIGHT,
    "[午半深]夜": (*range(5), *range(22, 29)),
}

_DIGITS = {**{digit: value for value, digit in enumerate("零一二三四五六七八九")}, "两": 2, "兩": 2, "〇": 0}
_COUNTED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_WORDS = {
    **{word: value for value, word in enumerate(_COUNTED, 1)},
    **{"a": 1, "an": 1, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "forty-five": 45},
    **{"半": 30, "half": 30, "一刻": 15, "1刻": 15, "quarter": 15, "三刻": 45, "3刻": 45},  # in minutes
}

_END = "(?![a-z])"
_HAN = "(?:[二三四五]?十[一二三四五六七八九]?|[零〇][一二三四五六七八九]?|[一二两兩三四五六七八九])"
_NUMBER = rf"(?:\d\d?(?!\d)|{_HAN})"
_HOUR = rf"(?P<hour>\d\d?(?!\d)|(?:{'|'.join(_COUNTED)}){_END})"
_WHOLE = rf"(?:\d{{1,4}}|{_HAN}|(?:{'|'.join(_COUNTED)}|an?|fifteen|twenty|thirty|forty(?:-five)?){_END})"
_MERIDIEM = rf"\s*[ap]\.?m{_END}"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)}){_END}\.?"
_DAY = rf"(?P<day>\d\d?)(?![\d:]|\.\d|{_MERIDIEM})(?:st|nd|rd|th)?"
_YEAR = r"(?:,?\s*(?P<year>20(?!00|15|30|45)\d\d)(?!\d))?"
_WEEK = "(?:[周週]|星期|礼拜|禮拜)"
_NAME = r"(?:[一二三四五六日天]|[1-7](?![\d点點]|:))"
_WHICH = "(?P<which>[这這本]|下下?)[个個]?"
_COLON = r"(?P<hour>\d\d?)\s*[:.]\s*(?P<minute>\d\d)(?::00)?(?!\d)(?:分|h(?![a-z]))?"
_TWO_NUMBERS = r"(?P<first>\d\d?)[-/.](?P<second>\d\d?)"
# A length of time counts from now, or else from the start that is being moved.
_BEFORE = (
    r"(?:(?P<from_now>in\s+|再?[过過])|(?P<earlier>提[前早])|\+|[推延][迟遲后後期]|(?:postpone|delay)\s+)?\s*"
)
_AFTER = r"(?:\s*(?:(?P<after>[以之]?[后後](?!天)|from\s+now)|later|(?P<before>earlier)))?"
_HALF = r"\s*and\s+a\s+half"
_HOURS = (
    rf"(?:(?P<hours>\d\d?\.\d\d?|{_WHOLE})\s*(?:(?P<half>[个個]半|{_HALF})|[个個])?|(?P<just_half>半[个個]?|half(?:\s+an?)?))"
    rf"\s*(?:小[时時]|[钟鐘][头頭]|(?<=[个個半])[钟鐘]|(?:hours?|hrs?|h(?!\d\d(?!m))){_END})(?P<and_half>{_HALF})?"
)
_MINUTES = (
    rf"(?:(?P<quarters>[一三]刻)[钟鐘]|(?P<minutes>{_WHOLE})\s*(?:分[钟鐘]?|(?:minutes?|mins?|m){_END}))"
)

# Each kind of part, with a way to write it. The first that fits is taken.
_GRAMMAR = (
    ("gap", r"\s+"),
    ("instant", r"\[\[moment (?P<at>\d{1,11})]]"),
    ("every", rf"(?:every|each|weekly){_END}|每[个個]?"),
    ("clock", r"(?P<hour>[01]\d|2[0-3])h(?P<minute>\d\d)?(?![\da-z])"),
    ("wait", rf"{_BEFORE}{_HOURS}(?:\s*(?:and\s+)?{_MINUTES})?{_AFTER}"),
    ("wait", rf"{_BEFORE}{_MINUTES}{_AFTER}"),
    ("ahead", rf"{_BEFORE}(?P<days>{_WHOLE})\s*(?:天|days?{_END}){_AFTER}"),
    ("ahead", rf"{_BEFORE}(?P<weeks>{_WHOLE})\s*(?:[个個]?{_WEEK}(?!{_NAME}|末)|weeks?{_END}){_AFTER}"),
    ("date", r"(?P<year>\d{4})(?P<iso>[-/.])(?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)(?:t(?=\d))?"),
    (
        "date",
        rf"(?:(?P<year>\d{{4}})\s*年\s*)?(?P<month>{_NUMBER})\s*月\s*(?P<day>{_NUMBER})(?![点點:])(?:\s*[日号號])?",
    ),
    ("date", r"(?P<month>\d\d?)[-/.](?P<day>\d\d?)\s*[日号號]"),
    ("date", rf"(?P<day>{_NUMBER})\s*[日号號]"),
    ("date", rf"{_MONTH}\s*{_DAY}{_YEAR}"),
    ("date", rf"{_DAY}\s*(?:of\s+)?{_MONTH}(?!\s*\d\d?(?:st|nd|rd|th)){_YEAR}"),
    ("date", r"(?P<day>\d\d?)(?:st|nd|rd|th)(?![a-z])"),
    ("date", rf"{_TWO_NUMBERS}[-/.](?P<year>\d{{4}}|[2-9]\d)(?![\d:])"),
    ("clock", rf"{_COLON}(?={_MERIDIEM})"),
    ("dotted", r"\d\d?\.\d\d?(?![\d:点點])"),
    ("date", rf"{_TWO_NUMBERS}(?![\d:点點]|{_MERIDIEM})"),
    ("month", rf"{_WHICH}月"),
    ("month", rf"(?P<which>this|next)\s+month{_END}"),
    ("weekday", rf"(?:{_WHICH})?{_WEEK}(?P<name>{_NAME}|末)"),
    ("weekday", r"\((?P<which>)(?P<name>[一二三四五六日天])\)"),
    ("week", rf"{_WHICH}{_WEEK}"),
    ("week", rf"(?P<which>this|next)\s+week{_END}"),
    (
        "weekday",
        rf"(?:(?P<which>next)\s+|(?:this\s+)?coming\s+|this\s+)?(?=[a-z])(?P<name>{'|'.join(WEEKDAYS)}|weekend){_END}",
    ),
    ("day", rf"(?:today|toni(?:ght|te)|tomorrow|tmrw?|tmw|day\s+after\s+tomorrow){_END}"),
    ("day", r"this(?=\s+(?:morning|afternoon|evening))"),
    ("day", "[今明听聽](?:[天日]|(?<=[今明])[儿兒]|(?=[早晚夜]))|大?[后後]天|[后後](?=晚)"),
    ("meridiem", rf"[ap]\.?m{_END}|[凌淩]晨"),
    ("clock", rf"(?P<noon>(?:12\s*)?(?:noon|midday){_END}|正午)"),
    ("clock", rf"(?P<midnight>(?:12\s*)?midnight{_END})"),
    ("period", rf"(?:{'|'.join(PERIODS)})(?:(?<![a-z])|{_END})"),
    ("clock", _COLON),
    ("clock", rf"(?P<hour>\d\d?)\s?(?P<minute>\d\d)(?={_MERIDIEM})"),
    ("clock", r"(?P<hour>1[3-9]|2[0-3])(?P<minute>00|15|30|45)(?!\d)"),
    ("clock", rf"(?P<hour>{_NUMBER})\s*[点點](?P<to>差)(?P<minute>一刻|{_NUMBER})分?"),
    ("clock", rf"(?P<to>差)(?P<minute>一刻|{_NUMBER}(?=分))分?(?P<hour>{_NUMBER})[点點]"),
    (
        "clock",
        rf"(?P<hour>{_NUMBER})\s*[点點时時][钟鐘]?(?:\s*(?P<minute>半|[一三13]刻|{_NUMBER}(?=\s*分)"
        rf"|(?:\d\d|(?=[零〇十]|.十){_HAN})(?![\d一二月日号號/]|[-.]\d))(?:\s*分)?[钟鐘]?|整)?",
    ),
    ("clock", rf"(?:a\s+)?(?P<minute>half|quarter)\s+(?:past|(?P<to>to))\s+{_HOUR}"),
    ("clock", rf"{_HOUR}\s*(?:o['’]?\s?clock|(?P<minute>fifteen|thirty)){_END}"),
    ("clock", rf"{_HOUR}(?={_MERIDIEM})"),
    ("bare", _HOUR),
    (
        "gap",
        r"[,、.。()@的\-–—~]|[开開][始局打]|吧|左右|前[后後]|大[概约約]|[准準][时時]"
        rf"|(?:at|on|of|around|about|ish|please|sharp|(?:in\s+)?the){_END}",
    ),
    ("unknown", r"[a-z]+|\d+|."),
)
_PATTERNS = [(kind, re.compile(pattern, re.DOTALL)) for kind, pattern in _GRAMMAR]
# What may be a time of day or a date, and how to read it as each.
_EITHER = {
    "dotted": (("clock", re.compile(_COLON)), ("date", re.compile(_TWO_NUMBERS))),
    "bare": (("clock", re.compile(_HOUR)), ("date", re.compile(r"(?P<day>1[3-9]|[23]\d)"))),
}
_RANGE = re.compile(r"[-–—~]\s*\d")


def split(typed: str) -> list[Parts]:
    """Return each way to take the text apart, since 1.23 is a time or a date. Raises `Refusal` for none."""
    text, at = folded_by_character(typed), 0
    found: list[_Found] = []
    while at < len(text):
        found.append(next((kind, part) for kind, pattern in _PATTERNS if (part := pattern.match(text, at))))
        at = found[-1][1].end()
    if any(kind == "every" for kind, _part in found):
        raise Refusal(StartReason.EVERY_WEEK)
    if places := {at for kind, part in found if kind == "unknown" for at in range(*part.span())}:
        raise Refusal(StartReason.UNKNOWN_WORDS, text=unknown_parts(typed, places))
    found = [each for each in found if each[0] != "gap"]
    if sum(kind in _EITHER for kind, _part in found) <= len(_EITHER):
        ways = product(*(_meanings(each, found[at - 1][0] if at else "") for at, each in enumerate(found)))
        if whole := [dict(way) for way in ways if len(dict(way)) == len(way)]:
            return whole
    raise Refusal(StartReason.TWICE, text=typed)


def number(word: str) -> int:
    """Return the value of digits, of Chinese numerals or of a word. Parts of an hour are in minutes."""
    if word.isdecimal():
        return int(word)
    if word in _WORDS:
        return _WORDS[word]
    tens, ten, units = word.rpartition("十")
    return (_DIGITS.get(tens, 1) * 10 if ten else 0) + _DIGITS.get(units[-1:], 0)


def position(spellings: Sequence[str], word: str) -> int:
    return next(at for at, each in enumerate(spellings) if re.fullmatch(each, word))


def is_from_now(length: re.Match[str]) -> bool:
    """Return whether a length of time counts from now even when a start is being moved."""
    return bool(length["from_now"] or length["after"])


def direction(length: re.Match[str]) -> int:
    return -1 if length["earlier"] or length["before"] else 1


def as_typed(part: re.Match[str], typed: str) -> str:
    return typed[part.start() : part.end()].strip()


def _meanings(found: _Found, after: str) -> list[_Found]:
    """Return what a part can be. A number is no date after a part of the day, or in 20-22点."""
    kind, part = found
    if kind not in _EITHER:
        return [found]
    is_clock = after == "period" or (kind == "bare" and _RANGE.search(part.string))
    ways = _EITHER[kind][:1] if is_clock else _EITHER[kind]
    meanings = [(each, it) for each, pattern in ways if (it := pattern.fullmatch(part.string, *part.span()))]
    if not meanings:
        raise Refusal(StartReason.NO_SUCH_TIME, text=part[0])
    return meanings
