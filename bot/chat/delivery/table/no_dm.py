"""Telling a player whose DM cannot show their panel how to play in the table's channel."""

from bot.chat.delivery.kept_message import KeptMessage
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.table.notices import in_channel
from bot.chat.delivery.table.screens import table_key
from bot.chat.errors import Cause
from bot.present.card import Notice
from bot.present.i18n import N_, _, in_language
from bot.present.table.controls import hand_button
from bot.present.text.markup import user_mention
from bot.scene import Scene

_REOPEN_SECONDS = 2  # in which a typed move is answered with a new panel, so that no ping is needed

_DMS_CLOSED, _DM_REFUSED, _PANEL_STOPPED = "dms closed", "dm refused", "panel stopped"  # stored roles
_TEXTS = {
    _DMS_CLOSED: N_(
        "{user}, I cannot send you a DM. Press **My hand** or use /hand to play here, privately."
    ),
    _DM_REFUSED: N_(
        "{user}, Discord refused the message with your hand."
        " Press **My hand** or use /hand to play here, privately."
    ),
    _PANEL_STOPPED: N_(
        "{user}, play goes on. Press **My hand** for a new panel, since old ones stop updating."
    ),
}


class NoDmNotices:
    """Says once why a player has no DM, and pings them again whenever their private panel stops updating."""

    def __init__(
        self, reconciler: Reconciler, scene: Scene, user_id: int, private_panel: KeptMessage
    ) -> None:
        self._reconciler = reconciler
        self._scene = scene
        self._user_id = user_id
        self._panel = private_panel
        told = (
            each
            for each in (_DMS_CLOSED, _DM_REFUSED)
            if reconciler.find(table_key(scene.table_id, each, user_id))
        )
        self._why = next(told, None)  # the role of the notice that is up
        self._has_lost_panel = self._why is not None  # to a restart
        self._stopped_at: str | None = None  # the occasion on which the panel was found to have stopped
        self._told_of_reply_at = private_panel.place.replied_at

    def dm_tried(self, refusal: Cause | None) -> None:
        """Hear that the DM's panel has been refused, or with None that it has been shown."""
        if refusal is None and self._why is None:
            return
        if refusal and self._has_lost_panel:
            self._stopped_at = str(self._scene.deadline)
        self._why = refusal and (_DMS_CLOSED if refusal is Cause.DMS_CLOSED else _DM_REFUSED)
        self._has_lost_panel = False
        self.keep()

    def update(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        # Only as the turn passes, which everyone sees: at another moment it might tell of a claim.
        has_stopped = before.turn != scene.turn and self._told_of_reply_at != self._panel.place.replied_at
        is_due = not scene.is_paused and (before.is_paused or has_stopped)
        if is_due and self._why and not self._panel.is_following:
            self._told_of_reply_at = self._panel.place.replied_at
            self._reconciler.context.clock.call_later(_REOPEN_SECONDS, self._say_stopped)
        if self._why:
            self.keep()

    def keep(self) -> None:
        scene, seat = self._scene, self._scene.own_seat
        if not scene.is_open or not scene.policy.is_public or seat is None or seat.presence.is_gone:
            self._why = None
        if self._why is None or self._panel.is_following:
            self._stopped_at = None
        for role in _TEXTS:
            occasion = self._stopped_at if role == _PANEL_STOPPED else "" if role == self._why else None
            wanted = None if occasion is None else in_channel(scene, self._notice(role), occasion)
            self._reconciler.keep(table_key(scene.table_id, role, self._user_id), wanted)

    async def _say_stopped(self) -> None:
        self._stopped_at = str(self._scene.deadline)
        self.keep()

    def _notice(self, role: str) -> Notice:
        with in_language(self._scene.locale):
            text = _(_TEXTS[role]).format(user=user_mention(self._user_id))
            return Notice(text, (self._user_id,), (hand_button(self._scene.table_id),))
