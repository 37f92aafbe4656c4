"""Sharing out the work that takes seconds, so that one person cannot keep the rest waiting."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from bot.chat.interactions.allowance import Allowance
from bot.clock.clock import Clock
from bot.reasons import TableReason
from rules.errors import Refusal


class SlowJob(Enum):
    """Each kind, with how many one person may have in a row, and the seconds until they may have another."""

    HINT = (30, 2)
    REVIEW = (8, 15)
    EXPORT = (3, 60)
    DELETION = (2, 600)  # each has the database file rewritten

    def __init__(self, burst: int, seconds: int) -> None:
        self.burst, self.seconds = burst, seconds


class SlowJobs:
    """Lets each person have one job of a kind at a time, so that nobody fills the queue for a worker."""

    def __init__(self, clock: Clock) -> None:
        self._allowances = {job: Allowance(clock, job.burst, job.seconds) for job in SlowJob}
        self._running: set[tuple[int, SlowJob]] = set()

    @contextmanager
    def admit(self, user_id: int, job: SlowJob) -> Iterator[None]:
        """Count a job while it runs. Raises `Refusal` if the user must wait."""
        key = user_id, job
        if key in self._running:
            raise Refusal(TableReason.STILL_WORKING)
        if wait := self._allowances[job].take(user_id):
            raise Refusal(TableReason.TOO_MUCH_WORK, seconds=math.ceil(wait))
        self._running.add(key)
        try:
            yield
        finally:
            self._running.remove(key)
