"""Which days the parts of a typed start can mean."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import TypeAlias

from bot.present.parsing import time_words
from bot.present.parsing.time_words import Parts, as_typed, number, position
from bot.reasons import StartReason
from rules.errors import Refusal

# One meaning of the words. It is the first of these days on which the time has not passed.
Days: TypeAlias = tuple[date, ...]

_BEDTIME = 4  # the hour until which "tonight" and "tomorrow" may still be said of the day before
_WEEKEND = (5, 6)


def days_meant(parts: Parts, typed: str, now: datetime, old: date | None) -> list[Days]:
    """Return each meaning, or none if no day is named. `old` is the day of a start that is being moved."""
    today, named = now.date(), list[list[Days]]()
    if day := parts.get("day"):
        ahead = position(time_words.DAYS_AHEAD, day[0])
        own, before = today + timedelta(ahead), today + timedelta(ahead - 1)
        named.append([(own,)] if now.hour >= _BEDTIME else [(before,), (own,)] if ahead else [(before, own)])
    if length := parts.get("ahead"):
        said = length.groupdict()
        days = number(said.get("days") or "0") + 7 * number(said.get("weeks") or "0")
        since = today if time_words.is_from_now(length) else old or today
        named.append([(since + timedelta(days * time_words.direction(length)),)])
    if "date" in parts:
        named.append([(each,) for each in _dates_meant(parts, typed, today, old)])
    elif "month" in parts:
        raise Refusal(StartReason.NO_SUCH_DATE, text=as_typed(parts["month"], typed))
    weekday, week = parts.get("weekday"), parts.get("week")
    if weekday and named and not (week or weekday["which"]):
        named.append([each for each in named[0] if each[-1].weekday() in _numbers(weekday)])
    elif weekday:
        which = week["which"].replace("next", "下") if week else weekday["which"]
        named.append([days for each in _numbers(weekday) for days in _weekdays(each, which, today, old)])
    elif week:
        named.append(_in_week(week["which"].replace("next", "下"), today, None if named else old))
    agreed = [days for days in (named[0] if named else ()) if all(_is_among(days, each) for each in named)]
    if named and not agreed:
        raise Refusal(StartReason.DAYS_DIFFER, text=typed)
    return agreed


def _is_among(days: Days, meanings: list[Days]) -> bool:
    return any(days[-1] in each for each in meanings)


def _numbers(weekday: re.Match[str]) -> tuple[int, ...]:
    name = weekday["name"]
    return _WEEKEND if name in ("末", "weekend") else (position(time_words.WEEKDAYS, name),)


def _weekdays(weekday: int, which: str | None, today: date, old: date | None) -> list[Days]:
    """Return what a weekday can mean. For a start that is being moved, it may be one near that start.

    A Chinese week starts on Monday. The English "next" is the coming one to some people, and to others the
    one in next week, which may start on Sunday or Monday.
    """
    ahead, from_monday = (weekday - today.weekday()) % 7, weekday - today.weekday()
    from_sunday = (weekday + 1) % 7 - (today.weekday() + 1) % 7
    if which == "next":
        return [(today + timedelta(each),) for each in {ahead or 7, from_monday + 7, from_sunday + 7}]
    if which:
        return [(today + timedelta(from_monday + 7 * which.count("下")),)]
    meanings: list[Days] = [(today + timedelta(ahead), today + timedelta(ahead + 7))]
    if old:
        after = (weekday - old.weekday()) % 7
        meanings += [(old + timedelta(each),) for each in (after, after - 7) if each >= -3]
    return meanings


def _in_week(which: str, today: date, old: date | None) -> list[Days]:
    """Return the days of a week. A start that is being moved keeps its weekday, and may go a week on."""
    monday = today + timedelta(7 * which.count("下") - today.weekday())
    if old:
        return [(monday + timedelta(old.weekday()),), (old + timedelta(7 * which.count("下")),)]
    return [(monday + timedelta(each),) for each in range(7)]


def _dates_meant(parts: Parts, typed: str, today: date, old: date | None) -> set[date]:
    said = parts["date"].groupdict()
    year = int(said["year"]) + 2000 * (len(said["year"]) == 2) if said.get("year") else None
    readings: list[tuple[int | None, int]]
    if "first" in said:
        readings = [(int(said["first"]), int(said["second"])), (int(said["second"]), int(said["first"]))]
    else:
        readings = [(_month(said["month"]) if "month" in said else None, number(said["day"]))]
    if month := parts.get("month"):
        if readings[0][0] is not None:
            raise Refusal(StartReason.TWICE, text=typed)
        year, index = divmod(
            today.year * 12 + today.month - 1 + month["which"].replace("next", "下").count("下"), 12
        )
        readings = [(index + 1, readings[0][1])]
    found = (next(_dates(year, *each, since), None) for each in readings for since in {today, old or today})
    if days := set(filter(None, found)):
        return days
    raise Refusal(StartReason.NO_SUCH_DATE, text=as_typed(parts["date"], typed))


def _dates(year: int | None, month: int | None, day: int, since: date) -> Iterator[date]:
    """Yield the real dates that fit, soonest first. Without a year, they are from `since` on."""
    for each_year in range(since.year, since.year + 9) if year is None else [year]:
        for each_month in range(1, 13) if month is None else [month]:
            with suppress(ValueError):
                found = date(each_year, each_month, day)
                if (year is not None or found >= since) and 2000 <= each_year < 3000:
                    yield found


def _month(word: str) -> int:
    return position(time_words.MONTHS, word) + 1 if re.match("[a-z]", word) else number(word)
