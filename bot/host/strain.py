"""Whether the process has more work than its core can do."""

import math

_LATE_SECONDS = 0.025
_MEMORY_SECONDS = 5
_MOST_LATE_SHARE = 0.3
# What is dropped under strain relieves it, so without a rest it would come and go all the time.
_REST_SECONDS = 60


class Strain:
    """Watches how long jobs wait for the event loop."""

    def __init__(self) -> None:
        self._late = 0.0  # seconds spent in slow turns of the loop, fading with age
        self._noted = 0.0
        self._until = 0.0

    def note(self, waited: float, now: float) -> None:
        passed, self._noted = max(0, now - self._noted), now
        self._late *= math.exp(-passed / _MEMORY_SECONDS)
        if waited > _LATE_SECONDS:
            self._late += min(waited, passed, 0.5)  # one long stall is no load
        if self._late > _MEMORY_SECONDS * _MOST_LATE_SHARE:
            self._until = now + _REST_SECONDS

    def holds(self, now: float) -> bool:
        return now < self._until
