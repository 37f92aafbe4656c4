"""Detecting that the process has more work than its core can do."""

import math
import time

_LATE_SECONDS = 0.025
_MEMORY_SECONDS = 5
_BUSY_LATE_SHARE, _MOST_LATE_SHARE = 0.03, 0.3
# Dropping pictures ends the overload, so they come back only after a spell with room to spare.
_REST_SECONDS = 60
_RESTED_SHARE = 0.4  # of a core


class OverloadDetector:
    """Watches how long jobs wait for the event loop."""

    def __init__(self) -> None:
        self._late = 0.0  # seconds spent in slow turns of the loop, fading with age
        self._noted = 0.0
        self._since: tuple[float, float] | None = None  # the time, and the processor's

    def note(self, waited: float, now: float) -> None:
        passed, self._noted = max(0, now - self._noted), now
        self._late *= math.exp(-passed / _MEMORY_SECONDS)
        if waited > _LATE_SECONDS:
            self._late += min(waited, passed, 0.5)  # one long stall is no load
        if self._late > _MEMORY_SECONDS * _MOST_LATE_SHARE:
            self._since = now, time.process_time()

    def is_busy(self) -> bool:
        """Return whether the loop has begun to run late, which comes well before an overload."""
        return self._late > _MEMORY_SECONDS * _BUSY_LATE_SHARE

    def is_overloaded(self, now: float) -> bool:
        if self._since and (passed := now - self._since[0]) >= _REST_SECONDS:
            is_rested = time.process_time() - self._since[1] < _RESTED_SHARE * passed
            self._since = None if is_rested else (now, time.process_time())
        return self._since is not None
