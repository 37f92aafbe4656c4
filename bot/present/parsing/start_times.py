"""Reading when an event starts, as people type it in English or Chinese.

The text is split into parts, such as a weekday and a clock time, which may come in any order. Every
character is in a part, in a gap between parts, or in the refusal.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import TypeAlias
from zoneinfo import ZoneInfo

from bot.present.i18n import _
from bot.present.parsing.time_zones import local_time, read_zone, zone_name
from bot.present.parsing.tokens import folded, unknown_parts
from bot.reasons import StartReason
from rules.errors import Refusal

_Parts: TypeAlias = dict[str, re.Match[str]]

_MONTHS = (
    *("jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?", "aug(?:ust)?"),
    *("sep(?:tember|t)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"),
)
_WEEKDAYS = (
    *("mon(?:day)?|一|1", "tue(?:sday|s)?|二|2", "wed(?:nesday|s)?|三|3", "thu(?:rsday|rs?)?|四|4"),
    *("fri(?:day)?|五|5", "sat(?:urday)?|六|6", "sun(?:day)?|日|天|7"),
)
_DAYS_AHEAD = ("today|tonight|this|今[天日]?", "tomorrow|tmrw?|明[天日]?", "[后後]天", "大[后後]天")
_NIGHT = range(17, 24)
# The hours that each part of the day can mean, on the 24-hour clock.
_PERIODS = {
    r"a\.?m": range(12),
    r"p\.?m": range(12, 24),
    "凌晨|淩晨": range(7),
    "morning|早[上晨]?|上午|清晨": range(1, 12),
    "中午": range(11, 15),
    "afternoon|下午": range(12, 20),
    "evening|night|tonight|傍晚|晚[上间間]?|夜[里裡裏晚]?": _NIGHT,
}
_DIGITS = {**{digit: value for value, digit in enumerate("零一二三四五六七八九")}, "两": 2, "兩": 2, "〇": 0}
_MINUTES = {"半": 30, "一刻": 15, "三刻": 45}
_AMOUNTS = {"a": 1, "an": 1, "half a": 0.5, "half an": 0.5, "半": 0.5}

_HAN = "(?:[二三四五]?十[一二三四五六七八九]?|[零〇][一二三四五六七八九]?|[一二两兩三四五六七八九])"
_NUMBER = rf"(?:\d\d?(?!\d)|{_HAN})"
_END = "(?![a-z])"
_MERIDIEM = rf"\s*[ap]\.?m{_END}"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)}){_END}\.?"
_DAY = rf"(?P<day>\d\d?)(?![\d:]|\.\d|{_MERIDIEM})(?:st|nd|rd|th)?"
_YEAR = r"(?:,?\s*(?P<year>\d{4})(?!\d))?"
_AMOUNT = rf"(?:\d{{1,4}}(?:\.\d\d?)?|{_HAN})"
# Each kind of part, with a way to write it. The first that fits is taken.
_GRAMMAR = (
    (
        "wait",
        rf"in\s+(?=\d|a|half)(?:(?P<hours>{_AMOUNT}|(?:half )?an?)\s*(?:hours?|hrs?|h){_END})?"
        rf"(?:\s*(?:and\s+)?(?P<minutes>\d{{1,4}}|a)\s*(?:minutes?|mins?|m){_END})?(?<=[a-z])",
    ),
    (
        "wait",
        rf"(?=\d|半|{_HAN})(?:(?P<hours>{_AMOUNT}|半)\s*(?:[个個](?P<half>半)?)?(?:小[时時]|[钟鐘][头頭]))?"
        rf"\s*(?:(?P<minutes>{_AMOUNT})\s*分[钟鐘]?)?[以之]?[后後](?!天)",
    ),
    ("date", r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)(?:t(?=\d))?"),
    (
        "date",
        rf"(?:(?P<year>\d{{4}})\s*年\s*)?(?P<month>{_NUMBER})\s*月\s*(?P<day>{_NUMBER})(?:\s*[日号號])?",
    ),
    ("date", rf"(?P<day>{_NUMBER})\s*[日号號]"),
    ("date", rf"{_MONTH}\s*{_DAY}{_YEAR}"),
    ("date", rf"{_DAY}\s*(?:of\s+)?{_MONTH}{_YEAR}"),
    ("date", r"(?P<day>\d\d?)(?:st|nd|rd|th)(?![a-z])"),
    ("date", rf"(?P<first>\d\d?)[-/](?P<second>\d\d?)(?:[-/](?P<year>\d{{4}}))?(?![\d:点點]|{_MERIDIEM})"),
    (
        "weekday",
        r"(?:(?P<week>[这這本]|下下?)[个個]?)?(?:[周週]|星期|礼拜|禮拜)(?P<name>[一二三四五六日天]|[1-7](?![\d:点點]))",
    ),
    ("weekday", rf"(?:(?P<week>next)\s+|this\s+)?(?=[a-z])(?P<name>{'|'.join(_WEEKDAYS)}){_END}"),
    ("day", rf"(?:today|tonight|tomorrow|tmrw?|this(?=\s+(?:morning|afternoon|evening))){_END}"),
    ("day", "[今明](?:[天日]|(?=[早晚夜]))|大?[后後]天"),
    ("meridiem", rf"[ap]\.?m{_END}"),
    ("period", rf"(?:{'|'.join(_PERIODS)})(?:(?<![a-z])|{_END})"),
    ("clock", rf"(?P<noon>(?:12\s*)?(?:noon|midday){_END}|正午)"),
    ("clock", rf"(?P<midnight>(?:12\s*)?midnight{_END}|[午半]夜(?:\s*{_NUMBER}[点點])?)"),
    ("clock", r"(?P<hour>\d\d?)\s*[:.]\s*(?P<minute>\d\d)(?::00)?(?!\d)"),
    (
        "clock",
        rf"(?P<hour>{_NUMBER})\s*[点點时時][钟鐘]?"
        rf"(?:\s*(?P<minute>半|[一三]刻|{_NUMBER}(?=\s*分)|(?:\d\d|(?=[零〇十]|.十){_HAN})(?![\d一二月日号號/]))(?:\s*分)?|整)?",
    ),
    ("clock", rf"(?P<hour>\d\d?)\s*o['’]?clock{_END}"),
    ("clock", r"(?P<bare>(?P<hour>\d\d?))(?!\d)"),
    ("gap", rf"[\s,、.。()@的\-–—]|[开開]始|(?:at|on|(?:in\s+)?the){_END}"),
    ("unknown", r"[a-z]+|\d+|."),
)
_PATTERNS = [(kind, re.compile(pattern, re.DOTALL)) for kind, pattern in _GRAMMAR]
_ZONE = re.compile(
    r"utc|gmt|\+\d|\dz\b|[时時][间間区區]|[东東西].{1,2}[区區]|"
    r"(?<![a-z])(?:[ecmp][sd]?t|[bijk]st|[cew]es?t|a[ecw][sd]t|nz[sd]t|hkt|sgt|eastern|central|pacific)(?![a-z])"
)


def read_start(typed: str, now: float, zone: ZoneInfo | None) -> float:
    """Return the next moment after `now` that the text means in the zone.

    Raises `Refusal` if it means none, or could mean two. Only a wait, such as "in 1 hour", needs no zone.
    """
    parts = _split(typed, now, zone)
    if wait := parts.get("wait"):
        if len(parts) > 1:
            raise Refusal(StartReason.WAIT_AND_TIME, text=_as_typed(wait, typed))
        if seconds := _seconds(wait):
            return now + seconds
    if zone is None:
        if not wait:
            _clock(parts, typed)  # which refuses the same in every zone
        raise Refusal(StartReason.NO_ZONE)
    if wait:
        raise Refusal(StartReason.PAST, now=local_time(zone.key, now))
    days = _days(parts, typed, datetime.fromtimestamp(now, zone).date())
    clock = _clock(parts, typed)
    for day in days:
        start = datetime.combine(day, clock, zone)
        first, second = start.timestamp(), start.replace(fold=1).timestamp()
        if max(first, second) <= now:
            continue
        if first != second:
            reason = StartReason.SKIPPED if first > second else StartReason.REPEATED
            raise Refusal(reason, date=day.isoformat(), time=f"{clock:%H:%M}")
        return first
    raise Refusal(StartReason.PAST, now=local_time(zone.key, now))


def _split(typed: str, now: float, zone: ZoneInfo | None) -> _Parts:
    """Return the parts of the text by their kind. Refuses any other text, and two parts of a kind."""
    text, at = folded(typed), 0
    found: list[tuple[str, re.Match[str]]] = []
    while at < len(text):
        found.append(next((kind, part) for kind, pattern in _PATTERNS if (part := pattern.match(text, at))))
        at = found[-1][1].end()
    if places := {at for kind, part in found if kind == "unknown" for at in range(*part.span())}:
        unknown = unknown_parts(typed, places)
        if _ZONE.search(text) or _is_place(unknown, now):
            if zone is None:
                raise Refusal(StartReason.ZONE_COMES_NEXT)
            raise Refusal(StartReason.HAS_ZONE, zone=zone_name(zone.key))
        raise Refusal(StartReason.UNKNOWN_WORDS, text=unknown)
    parts: _Parts = {}
    for kind, part in found:
        if kind != "gap" and parts.setdefault(kind, part) is not part:
            raise Refusal(StartReason.TWICE, text=typed[parts[kind].start() : part.end()])
    return parts


def _is_place(words: str, now: float) -> bool:
    with suppress(Refusal):
        return bool(read_zone(words.lower().removeprefix("in "), now))
    return False


def _seconds(wait: re.Match[str]) -> float:
    def amount(word: str | None) -> float:
        if not word:
            return 0
        return _AMOUNTS.get(word) or (float(word) if word[0].isdecimal() else _number(word))

    hours = amount(wait["hours"]) + amount(wait.groupdict().get("half"))
    return round(hours * 3600 + amount(wait["minutes"]) * 60)


def _clock(parts: _Parts, typed: str) -> time:
    """Return the time of day, which must be on the 24-hour clock or come with its part of the day."""
    words = [part[0] for part in parts.values()]
    periods = [hours for each, hours in _PERIODS.items() for word in words if re.fullmatch(each, word)]
    if "clock" not in parts:
        if "中午" in words and len(periods) == 1:
            return time(12)
        raise Refusal(StartReason.NO_TIME)
    said = parts["clock"].groupdict()
    written, minutes = said.get("hour", "12"), said.get("minute") or "0"
    hour, minute = _number(written), _MINUTES.get(minutes) or _number(minutes)
    is_exact = not 1 <= hour <= 12 or "noon" in said or (written[0] == "0" and not periods)
    if "bare" in said and is_exact and not periods:  # Sat 20 may be the 20th
        raise Refusal(StartReason.NO_TIME)
    if hour > 24 or minute > 59:
        raise Refusal(StartReason.NO_SUCH_TIME, text=_as_typed(parts["clock"], typed))
    is_small_hours = _NIGHT in periods and hour in (12, 0, 1, 2, 3, 4)
    is_12am = (hour, minute) == (12, 0) and range(12) in periods
    if "midnight" in said or hour == 24 or is_small_hours or is_12am:
        raise Refusal(StartReason.MIDNIGHT)
    readings = [hour] if is_exact else [hour % 12, hour % 12 + 12]
    fitting = [each for each in readings if all(each in hours for hours in periods)]
    if not fitting:
        raise Refusal(StartReason.NO_SUCH_TIME, text=typed)
    if len(fitting) > 1:
        raise Refusal(StartReason.MORNING_OR_EVENING, time=f"{hour}:{minute:02}")
    return time(fitting[0], minute)


def _days(parts: _Parts, typed: str, today: date) -> list[date]:
    """Return the days that the text allows, soonest first. The start is on the first that is not past."""
    named = []
    if "day" in parts:
        named.append([today + timedelta(_index(_DAYS_AHEAD, parts["day"][0]))])
    if "date" in parts:
        named.append([_date(parts["date"], typed, today)])
    if weekday := parts.get("weekday"):
        days = _weekdays(weekday, today)
        if named and not weekday["week"]:
            days = [day for day in named[0] if day.weekday() == days[0].weekday()]
        elif not named and weekday["week"] == "next" and len(days) > 1:
            raise _two_dates(_as_typed(weekday, typed), days)
        named.append(days)
    if not named:
        return [today, today + timedelta(1)]
    if agreed := [day for day in named[0] if all(day in days for days in named)]:
        return agreed
    raise Refusal(StartReason.DAYS_DIFFER, text=typed)


def _weekdays(part: re.Match[str], today: date) -> list[date]:
    """Return the days that a weekday can mean.

    A Chinese week starts on Monday. The English "next" is the coming one to some people, and to others the
    one in next week, which may start on Sunday or Monday.
    """
    weekday, week = _index(_WEEKDAYS, part["name"]), part["week"]
    ahead = (weekday - today.weekday()) % 7
    from_monday = weekday - today.weekday()
    from_sunday = (weekday + 1) % 7 - (today.weekday() + 1) % 7
    if week == "next":
        offsets = {ahead or 7, from_monday + 7, from_sunday + 7}
    else:
        offsets = {from_monday + 7 * week.count("下")} if week else {ahead, ahead + 7}
    return [today + timedelta(offset) for offset in sorted(offsets)]


def _date(part: re.Match[str], typed: str, today: date) -> date:
    said = part.groupdict()
    year = int(said["year"]) if said.get("year") else None
    readings: list[tuple[int | None, int]]
    if "first" in said:
        readings = [(int(said["first"]), int(said["second"])), (int(said["second"]), int(said["first"]))]
    else:
        readings = [(_month(said["month"]) if "month" in said else None, _number(said["day"]))]
    days = sorted({found for each in readings if (found := next(_dates(year, *each, today), None))})
    if not days:
        raise Refusal(StartReason.NO_SUCH_DATE, text=_as_typed(part, typed))
    if len(days) > 1:
        raise _two_dates(_as_typed(part, typed), days)
    return days[0]


def _dates(year: int | None, month: int | None, day: int, today: date) -> Iterator[date]:
    """Yield the real dates that fit, soonest first. Without a year, they are from today on."""
    for each_year in range(today.year, today.year + 9) if year is None else [year]:
        for each_month in range(1, 13) if month is None else [month]:
            with suppress(ValueError):
                found = date(each_year, each_month, day)
                if year is not None or found >= today:
                    yield found


def _two_dates(text: str, days: list[date]) -> Refusal:
    return Refusal(StartReason.TWO_DATES, text=text, choices=_(" or ").join(map(date.isoformat, days)))


def _month(word: str) -> int:
    return _index(_MONTHS, word) + 1 if re.match("[a-z]", word) else _number(word)


def _number(word: str) -> int:
    if word.isdecimal():
        return int(word)
    tens, ten, units = word.rpartition("十")
    return (_DIGITS.get(tens, 1) * 10 if ten else 0) + _DIGITS.get(units[-1:], 0)


def _index(spellings: tuple[str, ...], word: str) -> int:
    return next(at for at, each in enumerate(spellings) if re.fullmatch(each, word))


def _as_typed(part: re.Match[str], typed: str) -> str:
    return typed[part.start() : part.end()]
