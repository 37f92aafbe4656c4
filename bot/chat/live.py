"""A message that follows a table. Updates that queue up behind a slow send collapse into the newest."""

import asyncio
import logging
from abc import ABC, abstractmethod
from typing import NamedTuple

import discord

from bot.chat.drawing import Drawing, draw
from bot.chat.presses import MovePress
from bot.chat.wire import SEND_ERRORS, Interaction, Wire, is_final, may_attach
from bot.scene import Scene

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 14 * 60  # of Discord's 15
_RETRY_SECONDS = (2, 4, 8, 15)  # and on, at the last
_MISSING_PERMISSIONS = 50013


class Token(NamedTuple):
    """An interaction whose response is the message. Edits through it escape the global rate limit."""

    interaction: Interaction
    expires: float


def hand_of(scene: Scene) -> int:
    """The hand whose message shows this scene: the lobby turns into the first."""
    return max(scene.hand, 1)


class LiveMessage(ABC):
    def __init__(self, wire: Wire, scene: Scene) -> None:
        self.scene = scene
        self.is_blocked = False  # Discord has refused for good: wait for a sign that it would not now
        self._wire = wire
        self._backlog: dict[int, Scene] = {}  # the newest of each hand, so that no settlement is skipped
        self._shown: Drawing | None = None
        self._token: Token | None = None
        self._tapped: MovePress | None = None  # awaiting confirmation
        self._may_attach = True
        self._lock = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._failures = 0
        self._is_backing_off = False

    def show(self, scene: Scene) -> None:
        self.scene = self._backlog[hand_of(scene)] = scene
        self._wake()

    async def settled(self) -> bool:
        """Wait for the sends under way, and say whether nothing is left to try again."""
        while self._task and not self._task.done():
            await asyncio.wait([self._task])
        return not self._backlog

    @abstractmethod
    def holds(self, message_id: int) -> bool: ...

    async def answer(self, interaction: Interaction, tapped: MovePress | None = None) -> None:
        """Answer a click on this message by redrawing it."""
        self._tapped, self._may_attach = tapped, may_attach(interaction)
        if self._lock.locked():  # a send can take longer than an interaction may wait
            await interaction.response.defer()
        async with self._lock:
            drawing = self._draw(self.scene)
            is_live = interaction.message is not None and self.holds(interaction.message.id)
            parts = await drawing.to_edit(self._shown if is_live else None)
            if not interaction.response.is_done():
                await interaction.response.edit_message(content=None, **parts)
            elif is_live and drawing != self._shown:
                await interaction.edit_original_response(content=None, **parts)
            if is_live:
                self._answered(interaction, drawing)

    @abstractmethod
    async def _deliver(self, scene: Scene, drawing: Drawing) -> None: ...

    def _is_reachable(self) -> bool:
        return not self.is_blocked

    def _refused(self) -> None:
        self.is_blocked = True

    def _draw(self, scene: Scene) -> Drawing:
        tap = self._tapped
        tapped = tap.move if tap and scene.is_asked and tap.prompt == scene.prompt else None
        return draw(scene, self._wire.icons(), may_attach=self._may_attach, tapped=tapped)

    async def _respond_anew(self, interaction: Interaction, note: str | None, *, ephemeral: bool) -> int:
        """Answer with a new copy of this message, and give its id. The caller holds the lock."""
        self._may_attach = may_attach(interaction)
        drawing = self._draw(self.scene)
        if interaction.response.is_done():
            message_id = (
                await interaction.edit_original_response(content=note, **await drawing.to_edit(None))
            ).id
        else:
            response = await interaction.response.send_message(
                note, ephemeral=ephemeral, **await drawing.to_send()
            )
            message_id = response.message_id or (await interaction.original_response()).id
        self._answered(interaction, drawing)
        return message_id

    def _answered(self, interaction: Interaction, drawing: Drawing) -> None:
        self._shown = drawing
        self._token = Token(interaction, self._wire.clock.now() + _TOKEN_SECONDS)
        self.is_blocked = False

    async def _edit_by_token(self, drawing: Drawing) -> bool:
        if self._token and self._wire.clock.now() < self._token.expires:
            try:
                await self._token.interaction.edit_original_response(
                    content=None, **await drawing.to_edit(self._shown)
                )
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
            else:
                self._shown = drawing
                return True
        self._token = None
        return False

    def _wake(self) -> None:
        if not self._is_backing_off and (self._task is None or self._task.done()):
            self._task = self._wire.clock.call_soon(self._drain)

    async def _retry(self) -> None:
        self._is_backing_off = False
        self._wake()

    async def _drain(self) -> None:
        while self._backlog:
            async with self._lock:
                hand = min(self._backlog)
                scene = self._backlog.pop(hand)
                try:
                    if self._is_reachable():
                        await self._deliver(scene, self._draw(scene))
                        self._failures = 0
                except SEND_ERRORS as error:
                    log.warning(
                        "table %s hand %d: %s not sent: %r", scene.table_id, hand, type(self).__name__, error
                    )
                    self._shown = None
                    if not self._recover(hand, scene, error):
                        return

    def _recover(self, hand: int, scene: Scene, error: Exception) -> bool:
        """Whether to go straight on."""
        if getattr(error, "code", None) == _MISSING_PERMISSIONS and self._may_attach:
            self._may_attach = False
            self._backlog.setdefault(hand, scene)
        elif is_final(error):
            self._refused()
        else:
            self._backlog.setdefault(hand, scene)
            self._wire.clock.call_later(_RETRY_SECONDS[self._failures], self._retry)
            self._failures = min(self._failures + 1, len(_RETRY_SECONDS) - 1)
            self._is_backing_off = True
            return False
        return True
