"""Running one event or planned table: each step is committed, and then its tables and messages follow.

All that a runner does follows from what is stored, so after a crash it takes up wherever it was.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, Protocol, TypeVar

from bot.clock.background_job import BackgroundJob
from bot.clock.clock import Clock
from bot.club.context import RETRY_SECONDS, ClubContext
from bot.club_scene import GIVE_UP_SECONDS
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club.models import Stage
from storage.database import Statement
from storage.models import Place

_QUIET_SECONDS = 60  # of Discord's passing faults, before anyone is told


class Scheduled(Protocol):
    """An event or a planned table, as it is stored."""

    @property
    def id(self) -> str: ...

    @property
    def place(self) -> Place: ...

    @property
    def starts_at(self) -> float: ...

    @property
    def stage(self) -> Stage: ...

    def names(self, user_id: int) -> bool: ...


S = TypeVar("S", bound=Scheduled)


class Opening:
    """How the attempts to open a table are going."""

    def __init__(self, clock: Clock) -> None:
        self.trouble: Refusal | None = None  # why they fail, once that is worth telling
        self._clock = clock
        self._failing_since: float | None = None

    @property
    def has_given_up(self) -> bool:
        since = self._failing_since
        return since is not None and self._clock.monotonic() - since >= GIVE_UP_SECONDS

    async def attempt(self, open_table: Callable[[], Awaitable[bool]]) -> bool:
        """Try to open a table, and return whether it opened."""
        try:
            if await open_table():
                return True
        except Refusal as refusal:
            self.trouble = refusal
        now = self._clock.monotonic()
        self._failing_since = self._failing_since or now
        if not self.trouble and now - self._failing_since >= _QUIET_SECONDS:
            self.trouble = Refusal(ClubReason.THREADS_DOWN)
        return False

    def give_time_back(self) -> None:
        self._failing_since = None

    def clear(self) -> None:
        self._failing_since = self.trouble = None


class Runner(ABC, Generic[S]):
    """Holds one event or planned table, as `stored`, until it is over."""

    reason_once_over: ClubReason  # with which any later step is refused

    def __init__(
        self,
        stored: S,
        context: ClubContext,
        on_next_week: Callable[[S], object],
        on_done: Callable[[str], bool],  # returns whether this is the first time
    ) -> None:
        self.stored = stored
        self.lock = asyncio.Lock()  # held for every change
        self.job = BackgroundJob(
            context.clock, f"{type(stored).__name__} {stored.id}", self._work, RETRY_SECONDS
        )
        self._context = context
        self._on_next_week = on_next_week
        self._on_done = on_done
        self._opening = Opening(context.clock)
        self._clocks_started_at = 0.0

    async def change(self, step: Callable[[S], S]) -> S:
        """Apply and commit a step that a person has asked for."""
        async with self.lock:
            if self.stored.stage.is_over:
                raise Refusal(self.reason_once_over)
            await self._commit(step(self.stored))
        self.job.wake()
        return self.stored

    def give_time_back(self) -> None:
        """Note that the clocks have started again, so that an outage counts against nobody."""
        self._clocks_started_at = self._context.clock.now()
        self._opening.give_time_back()
        self.job.wake()

    @staticmethod
    @abstractmethod
    def statements(before: S | None, after: S) -> Iterable[Statement]:
        """Yield the writes that turn one version into another."""

    async def _commit(self, new: S) -> None:
        """Store a new version, and next week's if a weekly one has ended. The caller holds the lock."""
        if new == self.stored:
            return
        following = self._next_week(new) if new.stage.is_over else None
        await self._context.database.write(
            *self.statements(self.stored, new), *(self.statements(None, following) if following else ())
        )
        before, self.stored = self.stored, new
        self._committed(before)
        if following:
            self._on_next_week(following)

    async def _work(self) -> float | None:
        """Take any step that is due. A time limit first waits for clicks, and for a sure clock."""
        context = self._context
        if context.host.are_clocks_stopped:
            return None
        if patience := self._patience(context.clock.now()):
            if not await context.host.is_listening():
                return None
            if doubt := context.clock.doubt(patience):
                await self._show()
                return doubt
        return await self._tend()

    def _committed(self, before: S) -> None:
        """Do whatever follows from a new version having been stored."""

    @abstractmethod
    def _next_week(self, over: S) -> S | None: ...

    @abstractmethod
    def _patience(self, now: float) -> float:
        """Return the `patience` to give `Clock.doubt`, or 0 if no time limit has been reached."""

    @abstractmethod
    async def _show(self) -> object: ...

    @abstractmethod
    async def _tend(self) -> float | None:
        """Commit what is due, and make the tables and messages match. Return the seconds until next time."""
