"""Mentions in a table's channel, for what an edit of the board would say without a sound."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.components import ViewBuilder
from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.notices import RETRY_SECONDS, Notices, delete_soon
from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.render import MessageContent
from bot.present.i18n import _, in_language
from bot.present.table.lobby import invitation
from bot.present.text.markup import spaced, user_mention
from bot.scene import Scene
from storage.messages import NoticeKind
from storage.tables.models import Lobby


class TablePings:
    """Asks the invited once, tells a host once that their lobby is full, and names each new host."""

    def __init__(self, context: DeliveryContext, scene: Scene, *, is_new: bool) -> None:
        """`is_new` is false for a table from before a restart, whose players have been asked already.

        An owned table asks again, since it does not wait long for someone whose ping was lost.
        """
        self._context = context
        self._scene = scene
        self._has_said_full = False
        self._for_lobby: list[discord.Message] = []
        if scene.invited and (is_new or not scene.policy.has_host):
            self._send_soon(self._invite)

    def update(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if not self._has_said_full and _is_filled_by_guest(before, scene):
            self._has_said_full = True
            self._send_soon(self._say_full)
        if scene.is_open and _has_lost_host(before, scene):
            self._send_soon(self._name_host)
        self._delete_if_lobby_is_over()

    def _send_soon(self, send: Callable[[Scene], Awaitable[None]]) -> None:
        scene = self._scene

        async def job() -> None:
            try:
                with in_language(scene.locale):
                    await send(scene)
            except SEND_ERRORS as error:
                if cause_of(error) is Cause.TEMPORARY and isinstance(self._scene.phase, Lobby):
                    self._context.clock.call_later(RETRY_SECONDS, job)
            self._delete_if_lobby_is_over()

        self._context.clock.call_soon(job)

    async def _invite(self, scene: Scene) -> None:
        users = [person.id for person in scene.invited if not person.is_deleted]
        text, answers = invitation(scene)
        view = ViewBuilder(scene.table_id).build([answers])
        content = MessageContent(spaced(*map(user_mention, users), text), view=view, locale=scene.locale)
        facts = (scene.table_id, "rematch")
        self._for_lobby.append(await self._context.post(scene.place.channel_id, content, facts, users))

    async def _say_full(self, scene: Scene) -> None:
        text = spaced(
            user_mention(scene.table.host_id), _("Your table is full. Press **Start** when you are ready.")
        )
        notices = Notices(self._context, scene, scene.table.host_id)
        self._for_lobby.append(await notices.ping(NoticeKind.LOBBY_FULL, text, None))

    async def _name_host(self, scene: Scene) -> None:
        content = MessageContent(
            spaced(user_mention(scene.table.host_id), _("You are now the host of this table."))
        )
        facts = (scene.table_id, "host", scene.table.host_id)
        await self._context.post(scene.place.channel_id, content, facts, [scene.table.host_id])

    def _delete_if_lobby_is_over(self) -> None:
        while self._for_lobby and not isinstance(self._scene.phase, Lobby):
            delete_soon(self._context, self._for_lobby.pop())


def _is_filled_by_guest(before: Scene, scene: Scene) -> bool:
    """Return whether a person has just taken a lobby's last seat. Only those who can start add computers."""
    is_filled = len(before.seats) < len(scene.seats) == scene.table.capacity
    return (
        is_filled
        and scene.policy.has_host
        and isinstance(scene.phase, Lobby)
        and scene.seats[-1].person is not None
    )


def _has_lost_host(before: Scene, scene: Scene) -> bool:
    return scene.policy.has_host and not any(
        chair.person and chair.person.id == before.table.host_id and not chair.presence.is_gone
        for chair in scene.seats
    )
