"""Adds up days, weeks and streaks. Only a finished attempt has a total, since a part could reveal its deals.

`sure_time` is the time, or 0 while the clock is in doubt. Deals are revealed by it, since that is for good.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date

from bot.daily.calendar import ONE_DAY
from bot.daily_scene import DailyCareer, DailyStanding, DayScene, DealResult, OwnDay, WeekScene
from rules.daily import DEALS, deal_score, week_score
from rules.placings import match_places
from storage.daily.models import Attempt, Day, DayKey

_SAVING_SECONDS = 60  # for an attempt that began just before midnight to reach the disk


def is_over(day: Day, sure_time: float) -> bool:
    """Return whether nobody can still play a day."""
    is_unfinished = any(each.done < DEALS for each in day.attempts)
    return sure_time >= (day.hours.closes_at if is_unfinished else day.hours.ends_at + _SAVING_SECONDS)


def can_go_on(day: Day, attempt: Attempt, now: float) -> bool:
    return attempt.done < DEALS and now < day.hours.closes_at


def results_of(day: Day, attempt: Attempt, sure_time: float) -> tuple[DealResult, ...]:
    """Return the deals that are behind a person. Once the day has closed, that is all of them."""
    points = [each.points for each in attempt.deals if each.is_over]
    if sure_time >= day.hours.closes_at:
        points += [None] * (DEALS - len(points))
    return tuple(
        DealResult(own, coachs, deal_score(own, coachs))
        for own, coachs in zip(points, day.coach_points, strict=False)
    )


def day_scene(day: Day, user_id: int | None, today: date, now: float, sure_time: float) -> DayScene:
    totals, own = _totals(day, sure_time), None
    if user_id and (attempt := day.attempt_of(user_id)):
        own = OwnDay(results_of(day, attempt, sure_time), can_go_on(day, attempt, now), attempt.is_shared)
    return DayScene(
        key=day.key,
        options=day.options,
        hours=day.hours,
        today=today,
        is_over=is_over(day, sure_time),
        standings=_ranked(totals, _names([day])),
        playing=len(day.attempts) - len(totals),
        own=own,
    )


def week_scene(key: DayKey, week: list[Day], today: date, sure_time: float) -> WeekScene:
    scores = defaultdict[int, dict[date, int]](dict)
    for day in week:
        for user_id, total in _totals(day, sure_time).items():
            scores[user_id][day.key.date] = total
    totals = {user_id: week_score(each.values()) for user_id, each in scores.items()}
    return WeekScene(key, today, _ranked(totals, _names(week)), scores)


def career(own_days: list[Day], today: date, sure_time: float) -> DailyCareer:
    """Sum up one person's days. A streak is days in a row with a deal played out. It may end yesterday."""
    scores = defaultdict[str, tuple[int, ...]](tuple)
    for day in own_days:
        scores[day.key.game] += tuple(_totals(day, sure_time).values())
    played = {
        day.key.date
        for day in own_days
        if any(each.points is not None for attempt in day.attempts for each in attempt.deals)
    }
    streak, last = 0, today if today in played else today - ONE_DAY
    while last - streak * ONE_DAY in played:
        streak += 1
    return DailyCareer({game: each for game, each in scores.items() if each}, streak)


def _totals(day: Day, sure_time: float) -> dict[int, int]:
    results = ((each.user_id, results_of(day, each, sure_time)) for each in day.attempts)
    return {user_id: sum(each.score for each in own) for user_id, own in results if len(own) == DEALS}


def _names(days: Iterable[Day]) -> dict[int, str]:
    return {each.user_id: each.name for day in days for each in day.attempts}


def _ranked(totals: Mapping[int, int], names: Mapping[int, str]) -> tuple[DailyStanding, ...]:
    places = match_places(totals.items(), ())
    standings = (DailyStanding(each, names[each], total, places[each]) for each, total in totals.items())
    return tuple(sorted(standings, key=lambda each: each.place))
