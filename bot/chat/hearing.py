"""Clocks run only while players can be heard: while every shard is connected."""

import logging
from collections.abc import Callable

from bot.host.clock import Clock, Timer
from bot.host.host import Host

log = logging.getLogger(__name__)

# Discord drops every connection now and then, and it is back at once with nothing missed.
GRACE_SECONDS = 2


class Hearing:
    def __init__(self, host: Host, clock: Clock, shards: Callable[[], int]) -> None:
        self._host = host
        self._clock = clock
        self._shards = shards
        self._connected: set[int] = set()
        self._grace: Timer | None = None
        self._is_held = True
        self._has_ended = False

    @property
    def is_whole(self) -> bool:
        return len(self._connected) >= self._shards()

    def gained(self, shard_id: int) -> None:
        is_first = self._is_held and not self._connected
        self._connected.add(shard_id)
        if self._has_ended:
            return
        if self.is_whole and self._grace:
            self._grace.cancel()
            self._grace = None
        # The first shard's clicks need their tables' messages, while the other shards are still to come.
        if self._is_held and (self.is_whole or is_first):
            self._host.resume()
            self._is_held = not self.is_whole
            if self._is_held:
                self._host.hold()

    def lost(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        if self._grace is None and not self._has_ended:
            self._grace = self._clock.call_later(GRACE_SECONDS, self._hold)

    def end(self) -> None:
        self._has_ended = True
        self._host.hold()

    async def _hold(self) -> None:
        if not self.is_whole:
            log.warning("The gateway is down, so every clock has stopped until it is back.")
            self._is_held = True
            self._host.hold()
