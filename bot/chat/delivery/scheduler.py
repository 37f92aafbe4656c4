"""Choosing which message to send next.

A message is rendered only when it is sent, so several waiting updates become one edit. With a few tables
nothing waits. Under load, boards are edited once for several moves, and the panels of players with nothing to
decide all but stop. Last of all, `Clock.is_overloaded` has tables shown as text. A prompt is never given up.
"""

import math
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from bot.chat.delivery.rate_limit import GlobalRateLimiter
from bot.clock.clock import Clock, Job


class Urgency(IntEnum):
    """Most urgent first."""

    PROMPT = auto()  # somebody must decide
    NEWS = auto()  # a card, a notice, a lobby, a deal, a settlement, a pause, or buttons to take away
    BOARD = auto()
    ONLOOKER = auto()  # the panel of someone who is not asked


class Lane(NamedTuple):
    """One of the queues in which sends wait."""

    urgency: Urgency
    is_limited: bool  # whether it needs a request that the global limit counts


class _Ceiling(NamedTuple):
    """A lane's sends start only while the work under way, in all lanes, is below these."""

    share: float  # of the global limit
    sends: float  # at once; a slow event loop finishes fewer, which leaves its time to the prompts
    busy_sends: float  # fewer: it is better that onlookers wait than that pictures go
    overloaded_sends: float


_CEILINGS = {
    Urgency.PROMPT: _Ceiling(2, math.inf, math.inf, math.inf),
    Urgency.NEWS: _Ceiling(1, 96, 64, 64),
    Urgency.BOARD: _Ceiling(0.96, 64, 48, 32),
    Urgency.ONLOOKER: _Ceiling(0.3, 48, 2, 8),
}

# A send that has taken this long is waiting on a route's limit or a retry, and must not keep others waiting.
_STALLED_SECONDS = 1


class Scheduler:
    """Starts waiting sends, most urgent first, as the rate limit and the event loop have room."""

    def __init__(self, clock: Clock, limiter: GlobalRateLimiter) -> None:
        self._clock = clock
        self._limiter = limiter
        self._lanes: dict[Lane, dict[Job, None]] = {
            Lane(urgency, is_limited): {} for urgency in Urgency for is_limited in (False, True)
        }
        self._waiting: dict[Job, Lane] = {}
        self._sending: set[Job] = set()
        self._limited: set[Job] = set()
        self._unfinished = 0
        self._is_due = False
        limiter.on_release(self._wake)

    @property
    def is_idle(self) -> bool:
        return not self._unfinished and not self._waiting

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def add(self, send: Job, lane: Lane) -> None:
        """Queue a send. One that is already waiting keeps its place, unless it changes lanes."""
        if self._waiting.get(send) != lane:
            self.remove(send)
            self._waiting[send] = lane
            self._lanes[lane][send] = None
            self._wake()

    def remove(self, send: Job) -> None:
        if lane := self._waiting.pop(send, None):
            del self._lanes[lane][send]

    def has_room(self, lane: Lane) -> bool:
        if self._limiter.is_banned:
            return False
        ceiling = _CEILINGS[lane.urgency]
        without_slots = max(0, len(self._limited) - self._limiter.unanswered)  # sends that have yet to ask
        is_over = self._limiter.taken + without_slots >= ceiling.share * self._limiter.slots
        most = ceiling.busy_sends if self._clock.is_busy else ceiling.sends
        most = ceiling.overloaded_sends if self._clock.is_overloaded else most
        return len(self._sending) < most and not (lane.is_limited and is_over)

    def _wake(self) -> None:
        if self._waiting and not self._is_due:
            self._is_due = True
            self._clock.call_soon(self._admit)

    async def _admit(self) -> None:
        self._is_due = False
        for lane, queue in self._lanes.items():
            while queue and self.has_room(lane):
                send = next(iter(queue))
                self.remove(send)
                self._unfinished += 1
                self._sending.add(send)
                if lane.is_limited:
                    self._limited.add(send)
                self._clock.call_soon(partial(self._send, send))

    async def _send(self, send: Job) -> None:
        stalled = self._clock.call_later(_STALLED_SECONDS, partial(self._make_room, send))
        try:
            await send()
        finally:
            stalled.cancel()
            self._unfinished -= 1
            await self._make_room(send)

    async def _make_room(self, send: Job) -> None:
        self._sending.discard(send)
        self._limited.discard(send)
        self._wake()
