"""Decides which copies of the database to delete.

It keeps the last seven daily backups and three weekly ones before them, and any other copy for 28 days.
Each daily backup has the next number, and any other copy has that of the backup before it. Ages are
counted in those numbers, so a wrong clock deletes nothing. Dates matter only to a bot that does not run
every day.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

DAILY = "daily"
BEFORE_REPAIR, BEFORE_RESTORE, BEFORE_SCHEMA = "before-repair", "before-restore", "before-schema"
MOST_DAYS = 30  # that any copy is kept
_WEEK = 7
_WEEKLIES = 3
_KEPT_DAYS = _WEEK * (1 + _WEEKLIES)  # which leaves two days to spare


class Copy(NamedTuple):
    path: Path
    label: str  # why it was made
    day: date  # in UTC
    number: int


def outdated(copies: Sequence[Copy], today: date | None) -> list[Copy]:
    """Return the copies to delete, given all in order. `today` is None while the clock is in doubt."""
    found, day = [], date.min
    for copy in copies:
        age = copies[-1].number - copy.number
        is_kept = age < _WEEK or (age < _KEPT_DAYS and (copy.label != DAILY or copy.number % _WEEK == 0))
        # A wrong clock may have dated it. It cannot be from the future, or older than the one before it.
        if today and copy.day <= today:
            day = max(day, copy.day)
            is_kept &= (today - day).days <= _KEPT_DAYS
        if not is_kept:
            found.append(copy)
    return found
