"""Reading when an event or a planned table starts, as people type it in English or Chinese.

Nothing is guessed. Every meaning of the words is worked out, and those that have passed or are too far off
are dropped. If one is left it is the start. If several are, as for "Sat 8", or only a day is named, the
person is asked. `time_words` splits the text, and `time_days` finds its days.

When a start is being moved, "9pm" is on its own day, "Jan 24" keeps its time, and "+30 minutes" counts from
it. This is written by hand because dateparser misread or failed on nearly half of the phrases that were
tried.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.clock.clock import DAY, HOUR
from bot.club_scene import MOST_DAYS_AHEAD
from bot.present.parsing import time_words
from bot.present.parsing.time_days import Days, days_meant
from bot.present.parsing.time_words import NIGHT, PERIODS, Parts, as_typed, number
from bot.present.parsing.time_zones import local_time, read_zone, zone_name
from bot.present.parsing.tokens import folded_by_character
from bot.reasons import StartReason
from rules.errors import Refusal

NOTE = " · "  # in a suggestion's label, before words that are not read. A phone may send the label

_USUAL_HOURS = (10, 14, 15, 20, 21)  # that are offered for a day with no time
_NEAR_SECONDS = 6 * HOUR  # within which a time across midnight may be meant, when a start is moved
_ZONE = re.compile(
    r"utc|gmt|\+\d|\dz\b|[时時][间間区區]|[东東西].{1,2}[区區]|"
    r"(?<![a-z])(?:[ecmp][sd]?t|[bijk]st|[cew]es?t|a[ecw][sd]t|nz[sd]t|hkt|sgt|eastern|central|pacific)(?![a-z])"
)


class Reading(NamedTuple):
    starts: tuple[float, ...]  # what the words can mean, soonest first
    lacks_time: bool = False  # they name only a day, so the starts are the likely ones on it

    @property
    def start(self) -> float | None:
        """The one start that is meant, unless the person has to be asked."""
        return self.starts[0] if len(self.starts) == 1 and not self.lacks_time else None


def read_start(typed: str, now: float, zone: ZoneInfo | None, old: float | None = None) -> Reading:
    """Return what the text can mean in the zone. Raises `Refusal` if that is nothing.

    A start that is being moved from `old` keeps its day or its time, if only the other is typed.
    Only a wait, such as "in 1 hour", and Discord's own timestamp need no zone.
    """
    readings, refusals = [], []
    for parts in _split(typed.partition(NOTE)[0], now, zone):
        try:
            reading = _read(parts, typed, now, zone, old)
            readings.append(reading._replace(starts=_in_reach(reading.starts, now, zone)))
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        raise next((each for each in refusals if each.reason is StartReason.NO_ZONE), refusals[0])
    starts = sorted({start for each in readings for start in each.starts})
    return Reading(tuple(starts), any(each.lacks_time for each in readings))


def _split(typed: str, now: float, zone: ZoneInfo | None) -> list[Parts]:
    try:
        return time_words.split(typed)
    except Refusal as refusal:
        if refusal.reason is not StartReason.UNKNOWN_WORDS:
            raise
        if not (_ZONE.search(folded_by_character(typed)) or _is_place(str(refusal.facts["text"]), now)):
            raise
    if zone is None:
        raise Refusal(StartReason.ZONE_COMES_NEXT)
    raise Refusal(StartReason.HAS_ZONE, zone=zone_name(zone.key))


def _is_place(words: str, now: float) -> bool:
    with suppress(Refusal):
        return bool(read_zone(words.lower().removeprefix("in "), now))
    return False


def _read(parts: Parts, typed: str, now: float, zone: ZoneInfo | None, old: float | None) -> Reading:
    if whole := parts.get("wait") or parts.get("instant"):
        if len(parts) > 1:
            raise Refusal(StartReason.WAIT_AND_TIME, text=as_typed(whole, typed))
        if "instant" in parts:
            return Reading((int(whole["at"]),))
        return Reading(((now if time_words.is_from_now(whole) else old or now) + _seconds(whole),))
    if not parts:
        raise Refusal(StartReason.NO_TIME)
    clocks = _clocks(parts, typed)  # which refuses the same in every zone
    if zone is None:
        raise Refusal(StartReason.NO_ZONE)
    here, was = datetime.fromtimestamp(now, zone), datetime.fromtimestamp(old, zone) if old else None
    meanings = days_meant(parts, typed, here, was.date() if was else None)
    lacks_time = not clocks
    if lacks_time and was and meanings and _fits(was.hour, parts):
        clocks, lacks_time = [timedelta(hours=was.hour, minutes=was.minute)], False
    clocks = clocks or [timedelta(hours=each) for each in _USUAL_HOURS if _fits(each, parts)]
    if not clocks:
        raise Refusal(StartReason.NO_TIME)
    if not meanings and was:
        return Reading(tuple(_near(was, clocks, now, zone)), lacks_time)
    meanings = meanings or [_around(here.date())]
    starts = (at for days in meanings for clock in clocks for at in _first(days, clock, now, zone))
    return Reading(tuple(starts), lacks_time)


def _in_reach(starts: Sequence[float], now: float, zone: ZoneInfo | None) -> tuple[float, ...]:
    if reached := tuple(each for each in starts if now < each <= now + MOST_DAYS_AHEAD * DAY):
        return reached
    if any(each > now for each in starts):
        raise Refusal(StartReason.TOO_FAR, most=MOST_DAYS_AHEAD)
    key = zone.key if zone else "UTC"
    raise Refusal(StartReason.PAST, now=local_time(key, now), zone=zone_name(key))


def _around(day: date) -> Days:
    return tuple(day + timedelta(each) for each in (-1, 0, 1))


def _near(old: datetime, clocks: list[timedelta], now: float, zone: ZoneInfo) -> Iterator[float]:
    """Yield these times on the old start's own day, and across midnight where that is close to it."""
    for day in _around(old.date()):
        for clock in clocks:
            with suppress(*(() if day == old.date() else (Refusal,))):
                starts = _first((day,), clock, now, zone)
                yield from (
                    at for at in starts if day == old.date() or abs(at - old.timestamp()) <= _NEAR_SECONDS
                )


