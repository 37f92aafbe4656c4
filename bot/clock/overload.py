"""Detects that the process has more work than its core can do, from how long jobs wait for the event loop.

The bot then sheds load in two steps, and never gives up a move or a prompt. It is busy once jobs begin to
wait 25 ms, and then all but stops editing the panels of players with nothing to decide. It is overloaded once
they have waited 0.1 s for about 2 s, and then shows tables without pictures. That rest lasts until there has
been a minute without such waits. If the overload comes straight back, the rest doubles, up to 16 minutes.
"""

import math

_MEMORY_SECONDS = 5
# Dropping pictures ends the overload, and only bringing them back shows whether its cause has gone.
# The processor's time cannot show it, since boards and onlookers' panels use whatever is spare.
_LEAST_REST_SECONDS, _MOST_REST_SECONDS = 60, 960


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
        self._rest_seconds = _LEAST_REST_SECONDS
        self._overloaded_until = -math.inf

    def note(self, waited: float, now: float) -> None:
        """Note that a job has `waited` so many seconds to start."""
        passed, self._noted = max(0, now - self._noted), now
        self._late.note(waited, passed)
        self._very_late.note(waited, passed)
        if self._very_late.share > 0.3:
            self._rest_from(now)

    def is_busy(self) -> bool:
        """Return whether the loop has begun to run late, which comes well before an overload."""
        return self._late.share > 0.03

    def is_overloaded(self, now: float) -> bool:
        return now < self._overloaded_until

    def _rest_from(self, now: float) -> None:
        """Begin or prolong a rest. It is twice as long as the last one, if that has only just ended."""
        if not self.is_overloaded(now):
            has_returned = now - self._overloaded_until < _LEAST_REST_SECONDS
            longer = min(2 * self._rest_seconds, _MOST_REST_SECONDS)
            self._rest_seconds = longer if has_returned else _LEAST_REST_SECONDS
        self._overloaded_until = now + self._rest_seconds
