"""Posting and deleting notices: the short messages that get one person's attention, as an edit cannot."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat.components import ViewBuilder
from bot.chat.delivery.context import DeliveryContext
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, send_first_accepted
from bot.chat.render import MessageContent
from bot.present.screen import Button, Group
from bot.scene import Scene
from storage import messages
from storage.errors import StorageError
from storage.messages import NoticeKind, PostedNotice

RETRY_SECONDS = 5


class Notices:
    """One person's notices at one table. Each is stored until it is deleted or the table closes."""

    def __init__(self, context: DeliveryContext, scene: Scene, user_id: int) -> None:
        self._context = context
        self._table_id = scene.table_id
        self._channel_id = scene.place.channel_id
        self._user_id = user_id
        self._locale = scene.client_locale

    async def ping(self, kind: NoticeKind, text: str, occasion: object, *buttons: Button) -> discord.Message:
        """Post in the table's channel, where the text's mention of the person notifies them."""
        view = ViewBuilder(self._table_id).build([Group(buttons)]) if buttons else None
        post = partial(
            self._context.post,
            self._channel_id,
            facts=(self._table_id, self._user_id, kind.value, occasion),
            ping=[self._user_id],
        )
        content = MessageContent(text, view=view, locale=self._locale)
        message = await send_first_accepted(post, (content, content._replace(view=None)))
        await self.remember(kind, message)
        return message

    async def remember(self, kind: NoticeKind, message: discord.Message) -> None:
        notice = PostedNotice(message.id, self._table_id, self._user_id, kind, message.channel.id)
        with suppress(StorageError):  # at worst, a restart repeats it or leaves it up
            await messages.remember_notice(self._context.database, notice)


def delete_soon(context: DeliveryContext, message: discord.Message | None) -> None:
    """Delete a notice, if there is one, in the background."""
    if message:
        context.clock.call_soon(partial(_delete, context, message.id, message.delete))


async def delete_leftover(context: DeliveryContext, notice: PostedNotice) -> None:
    """Delete a notice that an earlier process posted."""
    message = context.message(notice)
    await _delete(context, message.id, message.delete)


async def _delete(context: DeliveryContext, message_id: int, delete: Callable[[], Awaitable[None]]) -> None:
    try:
        await delete()
    except SEND_ERRORS as error:
        if cause_of(error) is Cause.TEMPORARY:
            context.clock.call_later(RETRY_SECONDS, partial(_delete, context, message_id, delete))
            return
    with suppress(StorageError):
        await messages.forget_notice(context.database, message_id)
