"""Limiting how many commands and clicks one person may send, and refusing all during shutdown."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.clock.clock import Clock
from bot.reasons import TableReason
from rules.errors import Refusal

BURST = 30  # at once
KEYSTROKES_A_SECOND = 3  # that get suggestions after that. Commands and clicks get one

_MOST_REMEMBERED = 2000


class UserThrottle:
    def __init__(self, clock: Clock, a_second: int = 1) -> None:
        self.in_progress = 0
        self.admitted = 0  # since the bot started
        self._clock = clock
        self._cost = 1 / a_second
        self._is_closed = False
        self._busy_until: dict[int, float] = {}  # by user: each interaction adds its cost

    @contextmanager
    def admit(self, user_id: int) -> Iterator[None]:
        """Count an interaction while it is handled. Raises `Refusal` if it may not run."""
        if self._is_closed:
            raise Refusal(TableReason.STOPPING)
        now = self._clock.monotonic()
        busy_until = max(now, self._busy_until.get(user_id, now))
        if busy_until - now >= BURST * self._cost:
            raise Refusal(TableReason.TOO_FAST)
        if len(self._busy_until) > _MOST_REMEMBERED:
            self._busy_until = {user: until for user, until in self._busy_until.items() if until > now}
        self._busy_until[user_id] = busy_until + self._cost
        self.in_progress += 1
        self.admitted += 1
        try:
            yield
        finally:
            self.in_progress -= 1

    def refund(self, user_id: int) -> None:
        """Take the user's latest interaction off their count. A legal move is free, since turns limit it."""
        if user_id in self._busy_until:
            self._busy_until[user_id] -= self._cost

    def close(self) -> None:
        self._is_closed = True
