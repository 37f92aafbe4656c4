"""A message that is kept showing a queue's or an event's newest card."""

import logging
from contextlib import suppress

import discord

from bot.chat.components import ViewBuilder
from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.scheduler import Lane
from bot.chat.delivery.urgency import Urgency
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe, send_first_accepted, unless_message_gone
from bot.chat.render import Form, MessageContent, Rendering
from bot.present.club.card import Card, Notice
from bot.present.screen import Group, Screen
from bot.present.text.markup import lines, spaced, user_mention
from storage.club import cards
from storage.club.models import PostedCard
from storage.errors import StorageError
from storage.models import Place

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10
_LANE = Lane(Urgency.NEWS, is_limited=True)


class LiveCard:
    """Sends one card at a time, and only the newest. What Discord refuses for good waits for the next.

    A post that fails may still have been made, so it is repeated first, and its nonce finds the message.
    """

    def __init__(self, context: DeliveryContext, owner_id: str, role: str, posted: PostedCard | None) -> None:
        self._context = context
        self._key = (owner_id, role)
        self._posted = posted
        self._place = Place(0, 0, "en")
        self._wanted: Card | None = None
        self._sent: Card | None = None
        self._in_doubt: Card | None = None
        self._is_sending = False

    @property
    def is_finished(self) -> bool:
        """Whether it has nothing to send, and no message that could change."""
        return not self._is_sending and (self._posted is None or self._posted.is_last)

    def show(self, place: Place, card: Card | None) -> None:
        """Queue a card, or with None the deletion of the message."""
        self._place, self._wanted = place, card
        is_due = card != self._sent if card else self._posted is not None
        if is_due and not self._is_sending and not (self._posted and self._posted.is_last):
            self._is_sending = True
            self._context.scheduler.add(self._send, _LANE)

    async def _send(self) -> None:
        card = self._in_doubt or self._wanted
        try:
            await (self._update(card) if card else self._replace_with(None))
        except (*SEND_ERRORS, StorageError) as error:
            log.warning("%s %s: message not sent: %s", *self._key, describe(error))
            if cause_of(error) is Cause.TEMPORARY:
                self._context.clock.call_later(_RETRY_SECONDS, self._retry)
                return
            if card and card.is_last:
                with suppress(*SEND_ERRORS, StorageError):
                    await self._replace_with(None)
        self._sent, self._in_doubt, self._is_sending = card, None, False
        if self._wanted != card:
            self.show(self._place, self._wanted)

    async def _retry(self) -> None:
        self._context.scheduler.add(self._send, _LANE)

    async def _update(self, card: Card) -> None:
        posted, versions = self._posted, await _versions(card.shows, self._place.locale)
        is_same = posted is not None and posted.occasion == card.occasion
        if posted and is_same:
            with unless_message_gone():
                message = self._context.message(posted)
                await send_first_accepted(lambda each: message.edit(**each.edit_arguments()), versions)
                return
        facts = (*self._key, card.occasion, posted and posted.message_id)
        ping = card.shows.users if isinstance(card.shows, Notice) and not is_same else ()
        self._in_doubt = card
        new = await send_first_accepted(
            lambda each: self._context.post(self._place.channel_id, each, facts, ping), versions
        )
        await self._replace_with(PostedCard(*self._key, card.occasion, new.channel.id, new.id, card.is_last))

    async def _replace_with(self, new: PostedCard | None) -> None:
        """Delete the old message, and only then forget it, so that a crash leaves none behind."""
        if self._posted:
            try:
                await self._context.message(self._posted).delete()
            except discord.HTTPException as error:
                if cause_of(error) is Cause.TEMPORARY:
                    raise
        database = self._context.database
        await (cards.remember(database, new) if new else cards.forget(database, *self._key))
        self._posted = new


async def _versions(shown: Screen | Notice, locale: str) -> list[MessageContent]:
    """Return the message, and a plainer one in case it is refused."""
    if isinstance(shown, Screen):
        return [
            await Rendering(shown, locale=locale, form=form).content() for form in (Form.PLAIN, Form.BARE)
        ]
    text = lines(shown.text, spaced(*map(user_mention, shown.users)))
    bare = MessageContent(text, locale=locale)
    return [bare._replace(view=ViewBuilder().build([Group(shown.buttons)])), bare]
