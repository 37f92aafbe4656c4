"""Getting one player's attention. An edit makes no sound, so these are real messages."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.components import ViewBuilder
from bot.chat.delivery.channels import DirectChannel
from bot.chat.delivery.context import DeliveryContext, nonce
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.scheduler import Lane
from bot.chat.delivery.urgency import Urgency
from bot.chat.errors import SEND_ERRORS
from bot.chat.render import MessageContent
from bot.host.clock import Timer
from bot.present.i18n import _, in_language, ngettext
from bot.present.markup import user_mention
from bot.present.screen import Group
from bot.present.table.controls import hand_button
from bot.scene import Prompt, Scene
from storage.models import Nudge

_BUSY_SECONDS = 3  # before a nudge that the rate limit had no room for is tried again


class Nudger:
    """Sends one reminder for each decision, as early as the player likes, and deletes it once they decide."""

    def __init__(
        self, context: DeliveryContext, scene: Scene, user_id: int, dm: DirectChannel, panel: LiveMessage
    ) -> None:
        self._context = context
        self._scene = scene
        self._user_id = user_id
        self._dm = dm
        self._panel = panel
        self._takes_dms = True
        self._awaited: Prompt | None = None
        self._timer: Timer | None = None
        self._message: discord.Message | None = None

    def update(self, scene: Scene) -> None:
        self._scene, chair = scene, scene.own_chair
        awaited = scene.prompt if scene.is_asked and chair and not chair.auto else None
        if awaited == self._awaited:
            return
        self._awaited = awaited
        if self._timer:
            self._timer.cancel()
        if self._message:
            self._context.clock.call_soon(partial(_delete, self._message))
        self._message = self._timer = None
        if awaited:
            delay = 0 if scene.preferences.nudge is Nudge.AT_ONCE else scene.pace.nudge
            self._timer = self._context.clock.call_later(delay, partial(self._nudge, awaited))

    async def tell_dms_closed(self) -> None:
        """Tell the player, in the table's channel, how to play without DMs."""
        if self._scene.place.is_private:
            return
        with suppress(*SEND_ERRORS), in_language(self._scene.locale):
            text = _(
                "{user}, I cannot send you a DM. Press **My hand** or use /hand to play here, privately."
            )
            await self._ping_in_channel(text.format(user=user_mention(self._user_id)), "closed")

    async def _nudge(self, prompt: Prompt) -> None:
        if self._awaited != prompt or self._scene.preferences.nudge is Nudge.NEVER:
            return
        if not self._context.scheduler.has_room(Lane(Urgency.NEWS, is_limited=self._panel.reply is None)):
            self._timer = self._context.clock.call_later(_BUSY_SECONDS, partial(self._nudge, prompt))
            return
        with suppress(*SEND_ERRORS), in_language(self._scene.locale):
            message = await self._send(prompt)
            if self._awaited == prompt:
                self._message = message
            elif message:
                await _delete(message)

    async def _send(self, prompt: Prompt) -> discord.Message | None:
        scene, reply = self._scene, self._panel.reply
        left = _duration((scene.deadline or 0) - self._context.clock.now())
        if self._takes_dms and (reply or not self._panel.is_blocked):
            if scene.is_automatic:
                return None
            text = _("⏰ Your move: {time} left.").format(time=left)
            if reply:
                return await reply.interaction.followup.send(text, wait=True)
            try:
                channel = self._context.channel(await self._dm.id())
                return await channel.send(text, nonce=nonce(scene.table_id, prompt))
            except discord.Forbidden:  # closed since the panel was sent, which can still be edited
                self._takes_dms = False
                raise
        # Only for a turn: a ping for a claim would tell the channel who can claim.
        # And for an automatic move too: a missing ping would tell the channel that it is one.
        if scene.turn == scene.seat and not scene.place.is_private:
            text = _("⏰ {user}, your move: {time} left.").format(user=user_mention(self._user_id), time=left)
            return await self._ping_in_channel(text, prompt)
        return None

    async def _ping_in_channel(self, text: str, occasion: object) -> discord.Message:
        scene = self._scene
        view = ViewBuilder(scene.table_id).build([Group((hand_button(),))])
        return await self._context.channel(scene.place.channel_id).send(
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(self._user_id)]),
            nonce=nonce(scene.table_id, self._user_id, occasion),
            **MessageContent(text, view=view).send_arguments(),
        )


def _duration(seconds: float) -> str:
    """Write a time out, since Discord's countdown may stand still."""
    count = max(1, round(seconds))
    if count <= 120:
        return ngettext("{count} second", "{count} seconds", count).format(count=count)
    return ngettext("{count} minute", "{count} minutes", count // 60).format(count=count // 60)


async def _delete(message: discord.Message) -> None:
    with suppress(*SEND_ERRORS):
        await message.delete()
