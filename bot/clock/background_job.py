"""Work that runs when it is woken or when it is next due, and never twice at once."""

import logging
from collections.abc import Awaitable, Callable

from bot.clock.clock import DAY, Clock, Timer
from storage.errors import StorageError

log = logging.getLogger(__name__)

_LONGEST_SECONDS = DAY  # a timer stands still while a laptop sleeps


class BackgroundJob:
    def __init__(
        self, clock: Clock, name: str, work: Callable[[], Awaitable[float | None]], retry_seconds: float
    ) -> None:
        """`work` returns the seconds until it is due again, if it is. After it fails, it is retried."""
        self._clock = clock
        self._name = name
        self._work = work
        self._retry_seconds = retry_seconds
        self._timer: Timer | None = None
        self._is_working = self._is_wanted = False

    def wake(self) -> None:
        """Run the work soon, or once more if it is running."""
        self._clock.call_soon(self._run)

    async def _run(self) -> None:
        self._is_wanted = True
        if self._is_working:
            return
        self._is_working = True
        delay: float | None = self._retry_seconds
        try:
            while self._is_wanted:
                self._is_wanted, delay = False, self._retry_seconds
                delay = await self._work()
        except StorageError as error:
            log.error("%s failed, and will be tried again: %s", self._name, error)
        finally:
            self._is_working = False
            self._set_timer(delay)

    def _set_timer(self, delay: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        if delay is not None:
            self._timer = self._clock.call_later(max(0, min(delay, _LONGEST_SECONDS)), self._run)
