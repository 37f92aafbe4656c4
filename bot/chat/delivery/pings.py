"""Holding each new message to the limit on how often one person can have another notified.

Only a kept message's post can notify anyone. Its `Notice` says who has caused it, and `storage.chat.pings`
counts that before the post. A reader who is past the limit is not notified, and is sent no DM. A notice names
no sender only if it comes once for its reader's own tap, or is about their own turn.

`tests/bot/chat/test_pestering.py` tries every way of causing a mention, so add any new way there.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.chat.delivery.context import DeliveryContext
from storage.chat import pings
from storage.chat.messages import Key
from storage.chat.models import Ping
from storage.errors import StorageError

log = logging.getLogger(__name__)


class PingCounter(NamedTuple):
    """Counts the limited notifications of one post."""

    context: DeliveryContext
    key: Key
    limited: Sequence[Ping]

    async def spared(self) -> set[int]:
        """Count this post's mentions, and return who must not be notified: everyone, if counting fails."""
        context, readers = self.context, {each.user_id for each in self.limited}
        if readers:
            try:
                readers -= await pings.count(context.database, self._topic, self.limited, context.clock.now())
            except StorageError as error:
                log.warning("%s: nobody is notified: %s", self._topic, error)
        return readers

    async def note_sent(self) -> None:
        if self.limited:
            with suppress(StorageError):  # at worst, the next post of this message is not counted
                await pings.sent(self.context.database, self._topic, (each.user_id for each in self.limited))

    @property
    def _topic(self) -> str:
        return " ".join((*self.key.subject, self.key.role))
