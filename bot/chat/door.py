"""Which commands and clicks are let in: not a flood from one person, and none while the bot stops."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.host.clock import Clock
from bot.reasons import TableReason
from rules.errors import Refusal

BURST = 30  # and then one a second

_MOST_REMEMBERED = 2000


class Door:
    def __init__(self, clock: Clock) -> None:
        self.is_shut = False
        self.inside = self.visits = 0
        self._clock = clock
        self._paid_until: dict[int, float] = {}  # by user: each command costs a second

    @contextmanager
    def visit(self, user_id: int) -> Iterator[None]:
        if self.is_shut:
            raise Refusal(TableReason.STOPPING)
        now = self._clock.now()
        paid_until = max(now, self._paid_until.get(user_id, now))
        if paid_until - now >= BURST:
            raise Refusal(TableReason.TOO_FAST)
        if len(self._paid_until) > _MOST_REMEMBERED:
            self._paid_until = {user: until for user, until in self._paid_until.items() if until > now}
        self._paid_until[user_id] = paid_until + 1
        self.inside += 1
        self.visits += 1
        try:
            yield
        finally:
            self.inside -= 1

    def refund(self, user_id: int) -> None:
        """For a move that was made: the game sets its own pace."""
        if user_id in self._paid_until:
            self._paid_until[user_id] -= 1
