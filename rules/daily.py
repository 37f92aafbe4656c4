"""What a deal, a day and a week of the daily deal score."""

from collections.abc import Iterable

DEALS = 3  # in a day
SEAT = 0  # the person's, and the coach's
PAR, TOP = 10, 20  # a deal's score for matching the coach, and the most that it can have
BEST_DAYS = 5


def deal_score(points: int | None, coach_points: int) -> int:
    """Score a deal against the coach. One that was not played to its end has None, and gets the lowest.

    The range is the same at any stakes. High ones leave only three scores: behind, level and ahead.
    """
    return 0 if points is None else max(0, min(TOP, PAR + points - coach_points))


def week_score(day_scores: Iterable[int]) -> int:
    """Add up the best days. No day scores under 0, so playing never costs anything."""
    return sum(sorted(day_scores, reverse=True)[:BEST_DAYS])
