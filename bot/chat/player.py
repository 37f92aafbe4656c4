"""All that one person is sent from one table: their panels, and a nudge when they are slow."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.components import Panel
from bot.chat.dispatch import Lane, Urgency
from bot.chat.ephemeral import EphemeralPanel
from bot.chat.lasting import DirectPanel
from bot.chat.wire import SEND_ERRORS, Wire, nonce, only
from bot.host.clock import Timer
from bot.present.i18n import _, in_language
from bot.present.screen import Group
from bot.present.table.controls import hand_button
from bot.scene import Prompt, Scene
from storage.models import PostedMessage

_NUDGE_AGAIN_SECONDS = 3


class PlayerFeed:
    def __init__(self, wire: Wire, scene: Scene, user_id: int, posted: PostedMessage | None) -> None:
        self.direct = DirectPanel(wire, scene, user_id, posted, self._dm_closed)
        self.ephemeral = EphemeralPanel(wire, scene)
        self._wire = wire
        self._user_id = user_id
        self._takes_dms = True
        self._awaited: Prompt | None = None
        self._timer: Timer | None = None
        self._nudge: discord.Message | None = None

    def show(self, scene: Scene) -> None:
        has_ephemeral = self.ephemeral.token is not None
        self.direct.is_spare = has_ephemeral and self.ephemeral.answered_at > self.direct.answered_at
        self.direct.show(scene)
        self.ephemeral.show(scene)
        chair = scene.own_chair
        awaited = scene.prompt if scene.is_asked and chair and not chair.auto else None
        if awaited == self._awaited:
            return
        self._awaited = awaited
        if self._timer:
            self._timer.cancel()
        if self._nudge:
            self._wire.clock.call_soon(partial(_remove, self._nudge))
        self._nudge = self._timer = None
        if awaited:
            self._timer = self._wire.clock.call_later(scene.pace.nudge, partial(self._send_nudge, awaited))

    def was_prompted(self, by: float) -> bool:
        """Or else cannot be: nobody waits for a DM that is closed."""
        return self.direct.is_blocked or self.direct.has_prompted(by) or self.ephemeral.has_prompted(by)

    async def _send_nudge(self, prompt: Prompt) -> None:
        """Edits make no sound, so a slow player gets one real message."""
        if self._awaited != prompt:
            return
        scene, token = self.direct.scene, self.direct.token
        if not self._wire.dispatcher.has_room(Lane(Urgency.NEWS, is_limited=token is None)):
            self._timer = self._wire.clock.call_later(_NUDGE_AGAIN_SECONDS, partial(self._send_nudge, prompt))
            return
        with suppress(*SEND_ERRORS), in_language(scene.locale):
            if token and self._takes_dms:
                message: discord.Message = await token.interaction.followup.send(
                    _("⏰ Your move."), wait=True
                )
            elif self._takes_dms and not self.direct.is_blocked:
                message = await self._call_by_dm(_("⏰ Your move."), prompt)
            elif scene.turn == scene.seat and not scene.place.is_private:
                # Never for a claim, which the room must not learn of.
                message = await self._call_in_channel(_("⏰ {user}, your move."), prompt)
            else:
                return
            if self._awaited == prompt:
                self._nudge = message
            else:
                await _remove(message)

    def _dm_closed(self) -> None:
        async def tell() -> None:
            with suppress(*SEND_ERRORS), in_language(self.direct.scene.locale):
                text = _(
                    "{user}, I cannot send you a DM. Press **My hand** or use /hand to play here, privately."
                )
                await self._call_in_channel(text, "closed")

        if not self.direct.scene.place.is_private:
            self._wire.clock.call_soon(tell)

    async def _call_by_dm(self, text: str, prompt: Prompt) -> discord.Message:
        try:
            channel = self._wire.channel(await self.direct.channel_id())
            return await channel.send(text, nonce=nonce(self.direct.scene.table_id, prompt))
        except discord.Forbidden:  # closed since the panel was sent, which can still be edited
            self._takes_dms = False
            raise

    async def _call_in_channel(self, text: str, occasion: object) -> discord.Message:
        scene = self.direct.scene
        return await self._wire.channel(scene.place.channel_id).send(
            text.format(user=f"<@{self._user_id}>"),
            view=Panel(scene.table_id).view([Group((hand_button(),))]),
            allowed_mentions=only(self._user_id),
            nonce=nonce(scene.table_id, self._user_id, occasion),
        )


async def _remove(message: discord.Message) -> None:
    with suppress(*SEND_ERRORS):
        await message.delete()
