"""All that one player is sent at a table."""

from bot.chat.delivery.channels import DirectChannel
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.table.no_dm import NoDmNotices
from bot.chat.delivery.table.nudges import Nudger
from bot.chat.delivery.table.screens import Screens
from bot.chat.errors import Cause
from bot.scene import Scene


class PlayerMessages:
    """The panels in their DM, the private one that they may open in a channel, and their notices.

    A closed DM is not tried again in the match until the player writes there, or the bot restarts.
    """

    def __init__(self, reconciler: Reconciler, scene: Scene, user_id: int) -> None:
        dm = DirectChannel(reconciler.context, scene.place.guild_id, user_id)
        self.direct = Screens(reconciler, scene, user_id, dm, self._on_dm_tried)
        self.ephemeral = Screens(reconciler, scene, user_id, None)
        self.no_dm = NoDmNotices(reconciler, scene, user_id, self.ephemeral.message)
        self._nudger = Nudger(reconciler, scene, user_id, dm, self.direct)
        self._hand = scene.hand
        self._are_dms_closed = False

    def show(self, scene: Scene, *, may_post: bool) -> None:
        if scene.hand != self._hand:
            self._hand = scene.hand
            self.ephemeral.unblock()
        direct, ephemeral = self.direct.message.place, self.ephemeral.message.place
        self.direct.is_second_copy = bool(ephemeral.reply) and ephemeral.replied_at > direct.replied_at
        self.direct.show(scene, may_post=may_post and not self._are_dms_closed)
        self.ephemeral.show(scene)
        self._nudger.update(scene)
        self.no_dm.update(scene)

    def finish(self) -> None:
        """Send no more, since the player is no longer at the table."""
        self.direct.finish()
        self.ephemeral.finish()

    def was_prompted(self, by: float) -> bool:
        has_no_dm = not self.direct.message.is_following
        return has_no_dm or self.direct.has_prompted(by) or self.ephemeral.has_prompted(by)

    def note_open_dm(self) -> None:
        self._are_dms_closed = False
        self.direct.unblock()

    def _on_dm_tried(self, refusal: Cause | None) -> None:
        self._are_dms_closed = refusal is Cause.DMS_CLOSED
        self.no_dm.dm_tried(refusal)