def _first(days: Days, clock: timedelta, now: float, zone: ZoneInfo) -> tuple[float, ...]:
    """Return a time on the first of the days that has it still to come: twice, if the clocks go back."""
    for day in days:
        start = datetime.combine(day, time(), zone) + clock
        first, second = start.timestamp(), start.replace(fold=1).timestamp()
        if max(first, second) <= now:
            continue
        if first > second:
            raise Refusal(StartReason.SKIPPED, date=start.date().isoformat(), time=f"{start:%H:%M}")
        return first, second
    return ()


def _seconds(wait: re.Match[str]) -> float:
    said = wait.groupdict()
    written = said.get("hours") or "0"
    hours = float(written) if "." in written else number(written)
    hours += 0.5 * any(said.get(each) for each in ("half", "just_half", "and_half"))
    minutes = number(said["minutes"] or said["quarters"] or "0")
    return round(hours * 3600 + minutes * 60) * time_words.direction(wait)


def _periods(parts: Parts) -> list[Sequence[int]]:
    return [
        hours for each, hours in PERIODS.items() for part in parts.values() if re.fullmatch(each, part[0])
    ]


def _fits(hour: int, parts: Parts) -> bool:
    """Return whether an hour is in each part of the day that is named. 1am tonight is hour 25."""
    periods = _periods(parts)
    return all(hour in hours or (NIGHT in periods and hour - 24 in hours) for hours in periods)


def _clocks(parts: Parts, typed: str) -> list[timedelta]:
    """Return each time of day that the words can mean, counted from the day's start. There may be none."""
    periods, words = _periods(parts), [part[0] for part in parts.values()]
    if "clock" not in parts:
        hours = (12,) if "中午" in words else (0, 24) if "午夜" in words else ()
        return [timedelta(hours=each) for each in hours if _fits(each, parts)]
    said = parts["clock"].groupdict()
    written = said.get("hour", "12")
    hour, minute = number(written), number(said.get("minute") or "0")
    if hour > 24 or minute > 59:
        raise Refusal(StartReason.NO_SUCH_TIME, text=as_typed(parts["clock"], typed))
    is_padded = written[0] == "0" or (
        len(written) == 2 and "date" in parts and parts["date"].groupdict().get("iso")
    )
    if "midnight" in said or ((hour, minute) == (12, 0) and periods == [range(12)]):
        hours = (0, 24)  # of either end of the day
        fitting = [each for each in hours if "midnight" not in said or _fits(each, parts)]
    elif not periods:
        is_exact = not 1 <= hour <= 12 or "noon" in said or is_padded
        fitting = [hour] if is_exact else [hour, hour + 12]
    else:
        step = 24 if hour > 12 or "noon" in said else 12
        fitting = [
            each for each in range(hour % step, 30, step) if _fits(each, parts) and (hour or each != 12)
        ]
        fitting = [each for each in fitting if hour != 24 or each == 24]
    if not fitting:
        raise Refusal(StartReason.NO_SUCH_TIME, text=typed)
    return [timedelta(hours=each, minutes=-minute if said.get("to") else minute) for each in fitting]
