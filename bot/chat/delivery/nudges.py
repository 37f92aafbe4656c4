"""Getting one player's attention. An edit makes no sound, so these are real messages."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.delivery.channels import DirectChannel
from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.notices import Notices, delete_soon
from bot.chat.delivery.scheduler import Lane
from bot.chat.delivery.urgency import Urgency
from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.render import MessageContent
from bot.clock.clock import Timer
from bot.present.i18n import _, in_language, ngettext
from bot.present.table.controls import hand_button
from bot.present.text.markup import user_mention
from bot.scene import Prompt, Scene
from storage.messages import NoticeKind
from storage.models import Nudge

_AGAIN_SECONDS = 3  # before a nudge that failed, or that the rate limit had no room for, is tried again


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
        self._notices = Notices(context, scene, user_id)
        self._takes_dms = True
        self._awaited: Prompt | None = None
        self._timer: Timer | None = None
        self._message: discord.Message | None = None

    def update(self, scene: Scene) -> None:
        self._scene, chair = scene, scene.own_seat
        awaited = scene.prompt if scene.is_asked and chair and not chair.presence.is_auto else None
        if awaited == self._awaited:
            return
        self._awaited = awaited
        if self._timer:
            self._timer.cancel()
        delete_soon(self._context, self._message)
        self._message = self._timer = None
        if awaited:
            delay = 0 if scene.preferences.nudge is Nudge.AT_ONCE else scene.pace.nudge
            self._timer = self._context.clock.call_later(delay, partial(self._nudge, awaited))

    async def _nudge(self, prompt: Prompt) -> None:
        if self._awaited != prompt or self._scene.preferences.nudge is Nudge.NEVER:
            return
        if not self._context.scheduler.has_room(Lane(Urgency.NEWS, is_limited=self._panel.reply is None)):
            self._try_again(prompt)
            return
        try:
            with in_language(self._scene.locale):
                message = await self._send(prompt)
        except SEND_ERRORS as error:
            if cause_of(error) is Cause.TEMPORARY:
                self._try_again(prompt)
            return
        if self._awaited == prompt and self._message is None:
            self._message = message
        elif message != self._message:
            delete_soon(self._context, message)

    def _try_again(self, prompt: Prompt) -> None:
        if self._awaited == prompt:
            self._timer = self._context.clock.call_later(_AGAIN_SECONDS, partial(self._nudge, prompt))

    async def _send(self, prompt: Prompt) -> discord.Message | None:
        scene, reply = self._scene, self._panel.reply
        occasion = (prompt, scene.deadline)  # after a pause or a restart, a decision has a new deadline
        left = _duration((scene.deadline or 0) - self._context.clock.now())
        if self._takes_dms and (reply or not self._panel.is_blocked):
            if scene.is_automatic:
                return None
            if message := await self._send_dm(_("⏰ Your move: {time} left.").format(time=left), occasion):
                await self._notices.remember(NoticeKind.NUDGE, message)
                return message
        # Only for a turn: a ping for a claim would tell the channel who can claim.
        # And for an automatic move too: a missing ping would tell the channel that it is one.
        if scene.turn == scene.seat and scene.policy.is_public:
            text = _("⏰ {user}, your move: {time} left.").format(user=user_mention(self._user_id), time=left)
            return await self._notices.ping(NoticeKind.NUDGE, text, occasion, hand_button(scene.table_id))
        return None

    async def _send_dm(self, text: str, occasion: object) -> discord.Message | None:
        """Send by the panel's token, which is free, or else as an ordinary DM. Returns None if refused."""
        if reply := self._panel.reply:
            with suppress(*SEND_ERRORS):
                return await reply.interaction.followup.send(text, wait=True)
        try:
            facts = (self._scene.table_id, occasion)
            return await self._context.post(await self._dm.id(), MessageContent(text), facts)
        except discord.HTTPException as error:
            if cause_of(error) is Cause.TEMPORARY:
                raise
            # They may have closed since the panel was sent, which can still be edited.
            self._takes_dms = cause_of(error) is not Cause.DMS_CLOSED
            return None


def _duration(seconds: float) -> str:
    """Write a time out, since Discord's countdown may stand still."""
    count = max(1, round(seconds))
    if count <= 120:
        return ngettext("{count} second", "{count} seconds", count).format(count=count)
    return ngettext("{count} minute", "{count} minutes", count // 60).format(count=count // 60)
