"""Telling a player whose DM cannot show their panel how to play in the table's channel."""

from functools import partial

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.notices import RETRY_SECONDS, Notices, delete_soon
from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.present.i18n import N_, _, in_language
from bot.present.table.controls import hand_button
from bot.present.text.markup import user_mention
from bot.scene import Scene
from storage.messages import NoticeKind

_REOPEN_SECONDS = 2  # in which a typed move is answered with a new panel, so that no ping is needed
_TEXTS = {
    NoticeKind.DMS_CLOSED: N_(
        "{user}, I cannot send you a DM. Press **My hand** or use /hand to play here, privately."
    ),
    NoticeKind.DM_REFUSED: N_(
        "{user}, Discord refused the message with your hand."
        " Press **My hand** or use /hand to play here, privately."
    ),
    NoticeKind.PANEL_STOPPED: N_(
        "{user}, play goes on. Press **My hand** for a new panel, since old ones stop updating."
    ),
}


class NoDmPings:
    """Pings a player once a match about their DM, and again whenever their private panel stops updating."""

    def __init__(
        self, context: DeliveryContext, scene: Scene, user_id: int, private_panel: LiveMessage
    ) -> None:
        self._context = context
        self._scene = scene
        self._user_id = user_id
        self._panel = private_panel
        self._notices = Notices(context, scene, user_id)
        self._told = {
            each.kind
            for each in context.earlier_notices
            if (each.table_id, each.user_id) == (scene.table_id, user_id)
        }
        self._has_lost_panel = bool(
            self._told & {NoticeKind.DMS_CLOSED, NoticeKind.DM_REFUSED}
        )  # to a restart
        self._told_of_reply_at = private_panel.replied_at
        self._panel_ping: discord.Message | None = None

    def dm_failed(self, cause: Cause) -> None:
        kind = NoticeKind.DMS_CLOSED if cause is Cause.DMS_CLOSED else NoticeKind.DM_REFUSED
        if kind not in self._told:
            self._told.add(kind)
            self._context.clock.call_soon(partial(self._ping, kind, None))
        elif self._has_lost_panel:
            self._context.clock.call_soon(partial(self._ping, NoticeKind.PANEL_STOPPED, self._scene.deadline))
        self._has_lost_panel = False

    def update(self, scene: Scene, *, has_dm: bool) -> None:
        before, self._scene, chair = self._scene, scene, scene.own_seat
        is_playing = scene.is_open and chair is not None and not chair.presence.is_gone
        if has_dm or self._panel.is_following or not is_playing:
            delete_soon(self._context, self._panel_ping)
            self._panel_ping = None
            return
        # Only as the turn passes, which everyone sees: at another moment it might tell of a claim.
        has_stopped = before.turn != scene.turn and self._told_of_reply_at != self._panel.replied_at
        if not scene.is_paused and (before.is_paused or has_stopped):
            self._told_of_reply_at = self._panel.replied_at
            self._context.clock.call_later(
                _REOPEN_SECONDS, partial(self._ping, NoticeKind.PANEL_STOPPED, scene.deadline)
            )

    async def _ping(self, kind: NoticeKind, occasion: object) -> None:
        if not self._scene.policy.is_public or not self._scene.is_open:
            return
        if kind is NoticeKind.PANEL_STOPPED and self._panel.is_following:
            return
        try:
            with in_language(self._scene.locale):
                text = _(_TEXTS[kind]).format(user=user_mention(self._user_id))
                message = await self._notices.ping(kind, text, occasion, hand_button(self._scene.table_id))
        except SEND_ERRORS as error:
            if cause_of(error) is Cause.TEMPORARY:
                self._context.clock.call_later(RETRY_SECONDS, partial(self._ping, kind, occasion))
            return
        if kind is NoticeKind.PANEL_STOPPED and message != self._panel_ping:
            delete_soon(self._context, self._panel_ping)
            self._panel_ping = message
