"""One message that is kept showing what is wanted of it: a board, a panel, a card or a notice."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat.delivery.channels import Channel, DirectChannel
from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pings import PingCounter
from bot.chat.delivery.placement import Placement
from bot.chat.delivery.scheduler import Lane, Urgency
from bot.chat.delivery.wanted import Wanted
from bot.chat.errors import SEND_ERRORS, Cause, send_first_accepted
from bot.chat.interactions import respond
from bot.chat.interactions.respond import EditableReply
from bot.chat.render import Digest, Form, MessageContent, Sendable
from storage.chat.messages import Key, Posted, Stage


class KeptMessage:
    """Posts, edits or deletes its message until that matches the newest `Wanted`.

    If Discord refuses it, it is sent in each plainer `Form`, and keeps the first that is taken. If all are
    refused, it is blocked, since a bot that repeats refused requests gets banned. Any change to a card undoes
    both. A board or a panel changes at every move, so it waits for `unblock`, a new hand or a reply.
    """

    def __init__(
        self, context: DeliveryContext, key: Key, posted: Posted | None, on_idle: Callable[[], None]
    ) -> None:
        self.wanted: Wanted | None = None
        self.place = Placement(context, key, posted)
        self.is_blocked = False
        self._context = context
        self._key = key
        self._on_idle = on_idle
        self._outbox = Outbox(context, " ".join((*key.subject, key.role)), self, self._went_idle)
        self._digest: Digest | None = None  # of what the message shows, if that is known
        self._form = Form.FULL
        self._may_move = True  # whether a stale message may be replaced by a new post
        # The occasion that has had its last edit, if any.
        self._ended_on = posted.occasion if posted and posted.stage is Stage.LAST else None
        self._in_doubt: Wanted | None = None  # its post got no answer, so the message may exist
        self._above: KeptMessage | None = None
        self._below: KeptMessage | None = None

    @property
    def is_idle(self) -> bool:
        return self._outbox.is_idle

    @property
    def is_up(self) -> bool:
        """Whether the message has been posted, or is about to be."""
        return bool(self.wanted or self.place.posted)

    @property
    def stage(self) -> Stage:
        """The stage that is wanted, or else the one that was stored."""
        known = self.wanted or self.place.posted
        return known.stage if known else Stage.LAST

    @property
    def is_following(self) -> bool:
        """Whether a change would reach the message."""
        return not self.is_blocked and bool(self.wanted and (self.wanted.channel or self.place.reply))

    def keep(self, wanted: Wanted | None) -> None:
        """Have the message show this, or with None have it deleted. After its last edit it is left alone."""
        if self._ended_on is not None:
            if wanted is None or wanted.occasion == self._ended_on:
                return
            self._ended_on = self.place.posted = None
        if wanted and wanted == self.wanted:
            return
        if not (wanted and wanted.follows_play):
            self.unblock()
        self.wanted = wanted
        # Most players never open their ephemeral panel, and then it has nothing to send.
        if not (wanted and wanted.stage is Stage.LIVE and not wanted.channel and not self.place.reply):
            self._outbox.put()

    def retract(self) -> None:
        """Delete the message, even after its last edit, so that the same can be said again."""
        self._ended_on = None
        self.keep(None)

    def put_under(self, above: "KeptMessage") -> None:
        """Hold this message's post back while that one has yet to be posted."""
        self._above, above._below = above, self

    def unblock(self) -> None:
        """Let the next change try again whatever Discord has refused, pictures included."""
        self.is_blocked, self._form = False, Form.FULL

    # Responding to an interaction with the message.

    async def redraw(self, interaction: discord.Interaction, *, acknowledge_first: bool = False) -> None:
        """Respond to a click by redrawing the clicked message, which becomes this one if it has no other.

        Use `acknowledge_first` if the response may have to wait for a picture.
        """
        clicked_id, before = interaction.message.id if interaction.message else 0, self._digest
        if acknowledge_first:
            await respond.acknowledge(interaction)

        async def edit(wanted: Wanted, rendering: Sendable) -> None:
            is_same = self.place.message_id == clicked_id
            # While the click was being acknowledged, the outbox has usually sent its result.
            if (
                is_same
                and before != self._digest == rendering.digest
                and respond.is_acknowledged(interaction)
            ):
                await self._take_reply(wanted, rendering, EditableReply(interaction, clicked_id))
                return
            # A response has its buttons in full, since the click may show that they are not as we think.
            shown = self._digest._replace(controls=None) if self._digest and is_same else None
            content = await rendering.content(shown)
            self._digest = None  # an edit that fails may still have landed
            reply = await respond.edit_clicked(interaction, content)
            if is_same or not self.place.posted:
                await self._take_reply(wanted, rendering, reply)

        await self._respond(interaction, edit)

    async def post_as_reply(self, interaction: discord.Interaction, note: str = "") -> None:
        """Respond with a new copy of the message, and delete the old one."""

        async def post(wanted: Wanted, rendering: Sendable) -> None:
            content, old = await rendering.content(note=note), self.place.reply
            reply = await respond.reply(interaction, content, public=wanted.channel is not None)
            await self._take_reply(wanted, rendering, reply)
            if old and wanted.channel is None:
                with suppress(*SEND_ERRORS):
                    await old.delete()

        self._form = Form.FULL
        await self._respond(interaction, post)

    async def _respond(
        self, interaction: discord.Interaction, send: Callable[[Wanted, Sendable], Awaitable[None]]
    ) -> None:
        asked = self.wanted
        async with self._outbox.exclusive():
            if wanted := self.wanted or asked:
                await self._in_any_form(send, wanted)
            else:
                await respond.acknowledge(interaction)

    async def _take_reply(self, wanted: Wanted, rendering: Sendable, reply: EditableReply) -> None:
        if wanted.channel and self.place.message_id != reply.message_id:
            self._move_to(wanted, wanted.channel, await wanted.channel.id(), reply.message_id)
        self.place.use(reply)
        self._digest, self.is_blocked = rendering.digest, False
        wanted.on_shown()
        self._outbox.clear()
        if wanted is self.wanted:
            self._reach_stage(wanted)
        with suppress(*SEND_ERRORS):
            await self.place.tidy()
        if wanted is not self.wanted or not self.place.is_tidy:
            self._outbox.put()

    # What the outbox calls: see `Sender`.

    def lane(self) -> Lane | None:
        wanted = self.wanted
        if wanted is None or not self.is_following:
            is_limited = not self.place.reply and not wanted and self.place.posted is not None
            return Lane(Urgency.NEWS, is_limited)
        is_new = self._needs_post()
        if is_new and self._above and not self._above.is_idle and self._above._needs_post():
            return None
        urgency = wanted.urgency(is_new=is_new and not self.place.posted, is_known=self._digest is not None)
        return Lane(urgency, is_limited=not (wanted.follow_up if is_new else self.place.reply))

    async def send(self) -> None:
        doubt = self._in_doubt
        if doubt and doubt.channel and doubt.occasion != (self.wanted and self.wanted.occasion):
            await self._in_any_form(partial(self._post, doubt.channel, is_repeat=True), doubt)
        if self._ended_on is None:
            wanted = self.wanted
            if wanted is None:
                self.place.move_to(None)
            elif self.is_following:
                await self._in_any_form(self._update, wanted)
                wanted.on_shown()
            if wanted and wanted is self.wanted:
                self._reach_stage(wanted)
        await self.place.tidy()

    def failed(self, cause: Cause) -> None:
        self._digest = None
        if cause is Cause.TEMPORARY:
            return
        wanted, was_posting, self._in_doubt = self.wanted, self._in_doubt is not None, None
        if wanted and isinstance(wanted.channel, DirectChannel) and wanted.channel.reopen(cause):
            self.place.posted = None
        elif was_posting and self._may_move and self._is_in_place():  # the old one can still be edited
            self._may_move = False
        elif wanted:
            self.is_blocked = True
            wanted.on_refused(cause)

    def _is_in_place(self) -> bool:
        """Return whether there is a message for the occasion that is wanted."""
        return bool(self.wanted and self.place.posted and self.place.posted.occasion == self.wanted.occasion)

    def _needs_post(self) -> bool:
        if self.wanted is None or self.wanted.channel is None:
            return False
        return not self._is_in_place() or (
            self.wanted.follows_play and self._may_move and self.place.is_stale
        )

    async def _in_any_form(self, send: Callable[[Wanted, Sendable], Awaitable[None]], wanted: Wanted) -> None:
        forms = [form for form in wanted.forms() if form >= self._form]

        async def attempt(form: Form) -> None:
            if forms[0] < form and forms[0] < Form.PLAIN <= form:
                self._context.emojis.recheck()
            self._form = form
            await send(wanted, wanted.render(form))

        await send_first_accepted(attempt, forms)

    async def _update(self, wanted: Wanted, rendering: Sendable) -> None:
        if rendering.digest == self._digest and (wanted.channel is None or self._is_in_place()):
            return
        if not self._needs_post():
            if await self.place.edit(await rendering.content(self._digest)):
                self._digest = rendering.digest
                return
            if not wanted.is_worth_reposting():
                return
        if wanted.channel:
            await self._post(wanted.channel, wanted, rendering)

    async def _post(
        self, channel: Channel, wanted: Wanted, rendering: Sendable, *, is_repeat: bool = False
    ) -> None:
        """Post a new message.

        `is_repeat` sends an unanswered post again although it is no longer wanted. If the first did arrive,
        the nonce returns it, so that it can be deleted. If it did not, the repeat notifies nobody.
        """
        content, old = await rendering.content(), self.place.posted
        if wanted.follow_up and not is_repeat:
            with suppress(*SEND_ERRORS):
                interaction = wanted.follow_up.interaction
                sent = await interaction.followup.send(wait=True, **content.send_arguments())
                self._move_to(wanted, channel, sent.channel.id, sent.id)
                self.place.use(EditableReply(interaction, sent.id, is_original=False))
                self._digest = rendering.digest
                return
        is_news = not (is_repeat or (old and old.occasion == wanted.occasion))
        is_direct = isinstance(channel, DirectChannel)  # where any new message notifies
        is_counted = is_news or (is_direct and not is_repeat)
        counter = PingCounter(self._context, self._key, wanted.limited if is_counted else ())
        spared = await counter.spared()
        if spared and is_direct:
            self.place.move_to(None)
            return
        channel_id, facts = await channel.id(), (self._key, wanted.occasion, old and old.message_id)
        ping = [each for each in wanted.ping if is_news and each not in spared]
        self._in_doubt = wanted
        message = await self._context.post(channel_id, content, facts, ping, silent=is_repeat)
        self._in_doubt = None
        self._move_to(wanted, channel, channel_id, message.id)
        await counter.note_sent()
        if not _shows(message, content):  # Discord knew the nonce, and gave back an older message
            await self.place.edit(await rendering.content())
        self._digest = rendering.digest

    def _move_to(self, wanted: Wanted, channel: Channel, channel_id: int, message_id: int) -> None:
        now = self._context.clock.now()
        self.place.move_to(Posted(message_id, channel.guild_id, channel_id, wanted.occasion, now, Stage.LIVE))

    def _reach_stage(self, wanted: Wanted) -> None:
        """Move the message to the stage that is `wanted`, now that nothing more can be sent for it."""
        posted = self.place.posted
        if posted and posted.occasion != wanted.occasion and wanted.stage is not Stage.LIVE:
            self.place.move_to(None)  # its replacement was refused, and it must not outlast its state
        elif posted and wanted.stage is not Stage.RESTING:  # a subject's messages all go to rest together
            self.place.posted = posted._replace(stage=wanted.stage)
        if wanted.stage is Stage.LAST:
            self._ended_on, self.wanted = wanted.occasion, None

    def _went_idle(self) -> None:
        if self._below:
            self._below._outbox.wake()
        self._on_idle()


def _shows(message: discord.Message, content: MessageContent) -> bool:
    if not content.embeds:
        return message.content == content.discord_text
    return [each.description for each in message.embeds] == [each.description for each in content.embeds]
