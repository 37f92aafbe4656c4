"""The scenes that one message has still to show: their backlog, their order and their retries."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.scheduler import Lane
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe
from bot.scene import Scene, Showing

log = logging.getLogger(__name__)

_RETRY_SECONDS = (2, 4, 8, 15)  # the last is repeated


def hand_of(scene: Scene) -> int:
    """Return the hand whose message shows this scene. The lobby's message becomes the first hand's.

    A match's closing card counts as one hand more, which gives it a message of its own. All the hands that
    someone sits out share one message.
    """
    held_since = scene.own_seat and scene.own_seat.held_since
    return (held_since or max(scene.hand, 1)) + (scene.showing is Showing.CARD)


class Outbox:
    """Sends scenes one at a time. Only the newest of each hand is kept, so no settlement is skipped."""

    def __init__(
        self,
        context: DeliveryContext,
        send: Callable[[Scene], Awaitable[None]],
        lane_for: Callable[[Scene], Lane | None],
        recover: Callable[[Cause], bool],
    ) -> None:
        """`lane_for` gives None if the message cannot be reached now, and the backlog is then dropped.

        `recover` is told of each failed send, and returns True if it has removed the cause.
        """
        self._context = context
        self._send = send
        self._lane_for = lane_for
        self._recover = recover
        self._backlog: dict[int, Scene] = {}  # by hand
        self._lock = asyncio.Lock()
        self._senders = 0  # that hold the lock or wait for it
        self._failures = 0
        self._is_backing_off = False
        self._is_blocked = False
        self._on_idle: Callable[[], None] = lambda: None

    @property
    def is_idle(self) -> bool:
        return not self._backlog and not self._senders

    @property
    def is_blocked(self) -> bool:
        """Whether Discord has refused for good. Scenes are then dropped, until `unblock`."""
        return self._is_blocked

    def put(self, scene: Scene) -> None:
        self._backlog[hand_of(scene)] = scene
        self._schedule()

    def mark_sent(self, scene: Scene) -> None:
        """Note that a scene went out some other way, which also shows that Discord can be reached."""
        self._failures, self._is_blocked, self._is_backing_off = 0, False, False
        if self._backlog.get(hand_of(scene)) is scene:
            del self._backlog[hand_of(scene)]

    def unblock(self) -> None:
        self._is_blocked = False

    def when_idle(self, callback: Callable[[], None]) -> None:
        """Call `callback` each time that the backlog runs out from now on."""
        self._on_idle = callback

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[None]:
        """Keep every other send out, so that an older scene cannot land after a newer one."""
        self._senders += 1
        self._context.scheduler.remove(self._send_next)
        try:
            async with self._lock:
                yield
        finally:
            self._senders -= 1
            self._schedule()

    def _lanes(self) -> list[Lane]:
        """Return each waiting scene's lane, after dropping a backlog that cannot be sent."""
        lanes = [] if self._is_blocked else list(filter(None, map(self._lane_for, self._backlog.values())))
        if not lanes:
            self._backlog.clear()
        return lanes

    def _schedule(self) -> None:
        if self._senders or self._is_backing_off:
            return
        if lanes := self._lanes():
            most_urgent = min(lane.urgency for lane in lanes)
            self._context.scheduler.add(self._send_next, lanes[0]._replace(urgency=most_urgent))
        else:
            self._on_idle()

    async def _send_next(self) -> None:
        async with self.exclusive():
            if not self._lanes():
                return
            scene = self._backlog.pop(min(self._backlog))
            try:
                await self._send(scene)
            except SEND_ERRORS as error:
                self._failed(scene, error)
            else:
                self._failures = 0

    def _failed(self, scene: Scene, error: Exception) -> None:
        what = "board" if scene.seat is None else "panel"
        log.warning("table %s hand %d: %s not sent: %s", scene.table_id, scene.hand, what, describe(error))
        self._backlog.setdefault(hand_of(scene), scene)
        cause = cause_of(error)
        if self._recover(cause):
            return
        if cause is not Cause.TEMPORARY:
            self._is_blocked = True
        else:
            self._context.clock.call_later(_RETRY_SECONDS[self._failures], self._retry)
            self._failures = min(self._failures + 1, len(_RETRY_SECONDS) - 1)
            self._is_backing_off = True

    async def _retry(self) -> None:
        self._is_backing_off = False
        self._schedule()
