"""Posting and editing a board or a DM panel through its channel, and remembering where it is."""

import logging
from contextlib import suppress

from bot.chat.delivery.context import DeliveryContext
from bot.chat.errors import SEND_ERRORS, unless_message_gone
from bot.chat.render import MessageContent
from storage import messages
from storage.errors import StorageError
from storage.models import PostedMessage

log = logging.getLogger(__name__)

BURIED_UNDER = 6  # chat messages
_FRESH_SECONDS = 55 * 60  # Discord rations edits to messages over an hour old


class PersistentMessage:
    """The place of a message that is not ephemeral. Each hand gets a new message."""

    def __init__(
        self, context: DeliveryContext, table_id: str, user_id: int, posted: PostedMessage | None
    ) -> None:
        self._context = context
        self._table_id = table_id
        self._user_id = user_id
        self._posted = posted
        self._chat_since = 0

    @property
    def hand(self) -> int:
        """The hand that the latest message is for, or 0 if none has been posted."""
        return self._posted.hand if self._posted else 0

    @property
    def is_fresh(self) -> bool:
        """Whether the message is still worth editing: not buried under chat, and not too old."""
        return (
            self._posted is not None
            and self._chat_since < BURIED_UNDER
            and self._context.clock.now() - self._posted.posted_at <= _FRESH_SECONDS
        )

    def is_message(self, message_id: int, hand: int) -> bool:
        return self._posted is not None and self._posted.message_id == message_id and self.hand == hand

    def note_chat(self) -> None:
        self._chat_since += 1

    def forget(self) -> None:
        self._posted = None

    async def edit(self, content: MessageContent) -> bool:
        """Edit the message. Returns False if it is deleted or archived, so that only a new one will do."""
        if self._posted:
            with unless_message_gone():
                await self._context.message(self._posted).edit(**content.edit_arguments())
                return True
        return False

    async def post(self, channel_id: int, hand: int, content: MessageContent) -> bool:
        """Post a new message. Returns False if Discord knew the nonce, and gave back an older message."""
        facts = (self._table_id, self._user_id, hand, self._posted and self._posted.message_id)
        message = await self._context.post(channel_id, content, facts)
        await self.move_to(message.channel.id, message.id, hand)
        if not content.embeds:
            return message.content == content.discord_text
        return [each.description for each in message.embeds] == [each.description for each in content.embeds]

    async def move_to(self, channel_id: int, message_id: int, hand: int) -> None:
        """Follow a new message from now on, and delete the one that it replaces within the same hand."""
        old, now = self._posted, self._context.clock.now()
        self._posted = PostedMessage(hand=hand, channel_id=channel_id, message_id=message_id, posted_at=now)
        self._chat_since = 0
        try:
            await messages.remember(self._context.database, self._table_id, self._user_id, self._posted)
        except StorageError as error:  # at worst, a restart posts it again
            log.warning("table %s: message not remembered: %s", self._table_id, error)
        if old and old.hand == hand and old.message_id != message_id:
            with suppress(*SEND_ERRORS):
                await self._context.message(old).delete()
