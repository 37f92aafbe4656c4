"""The panel that only its owner sees, in any channel. It lives as long as their latest click's token."""

from contextlib import suppress

from bot.chat.drawing import Drawing
from bot.chat.live import LiveMessage
from bot.chat.wire import SEND_ERRORS, Interaction, Wire
from bot.scene import Scene


class EphemeralPanel(LiveMessage):
    def __init__(self, wire: Wire, scene: Scene) -> None:
        super().__init__(wire, scene)
        self._message_id: int | None = None

    def holds(self, message_id: int) -> bool:
        return message_id == self._message_id

    def adopt(self, message_id: int) -> None:
        """Follow whichever panel its owner is using, such as one from before a restart."""
        if message_id != self._message_id:
            self._message_id, self._token, self._shown = message_id, None, None

    async def post_as(self, interaction: Interaction, note: str | None = None) -> None:
        """Answer with a new panel, in place of the last."""
        async with self._alone():
            old = self.token
            self._message_id = await self._respond_anew(interaction, note, public=False)
        if old:
            with suppress(*SEND_ERRORS):
                await old.delete()

    def _is_reachable(self) -> bool:
        # Most players never open one, and drawing it for them would be work for nothing.
        return self.token is not None and super()._is_reachable()

    async def _deliver(self, scene: Scene, drawing: Drawing) -> None:
        if drawing != self._shown and scene.hand == self.scene.hand:
            await self._edit_by_token(drawing)
