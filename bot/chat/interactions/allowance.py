"""A token bucket for each person: so many at once, and then one every so often."""

from bot.clock.clock import Clock

_MOST_REMEMBERED = 2000


class Allowance:
    def __init__(self, clock: Clock, burst: int, seconds_each: float) -> None:
        self._clock = clock
        self._burst = burst
        self._seconds_each = seconds_each
        self._full_at: dict[int, float] = {}  # by user, when they will have their whole burst again

    def take(self, user_id: int) -> float:
        """Use one up and return 0, or if the user has none left return the seconds until they have."""
        now = self._clock.monotonic()
        full_at = max(now, self._full_at.get(user_id, now))
        if (wait := full_at - now - (self._burst - 1) * self._seconds_each) > 0.001:  # beyond any rounding
            return wait
        if len(self._full_at) > _MOST_REMEMBERED:
            self._full_at = {user: at for user, at in self._full_at.items() if at > now}
        self._full_at[user_id] = full_at + self._seconds_each
        return 0

    def give_back(self, user_id: int) -> None:
        if user_id in self._full_at:
            self._full_at[user_id] -= self._seconds_each
