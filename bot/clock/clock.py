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

from bot.clock.overload import OverloadDetector

log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

_CHECK_SECONDS = 1
_LEAST_JUMP_SECONDS = 2
# How far the time may be from the one that was heard. The gap keeps a clock near the limit from flapping.
_AGREES_SECONDS, _DISAGREES_SECONDS = 10, 30

MINUTE, HOUR, DAY = 60, 3600, 86400


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Tells the time, and runs jobs as short tasks, now or later. Nothing sleeps.

    Time jumps when the system's clock is set by 2 s or more, or the process is suspended for 3 s or more.
    `watch_for_jumps` reports that before any timer runs, so that every table's countdown can start again.
    The system's clock may also be plain wrong. If it differs by 30 s or more from Discord's, which `hear` is
    told with every answer, Discord's is used.
    """

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._overload = OverloadDetector()
        self._origin = time.time() - time.monotonic()
        # Each of these is a clock's lead over `monotonic`: our own, the system's and the one last heard.
        self._correction = self._system = 0.0
        self._heard: float | None = None
        self._checked_at = self._steady_since = self.monotonic()
        self._on_jump: Callable[[], None] | None = None

    def now(self) -> float:
        """Return the wall time, for what is stored or shown, deadlines included.

        It keeps pace with `monotonic`, and is corrected only as a jump is reported.
        """
        return self.monotonic() + self._correction

    def monotonic(self) -> float:
        """Return a time that never goes back or jumps. Use it for a duration that is not stored or shown."""
        return self._origin + time.monotonic()

    def system_time(self) -> float:
        return time.time()

    def watch_for_jumps(self, on_jump: Callable[[], None]) -> None:
        """Call `on_jump` within a second of each jump, and before any timer that ran out during it.

        A timer that `on_jump` cancels never runs.
        """
        self._on_jump = on_jump
        self._checked_at = self.monotonic()
        self._keep_checking()

    def check_for_jump(self) -> None:
        """Correct `now`, and report a jump, if there has been one since the last check."""
        system = self.system_time() - self.monotonic()
        stalled = self.monotonic() - self._checked_at - _CHECK_SECONDS
        correction = self._best_correction(system)
        if is_corrected := abs(correction - self._correction) >= _LEAST_JUMP_SECONDS:
            if correction != system:
                log.warning(
                    "This computer's clock is wrong by %+.0f s, so it is not used.", system - correction
                )
            self._correction, self._steady_since = correction, self.monotonic()
        if is_corrected or max(stalled, abs(system - self._system)) >= _LEAST_JUMP_SECONDS:
            self._system = system
            if self._on_jump:
                self._on_jump()
        self._checked_at = self.monotonic()  # after `on_jump`, whose own work is no stall

    def hear(self, wall_time: float) -> None:
        """Take the time from a second clock, such as Discord's. Where the system's differs, this one wins."""
        self._heard = wall_time - self.monotonic()
        self.check_for_jump()

    def doubt(self, patience: float = DAY) -> float:
        """Return the seconds until `now` can be trusted with what cannot be undone, or 0 if it can.

        It is trusted as soon as the system's clock agrees with the one that is heard. If none has been
        heard, as behind a proxy that hides it, it must first run for `patience` seconds without a jump.
        If the two differ, the same holds, but for an hour at most.
        """
        if self._heard is not None:
            patience = 0 if abs(self._system - self._heard) < _DISAGREES_SECONDS else min(patience, HOUR)
        return max(0, self._steady_since + patience - self.monotonic())

    @property
    def is_busy(self) -> bool:
        return self._overload.is_busy()

    @property
    def is_overloaded(self) -> bool:
        return self._overload.is_overloaded(self.monotonic())

    def call_later(self, delay: float, job: Job) -> Timer:
        def run_out() -> None:
            self.check_for_jump()
            if not timer.cancelled():
                self.call_soon(job)

        timer = asyncio.get_running_loop().call_later(delay, run_out)
        return timer

    def call_soon(self, job: Job) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(job, self.monotonic()))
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

    def _best_correction(self, system: float) -> float:
        if self._heard is None or abs(system - self._heard) < _AGREES_SECONDS:
            return system
        return self._heard if abs(self._correction - self._heard) >= _DISAGREES_SECONDS else self._correction

    def _keep_checking(self) -> None:
        if not self._stopped:
            asyncio.get_running_loop().call_later(_CHECK_SECONDS, self._keep_checking)
            self.check_for_jump()

    async def _run(self, job: Job, asked: float) -> None:
        now = self.monotonic()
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

    def now(self) -> float:
        """Return the system's time. With no timer running by itself, nothing needs warning of a jump."""
        return self.system_time()

    def call_later(self, delay: float, job: Job) -> Timer:
        step = _Step(self.monotonic() + delay, next(self._order), job, contextvars.copy_context())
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

    def _keep_checking(self) -> None:
        """Set no timer, since it would run by itself."""
