"""Limiting how many commands and clicks one person may send, and refusing all during shutdown."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.chat.interactions.allowance import Allowance
from bot.clock.clock import Clock
from bot.reasons import TableReason
from rules.errors import Refusal

BURST = 30
KEYSTROKES_A_SECOND = 3  # the rate for autocomplete, which has a throttle of its own


class UserThrottle:
    """Allows each person `BURST` interactions at once, and then `a_second` each second."""

    def __init__(self, clock: Clock, a_second: int = 1) -> None:
        self.in_progress = 0
        self.admitted = 0  # since the bot started
        self._allowance = Allowance(clock, BURST, 1 / a_second)
        self._is_closed = False

    @contextmanager
    def admit(self, user_id: int) -> Iterator[None]:
        """Count an interaction while it is handled. Raises `Refusal` if it may not run."""
        if self._is_closed:
            raise Refusal(TableReason.STOPPING)
        if self._allowance.take(user_id):
            raise Refusal(TableReason.TOO_FAST)
        self.in_progress += 1
        self.admitted += 1
        try:
            yield
        finally:
            self.in_progress -= 1

    def refund(self, user_id: int) -> None:
        """Take the user's latest interaction off their count. A legal move is free, since turns limit it."""
        self._allowance.give_back(user_id)

    def close(self) -> None:
        self._is_closed = True
