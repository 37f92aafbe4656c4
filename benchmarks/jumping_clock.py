"""A clock for playing matches without waiting."""

from bot.clock.clock import SteppedClock


class JumpingClock(SteppedClock):
    """Jumps to each timer."""

    time = 1_800_000_000.0

    def monotonic(self) -> float:
        return self.time

    def system_time(self) -> float:
        return self.time

    async def step(self) -> None:
        self.time = max(self.time, self.next_due() or 0)
        await super().step()
