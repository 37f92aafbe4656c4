"""A clock that stands still until a test moves it."""

import asyncio
import itertools

from bot.clock.clock import Clock, SteppedClock
from tests.support.hands import seed


class StillClock(SteppedClock):
    def __init__(self, start=1_800_000_000):
        self.time, self._set_by = start, 0
        super().__init__()

    def monotonic(self):
        return self.time

    now = Clock.now

    def system_time(self):
        return self.time + self._set_by

    def set_system_time(self, by):
        """Put the system's clock forward or back, with no time passing."""
        self._checked_at = self.time
        self._set_by += by
        self.check_for_jump()

    def hear_true_time(self):
        """As Discord's answers tell it. SimCord's have no headers."""
        self._checked_at = self.time
        self.hear(self.time)

    async def tick(self):
        """On to the next timer."""
        self.time = max(self.time, self.next_due())
        await self.step()

    async def idle(self):
        """Wait until no job is running."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def advance(self, seconds, after_each=None):
        until = self.time + seconds
        while (due := self.next_due()) is not None and due <= until:
            await self.tick()
            if after_each:
                await after_each()
        self.time = until


def seeds(first=1):
    numbers = itertools.count(first)
    return lambda: seed(next(numbers))
