"""The one clock: the time, timers and background jobs. The terminal and the tests step theirs by hand."""

import asyncio
import contextvars
import heapq
import itertools
import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

from bot.host.overload import OverloadDetector

log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Runs jobs as short tasks, now or later. Nothing sleeps."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._overload = OverloadDetector()

    def now(self) -> float:
        return time.time()

    @property
    def is_busy(self) -> bool:
        return self._overload.is_busy()

    @property
    def is_overloaded(self) -> bool:
        return self._overload.is_overloaded(self.now())

    def call_later(self, delay: float, job: Job) -> Timer:
        return asyncio.get_running_loop().call_later(delay, self.call_soon, job)

    def call_soon(self, job: Job) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(job, self.now()))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self) -> None:
        """Start no more jobs, and give those under way a moment to finish."""
        self._stopped = True
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=3)
            for task in late:
                task.cancel()

    async def _run(self, job: Job, asked: float) -> None:
        now = self.now()
        self._overload.note(now - asked, now)
        try:
            if not self._stopped:
                await job()
        except Exception:
            log.exception("A background job failed")


@dataclass(order=True)
class _Step:
    due: float
    order: int
    job: Job = field(compare=False)
    context: contextvars.Context = field(compare=False)
    cancelled: bool = field(default=False, compare=False)

    def cancel(self) -> None:
        self.cancelled = True


class SteppedClock(Clock):
    """Runs its timers only when stepped, earliest first, and without waiting."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[_Step] = []
        self._order = itertools.count()

    def call_later(self, delay: float, job: Job) -> Timer:
        step = _Step(self.now() + delay, next(self._order), job, contextvars.copy_context())
        heapq.heappush(self._steps, step)
        return step

    def next_due(self) -> float | None:
        while self._steps and self._steps[0].cancelled:
            heapq.heappop(self._steps)
        return self._steps[0].due if self._steps else None

    async def step(self) -> None:
        if self.next_due() is None:
            raise LookupError("no timer is set")
        step = heapq.heappop(self._steps)
        await step.context.run(self.call_soon, step.job)
