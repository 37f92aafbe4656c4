"""Where a kept message is on Discord: editing it, deleting those that it replaces, and storing its id."""

import logging
from contextlib import suppress

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, unless_message_gone
from bot.chat.interactions.respond import EditableReply
from bot.chat.render import MessageContent
from storage.chat import messages
from storage.chat.messages import Key, Posted
from storage.errors import StorageError

log = logging.getLogger(__name__)

BURIED_UNDER = 6  # chat messages
REPLY_SECONDS = 14 * 60  # of the 15 minutes for which an interaction's token lasts
_FRESH_SECONDS = 55 * 60  # Discord rations edits to messages over an hour old


class Placement:
    """Edits through the latest interaction's token, which the rate limit does not count, or else the channel.

    An ephemeral message has only the interaction, and is never `posted`.
    """

    def __init__(self, context: DeliveryContext, key: Key, posted: Posted | None) -> None:
        self.posted = posted
        self.replied_at = 0.0
        self.chat_since = 0
        self._context = context
        self._key = key
        self._stored = posted
        self._reply: EditableReply | None = None
        self._replaced: list[tuple[Posted, EditableReply | None]] = []  # and still to be deleted

    @property
    def reply(self) -> EditableReply | None:
        """The latest response that showed the message, while it can still edit it."""
        return self._reply if self._context.clock.monotonic() - self.replied_at < REPLY_SECONDS else None

    @property
    def message_id(self) -> int | None:
        return self.posted.message_id if self.posted else self._reply.message_id if self._reply else None

    @property
    def is_stale(self) -> bool:
        """Whether the message is buried under chat, or will soon be too old to edit freely."""
        age = self._context.clock.now() - self.posted.posted_at if self.posted else 0
        return self.chat_since >= BURIED_UNDER or age > _FRESH_SECONDS

    @property
    def is_tidy(self) -> bool:
        return not self._replaced and self.posted == self._stored

    def use(self, reply: EditableReply) -> None:
        self._reply, self.replied_at = reply, self._context.clock.monotonic()

    def move_to(self, posted: Posted | None) -> None:
        """Follow another message from now on, or none. `tidy` deletes the old one."""
        if self.posted and self.posted.message_id != (posted and posted.message_id):
            self._replaced.append((self.posted, self.reply))
        self.posted, self._reply, self.chat_since = posted, None, 0

    async def edit(self, content: MessageContent) -> bool:
        """Edit the message. Returns False if it is out of reach, so that only a new one will do."""
        if reply := self.reply:
            try:
                await reply.edit(content)
            except discord.HTTPException as error:
                cause = cause_of(error)
                if cause is Cause.TEMPORARY or (cause is Cause.CONTENT_REFUSED and not self.posted):
                    raise
            else:
                return True
        self._reply = None
        if self.posted:
            with unless_message_gone():
                await self._context.message(self.posted).edit(**content.edit_arguments())
                return True
        return False

    async def tidy(self) -> None:
        """Delete the messages that this one has replaced, and store where it is.

        In that order, so that a crash leaves none behind: the new one is found again by its nonce.
        """
        try:
            while self._replaced:
                await self._delete(*self._replaced[-1])
                self._replaced.pop()
        finally:
            if self.posted != self._stored and (self.posted or not self._replaced):
                await self._store()

    async def _delete(self, posted: Posted, reply: EditableReply | None) -> None:
        if reply:
            with suppress(*SEND_ERRORS):
                return await reply.delete()
        try:
            await self._context.message(posted).delete()
        except discord.HTTPException as error:
            if cause_of(error) is Cause.TEMPORARY:
                raise

    async def _store(self) -> None:
        database, key = self._context.database, self._key
        posted = self._stored = self.posted
        try:
            await (messages.remember(database, key, posted) if posted else messages.forget(database, key))
        except StorageError as error:  # at worst, a restart posts it again
            log.warning("%s %s: message not remembered: %s", *key.subject, error)
