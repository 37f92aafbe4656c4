"""Detecting that the process has more work than its core can do."""

import math
import time

_MEMORY_SECONDS = 5
# Dropping pictures ends the overload, so they come back only after a spell with room to spare.
_REST_SECONDS = 60
_RESTED_SHARE = 0.6  # of a core


class _Lateness:
    """The share of recent time that the event loop has spent in turns longer than `seconds`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.share = 0.0

    def note(self, waited: float, passed: float) -> None:
        self.share *= math.exp(-passed / _MEMORY_SECONDS)
        if waited > self._seconds:
            self.share += min(waited, passed, 0.5) / _MEMORY_SECONDS  # one long stall is no load


class OverloadDetector:
    """Watches how long jobs wait for the event loop."""

    def __init__(self) -> None:
        self._late = _Lateness(0.025)
        self._very_late = _Lateness(0.1)  # a click needs about ten turns to become a prompt
        self._noted = 0.0
        self._since: tuple[float, float] | None = None  # the time, and the processor's

    def note(self, waited: float, now: float) -> None:
        passed, self._noted = max(0, now - self._noted), now
        self._late.note(waited, passed)
        self._very_late.note(waited, passed)
        if self._very_late.share > 0.3:
            self._since = now, time.process_time()

    def is_busy(self) -> bool:
        """Return whether the loop has begun to run late, which comes well before an overload."""
        return self._late.share > 0.03

    def is_overloaded(self, now: float) -> bool:
        if self._since and (passed := now - self._since[0]) >= _REST_SECONDS:
            is_rested = time.process_time() - self._since[1] < _RESTED_SHARE * passed
            self._since = None if is_rested else (now, time.process_time())
        return self._since is not None
