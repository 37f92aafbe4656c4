"""A Discord message that is kept showing a table's newest scene: a board or a panel."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.outbox import Outbox, hand_of
from bot.chat.delivery.persistent_message import PersistentMessage
from bot.chat.delivery.scheduler import Lane
from bot.chat.delivery.urgency import urgency
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, send_first_accepted
from bot.chat.interactions import respond
from bot.chat.interactions.respond import EditableReply
from bot.chat.render import Digest, Form, Rendering, render_scene
from bot.present.table.display import Display, Opened
from bot.scene import Prompt, Scene

_REPLY_SECONDS = 14 * 60  # of the 15 minutes for which an interaction's token lasts

# What Discord adds to a message's height: who used the command, our note, and "Only you can see this".
_BOARD_PIXELS, _EPHEMERAL_PIXELS = 22, 70


class Channel(Protocol):
    """Where a message that is not ephemeral is posted: the table's channel, or a player's DM."""

    @property
    def message(self) -> PersistentMessage: ...

    async def id(self) -> int: ...

    def may_attach(self) -> bool: ...

    def handle_refusal(self, cause: Cause) -> bool:
        """React to an error that repeating will not cure. Returns True if the cause has been removed."""


class _Sent(NamedTuple):
    """What the message was last sent."""

    scene: Scene
    digest: Digest | None = None  # None while what it shows is unknown
    prompt: Prompt | None = None  # the last decision that it has shown
    prompted_at: float = 0


class LiveMessage:
    """Edits the message through the latest interaction on it, which is free, and else through its channel.

    With no `channel` the message is ephemeral, and follows the table only while that interaction lasts.
    If Discord refuses the message, it is sent in a plainer form until the next hand.
    """

    def __init__(self, context: DeliveryContext, scene: Scene, channel: Channel | None = None) -> None:
        self._context = context
        self._channel = channel
        self._outbox = Outbox(
            context, partial(self._send_in_any_form, self._send), self._lane_for, self._recover
        )
        self._scene = scene
        self._sent = _Sent(scene)
        self._reply: EditableReply | None = None
        self._replied_at = 0.0
        self._opened: Opened | None = None
        self._may_attach = True
        self._form = Form.FULL
        self._is_second_copy = False

    @property
    def reply(self) -> EditableReply | None:
        """The latest response that showed this message, while it can still edit it."""
        return self._reply if self._context.clock.monotonic() - self._replied_at < _REPLY_SECONDS else None

    @property
    def replied_at(self) -> float:
        return self._replied_at

    @property
    def is_blocked(self) -> bool:
        return self._outbox.is_blocked

    @property
    def is_following(self) -> bool:
        """Whether a new scene would reach the message."""
        return not self.is_blocked and (self._channel is not None or self.reply is not None)

    @property
    def is_idle(self) -> bool:
        return self._outbox.is_idle

    def when_idle(self, callback: Callable[[], None]) -> None:
        self._outbox.when_idle(callback)

    def has_prompted(self, by: float) -> bool:
        """Return whether the message showed its reader's open decision by the time `by`."""
        return self._sent.prompt == self._scene.prompt and self._sent.prompted_at <= by

    def show(self, scene: Scene, *, is_second_copy: bool = False) -> None:
        """Queue a scene. A second copy, of a panel that its owner reads elsewhere, is less urgent."""
        self._scene, self._is_second_copy = scene, is_second_copy
        self._outbox.put(scene)

    def queue(self, scene: Scene) -> None:
        """Queue a scene that is not the current one: an earlier settlement, or the closing card."""
        self._outbox.put(scene)

    def unblock(self) -> None:
        """Try again whatever Discord has refused, pictures included."""
        self._may_attach, self._form = True, Form.FULL
        self._outbox.unblock()

    def is_message(self, message_id: int) -> bool:
        """Return whether this is the message that follows the table now."""
        if self._channel:
            return self._channel.message.is_message(message_id, hand_of(self._scene))
        return self._reply is not None and self._reply.message_id == message_id

    async def redraw(self, interaction: discord.Interaction, opened: Opened | None = None) -> None:
        """Respond to a click by redrawing the clicked message. An ephemeral one is followed from now on."""
        clicked_id = interaction.message.id if interaction.message else 0
        before, has_overlay = self._sent.digest, bool(opened or self._opened)
        self._opened, self._may_attach = opened, respond.may_attach(interaction)
        if self._is_pictured(interaction):
            await respond.acknowledge(interaction)

        async def edit(scene: Scene, rendering: Rendering) -> None:
            is_same = self.is_message(clicked_id)
            content = await rendering.content(self._sent.digest if is_same else None)
            self._sent = self._sent._replace(digest=None)  # an edit that fails may still have landed
            reply = await respond.edit_clicked(interaction, content)
            if is_same or self._channel is None:
                self._note_reply(reply, scene, rendering)

        async with self._outbox.exclusive():
            # While the click was being acknowledged, the outbox has usually sent its result.
            is_sent = self._sent.scene is self._scene and self._sent.digest not in (None, before)
            is_shown = is_sent and not has_overlay and self.is_message(clicked_id)
            if is_shown and respond.is_acknowledged(interaction):
                self._use_reply(EditableReply(interaction, clicked_id))
            else:
                await self._send_in_any_form(edit, self._scene)

    async def post_as_reply(
        self, interaction: discord.Interaction, note: str = "", opened: Opened | None = None
    ) -> None:
        """Respond with a new copy of the message, and delete the old one."""
        if self._is_pictured(interaction):
            await respond.acknowledge(interaction, public=self._channel is not None, is_reply=True)

        async def post(scene: Scene, rendering: Rendering) -> None:
            content = await rendering.content(note=note)
            reply = await respond.reply(interaction, content, public=self._channel is not None)
            self._note_reply(reply, scene, rendering)
            if self._channel:
                await self._channel.message.move_to(
                    await self._channel.id(), reply.message_id, hand_of(scene)
                )

        async with self._outbox.exclusive():
            self._opened, self._may_attach, self._form = opened, respond.may_attach(interaction), Form.FULL
            old = self.reply
            await self._send_in_any_form(post, self._scene)
        if old and self._channel is None:
            with suppress(*SEND_ERRORS):
                await old.delete()

    def _is_pictured(self, interaction: discord.Interaction) -> bool:
        """Return whether a response may have to wait for a picture: its own, or one already being sent."""
        return self._scene.hand > 0 and respond.may_attach(interaction) and not self._scene.preferences.plain

    async def _send_in_any_form(
        self, send: Callable[[Scene, Rendering], Awaitable[None]], scene: Scene
    ) -> None:
        async def attempt(form: Form) -> None:
            if form > max(self._form, Form.UNPICTURED):
                self._context.emojis.recheck()
            self._form = form
            await send(scene, self._render(scene))

        await send_first_accepted(attempt, self._form.and_plainer())

    def _render(self, scene: Scene) -> Rendering:
        self._may_attach &= self._channel is None or self._channel.may_attach()
        display = Display(
            has_pictures=self._may_attach and not self._context.clock.is_overloaded,
            reserved=_EPHEMERAL_PIXELS if self._channel is None else _BOARD_PIXELS * (scene.seat is None),
            portraits=self._context.avatars.portraits,
            overlay=self._opened.overlay if self._opened and self._opened.holds_for(scene) else None,
        )
        return render_scene(scene, self._context.emojis.icons, display, self._form)

    def _lane_for(self, scene: Scene) -> Lane | None:
        if self._channel is None and self.reply is None:
            return None
        is_new = self._channel is not None and self._channel.message.hand < hand_of(scene)
        level = urgency(
            scene,
            self._sent.scene,
            shows_last=self._sent.digest is not None,
            needs_new_message=is_new,
            is_second_copy=self._is_second_copy,
        )
        return Lane(level, is_limited=is_new or self.reply is None)

    async def _send(self, scene: Scene, rendering: Rendering) -> None:
        if self._channel:
            await self._send_to_channel(self._channel, hand_of(scene), rendering)
        elif rendering.digest != self._sent.digest and scene.hand == self._scene.hand:
            await self._edit_by_reply(rendering)
        self._note_sent(scene)

    async def _send_to_channel(self, channel: Channel, hand: int, rendering: Rendering) -> None:
        message = channel.message
        if message.hand > hand or (message.hand == hand and rendering.digest == self._sent.digest):
            return
        is_edited = (
            message.hand == hand
            and message.is_fresh
            and (
                await self._edit_by_reply(rendering)
                or await message.edit(await rendering.content(self._sent.digest))
            )
        )
        if not is_edited:
            is_current = await message.post(await channel.id(), hand, await rendering.content())
            self._reply = None
            if not is_current:
                await message.edit(await rendering.content())
        self._sent = self._sent._replace(digest=rendering.digest)

    async def _edit_by_reply(self, rendering: Rendering) -> bool:
        """Edit the message through its latest interaction. Returns False if that can no longer be done."""
        if reply := self.reply:
            try:
                await reply.edit(await rendering.content(self._sent.digest))
            except discord.HTTPException as error:
                cause = cause_of(error)
                if cause is Cause.TEMPORARY or (cause is Cause.CONTENT_REFUSED and self._channel is None):
                    raise
            else:
                self._sent = self._sent._replace(digest=rendering.digest)
                return True
        self._reply = None
        return False

    def _recover(self, cause: Cause) -> bool:
        self._sent = self._sent._replace(digest=None)
        if cause is Cause.TEMPORARY or self._channel is None:
            return False
        return self._channel.handle_refusal(cause)

    def _note_reply(self, reply: EditableReply, scene: Scene, rendering: Rendering) -> None:
        self._use_reply(reply)
        self._sent = self._sent._replace(digest=rendering.digest)
        self._note_sent(scene)
        self._outbox.mark_sent(scene)

    def _use_reply(self, reply: EditableReply) -> None:
        self._reply, self._replied_at = reply, self._context.clock.monotonic()

    def _note_sent(self, scene: Scene) -> None:
        self._sent = self._sent._replace(scene=scene)
        if scene.is_asked and scene.prompt != self._sent.prompt:
            self._sent = self._sent._replace(prompt=scene.prompt, prompted_at=self._context.clock.monotonic())
