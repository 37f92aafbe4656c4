"""Sending one message's updates one at a time, and retrying those that fail.

This is the only retry that messages have. After a 429, a 5xx or a timeout it tries for as long as it takes.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.scheduler import Lane
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe

log = logging.getLogger(__name__)

_RETRY_SECONDS = (2, 4, 8, 15)  # the last is repeated


class Sender(Protocol):
    def lane(self) -> Lane | None:
        """Return the queue to wait in, or None to wait for `Outbox.wake`."""

    async def send(self) -> None:
        """Bring the message up to date, with whatever is wanted by then."""

    def failed(self, cause: Cause) -> None:
        """Hear why a send failed. `send` is called again, so it must not repeat what was refused."""


class Outbox:
    """Runs one send at a time. It holds no content, so a retry cannot bring an older state back."""

    def __init__(
        self, context: DeliveryContext, name: str, sender: Sender, on_idle: Callable[[], None]
    ) -> None:
        self._context = context
        self._name = name
        self._sender = sender
        self._on_idle = on_idle
        self._lock = asyncio.Lock()
        self._holders = 0  # of the lock, with those that wait for it
        self._is_due = False
        self._failures = 0
        self._is_backing_off = False

    @property
    def is_idle(self) -> bool:
        return not self._is_due and not self._holders

    def put(self) -> None:
        """Ask for a send."""
        self._is_due = True
        self.wake()

    def clear(self) -> None:
        """Note that no send is needed, since the message has been brought up to date some other way."""
        self._is_due, self._failures, self._is_backing_off = False, 0, False
        self.wake()

    def wake(self) -> None:
        if self._holders or self._is_backing_off:
            return
        if self._is_due and (lane := self._sender.lane()):
            self._context.scheduler.add(self._send, lane)
            return
        self._context.scheduler.remove(self._send)
        if not self._is_due:
            self._on_idle()

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[None]:
        """Keep every other send out, so that an older state cannot land after a newer one."""
        self._holders += 1
        self._context.scheduler.remove(self._send)
        try:
            async with self._lock:
                yield
        finally:
            self._holders -= 1
            self.wake()

    async def _send(self) -> None:
        async with self.exclusive():
            if not self._is_due:
                return
            self._is_due = False
            try:
                await self._sender.send()
            except SEND_ERRORS as error:
                log.warning("%s not sent: %s", self._name, describe(error))
                self._failed(cause_of(error))
            else:
                self._failures = 0

    def _failed(self, cause: Cause) -> None:
        self._is_due = True
        self._sender.failed(cause)
        if cause is Cause.TEMPORARY:
            self._context.clock.call_later(_RETRY_SECONDS[self._failures], self._retry)
            self._failures = min(self._failures + 1, len(_RETRY_SECONDS) - 1)
            self._is_backing_off = True

    async def _retry(self) -> None:
        self._is_backing_off = False
        self.wake()
