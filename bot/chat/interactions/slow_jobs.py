"""Sharing out the work that takes seconds, so that one person cannot keep the rest waiting."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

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
    """Lets each person have one job of a kind at a time. The queues behind it are then served in turn."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[tuple[int, SlowJob]] = set()
        self._paid_at: dict[tuple[int, SlowJob], float] = {}  # when a person's recent jobs stop counting

    @contextmanager
    def admit(self, user_id: int, job: SlowJob) -> Iterator[None]:
        """Count a job while it runs. Raises `Refusal` if the user must wait."""
        key, now = (user_id, job), self._clock.monotonic()
        if key in self._running:
            raise Refusal(TableReason.STILL_WORKING)
        self._paid_at = {each: at for each, at in self._paid_at.items() if at > now}
        paid_at = self._paid_at.get(key, now) + job.seconds
        if (wait := paid_at - now - job.burst * job.seconds) > 0:
            raise Refusal(TableReason.TOO_MUCH_WORK, seconds=math.ceil(wait))
        self._paid_at[key] = paid_at
        self._running.add(key)
        try:
            yield
        finally:
            self._running.remove(key)
