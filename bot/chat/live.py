"""A message that follows a table. Updates that queue up behind a slow send collapse into the newest."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord

from bot.chat import answers
from bot.chat.answers import Token
from bot.chat.dispatch import Lane, Urgency
from bot.chat.drawing import Drawing, draw
from bot.chat.presses import MovePress
from bot.chat.wire import SEND_ERRORS, Interaction, Wire, describe, is_final, may_attach
from bot.scene import Prompt, Scene
from storage.models import Status

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 14 * 60  # of Discord's 15
_RETRY_SECONDS = (2, 4, 8, 15)  # and on, at the last
_MISSING_PERMISSIONS = 50013


def hand_of(scene: Scene) -> int:
    """The hand whose message shows this scene: the lobby turns into the first."""
    return max(scene.hand, 1)


class LiveMessage(ABC):
    def __init__(self, wire: Wire, scene: Scene) -> None:
        self.scene = scene
        self.is_blocked = False  # Discord has refused for good: wait for a sign that it would not now
        self.answered_at = 0.0
        self.on_settled: Callable[[], None] = lambda: None
        self._wire = wire
        self._backlog: dict[int, Scene] = {}  # the newest of each hand, so that no settlement is skipped
        self._told = scene  # the last that was delivered, or else the first
        self._prompted: tuple[Prompt | None, float] = (None, 0)  # the last that was delivered, and when
        self._shown: Drawing | None = None
        self._token: Token | None = None
        self._tapped: MovePress | None = None  # awaiting confirmation
        self._may_attach = True
        self._lock = asyncio.Lock()
        self._users = 0  # who hold the lock or wait for it
        self._failures = 0
        self._is_backing_off = False

    @property
    def is_settled(self) -> bool:
        return not self._backlog and not self._users

    @property
    def token(self) -> Token | None:
        return self._token if self._wire.clock.now() - self.answered_at < _TOKEN_SECONDS else None

    def has_prompted(self, by: float) -> bool:
        """Whether it showed its reader's open decision by this time."""
        return self._prompted[0] == self.scene.prompt and self._prompted[1] <= by

    def show(self, scene: Scene) -> None:
        self.scene = self._backlog[hand_of(scene)] = scene
        self._wake()

    @abstractmethod
    def holds(self, message_id: int) -> bool: ...

    async def answer(self, interaction: Interaction, tapped: MovePress | None = None) -> None:
        """Answer a click on this message by redrawing it."""
        self._tapped, self._may_attach = tapped, may_attach(interaction)
        async with self._alone():
            scene, drawing = self.scene, self._draw(self.scene)
            is_live = interaction.message is not None and self.holds(interaction.message.id)
            shown, self._shown = self._shown, None  # a failed edit may have landed
            parts = await drawing.to_edit(shown if is_live else None)
            token = await answers.rewrite(interaction, content=None, **parts)
            if is_live:
                self._answered(token, scene, drawing)

    @abstractmethod
    async def _deliver(self, scene: Scene, drawing: Drawing) -> None: ...

    def _lane(self, scene: Scene) -> Lane:
        told = self._told
        if scene.is_asked and not (scene.own_chair and scene.own_chair.auto):
            is_known = self._shown is not None and told.is_asked and told.prompt == scene.prompt
            urgency = Urgency.NEWS if is_known else Urgency.PROMPT
        elif (
            scene.status is not Status.PLAYING
            or scene.outcome
            or told.is_asked
            or (told.hand, told.is_paused, told.ballots) != (scene.hand, scene.is_paused, scene.ballots)
        ):
            urgency = Urgency.NEWS
        else:
            urgency = Urgency.BOARD if scene.seat is None else Urgency.ONLOOKER
        return Lane(urgency, is_limited=self.token is None)

    def _is_reachable(self) -> bool:
        return not self.is_blocked

    def _refused(self, error: Exception) -> None:
        self.is_blocked = True

    def _draw(self, scene: Scene) -> Drawing:
        tap = self._tapped
        tapped = tap.move if tap and scene.is_asked and tap.prompt == scene.prompt else None
        has_pictures = self._may_attach and not self._wire.clock.is_overloaded
        return draw(scene, self._wire.icons(), may_attach=has_pictures, tapped=tapped)

    async def _respond_anew(self, interaction: Interaction, note: str | None, *, public: bool) -> int:
        """Answer with a new copy of this message, and give its id. The caller is `_alone`."""
        self._may_attach = may_attach(interaction)
        scene, drawing = self.scene, self._draw(self.scene)
        token = await answers.reply(interaction, note, public=public, **await drawing.to_send())
        self._answered(token, scene, drawing)
        return token.message_id

    def _answered(self, token: Token, scene: Scene, drawing: Drawing) -> None:
        self._token, self.answered_at = token, self._wire.clock.now()
        self._shown = drawing
        self._delivered(scene)
        self.is_blocked = self._is_backing_off = False
        if self._backlog.get(hand_of(scene)) is scene:
            del self._backlog[hand_of(scene)]

    def _delivered(self, scene: Scene) -> None:
        self._told, self._failures = scene, 0
        if scene.is_asked and scene.prompt != self._prompted[0]:
            self._prompted = scene.prompt, self._wire.clock.now()

    async def _edit_by_token(self, drawing: Drawing) -> bool:
        if token := self.token:
            try:
                await token.edit(content=None, **await drawing.to_edit(self._shown))
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
            else:
                self._shown = drawing
                return True
        self._token = None
        return False

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        """One send at a time, or an older drawing could land after a newer."""
        self._users += 1
        self._wire.dispatcher.remove(self._send_next)
        try:
            async with self._lock:
                yield
        finally:
            self._users -= 1
            self._wake()

    def _wake(self) -> None:
        if self._users or self._is_backing_off:
            return
        if not self._is_reachable():
            self._backlog.clear()
        if self._backlog:
            lanes = [self._lane(scene) for scene in self._backlog.values()]
            self._wire.dispatcher.add(self._send_next, lanes[0]._replace(urgency=min(lanes).urgency))
        else:
            self.on_settled()

    async def _retry(self) -> None:
        self._is_backing_off = False
        self._wake()

    async def _send_next(self) -> None:
        async with self._alone():
            if not self._backlog or not self._is_reachable():
                return
            scene = self._backlog.pop(min(self._backlog))
            try:
                await self._deliver(scene, self._draw(scene))
            except SEND_ERRORS as error:
                where = scene.table_id, scene.hand, type(self).__name__
                log.warning("table %s hand %d: %s not sent: %s", *where, describe(error))
                self._shown = None
                self._recover(scene, error)
            else:
                self._delivered(scene)

    def _recover(self, scene: Scene, error: Exception) -> None:
        if getattr(error, "code", None) == _MISSING_PERMISSIONS and self._may_attach:
            self._may_attach = False
        elif is_final(error):
            self._refused(error)
            return
        else:
            self._wire.clock.call_later(_RETRY_SECONDS[self._failures], self._retry)
            self._failures = min(self._failures + 1, len(_RETRY_SECONDS) - 1)
            self._is_backing_off = True
        self._backlog.setdefault(hand_of(scene), scene)
