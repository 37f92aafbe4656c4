"""The messages in which one reader follows a table: the board, a DM's panel, or a private panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.delivery.channels import Channel, ServerChannel
from bot.chat.delivery.kept_message import KeptMessage
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.scheduler import Urgency
from bot.chat.delivery.table.urgency import urgency
from bot.chat.delivery.wanted import Wanted
from bot.chat.errors import Cause
from bot.chat.interactions import respond
from bot.chat.render import Digest, Form, Sendable, Unchanged, render_scene
from bot.present.table.controls import rematch_buttons
from bot.present.table.display import Display, Opened
from bot.present.text.phone import BOARD_PIXELS, EPHEMERAL_PIXELS
from bot.scene import Prompt, Scene, Showing
from storage.chat.messages import TABLE, Key, Stage, Subject
from storage.models import Closing
from storage.tables.models import BetweenHands

# The roles of the messages, which are stored.
_HAND, _SCORES, _PRIVATE = "hand ", "scores", "private panel"


def table_key(table_id: str, role: str, user_id: int = 0) -> Key:
    return Key(Subject(TABLE, table_id), role, user_id)


class Screens:
    """One reader's messages at a table. In a channel each hand has one, and a match's closing card another.

    With no `channel` there is one ephemeral message, which follows the table while its interaction lasts.
    """

    def __init__(
        self,
        reconciler: Reconciler,
        scene: Scene,
        user_id: int,
        channel: Channel | None,
        on_result: Callable[[Cause | None], None] = lambda _: None,
    ) -> None:
        """`on_result` is told whenever a message of play is refused, or with None that it has been shown."""
        self.channel = channel
        self.on_result = on_result
        self.is_second_copy = False  # of a panel that its owner reads elsewhere, and so less urgent
        self.sent = scene
        self._reconciler = reconciler
        self._context = reconciler.context
        self._user_id = user_id
        self._scene = scene
        self._prompted: tuple[Prompt | None, float] = (None, 0)  # the last decision shown, and when
        self._opened: Opened | None = None
        self._may_attach = True
        self._last: tuple[object, Digest] | None = None  # what the latest rendering was made from, and made
        self._key = self._key_for(scene)
        self.message = reconciler.message(self._key)

    def has_prompted(self, by: float) -> bool:
        """Return whether the reader had been shown their open decision by the time `by`."""
        prompt, at = self._prompted
        return prompt == self._scene.prompt and at <= by

    def show(self, scene: Scene, *, may_post: bool = True) -> None:
        """Follow the table. Without `may_post`, only the messages that exist already are changed."""
        key = self._key_for(scene)
        if key != self._key:
            self.finish()
            above, self._key, self.message = self.message, key, self._reconciler.message(key)
            self.message.put_under(above)
            self._may_attach = True
        self._scene = scene
        is_old_news = scene.closed_for is Closing.LAPSED  # its last hand was played days ago
        self._keep(self.message, scene, may_post=may_post and not is_old_news)
        if self.channel and not scene.is_open and scene.outcome:
            card = self._reconciler.message(key._replace(role=_SCORES))
            card.put_under(self.message)
            self._keep(card, scene._replace(showing=Showing.CARD), may_post=may_post)
        elif self.channel:
            self._reconciler.keep(key._replace(role=_SCORES), None)

    def finish(self) -> None:
        """Stop following the table. A settlement stays, without the buttons that went with the next deal."""
        scene = self._scene
        if scene.outcome and not (scene.own_seat and scene.own_seat.held_since):
            self._keep(
                self.message, scene._replace(showing=Showing.PAST, phase=BetweenHands()), may_post=False
            )
        else:
            self.message.keep(None)
        if scene.adjournment:
            self._reconciler.keep(self._key._replace(role=_SCORES), None)

    def unblock(self) -> None:
        self._may_attach = True
        self.message.unblock()

    async def redraw(self, interaction: discord.Interaction, opened: Opened | None = None) -> None:
        self._opened, self._may_attach = opened, respond.may_attach(interaction)
        await self.message.redraw(interaction, acknowledge_first=self._is_pictured())

    async def post_as_reply(
        self, interaction: discord.Interaction, note: str = "", opened: Opened | None = None
    ) -> None:
        self._opened, self._may_attach = opened, respond.may_attach(interaction)
        if self._is_pictured():
            await respond.acknowledge(interaction, public=self.channel is not None, is_reply=True)
        await self.message.post_as_reply(interaction, note)

    def render(self, scene: Scene, form: Form) -> Sendable:
        """Lay the scene out, unless nothing in it has changed, as after somebody else's secret tap."""
        context, opened = self._context, self._opened
        people, portraits = [seat.person.id for seat in scene.seats if seat.person], context.avatars.portraits
        if isinstance(self.channel, ServerChannel):
            self._may_attach &= self.channel.may_attach(context.client)
        is_open = opened and opened.holds_for(scene) and _is_in_play(scene)
        display = Display(
            has_pictures=self._may_attach and not context.clock.is_overloaded,
            reserved=EPHEMERAL_PIXELS if self.channel is None else BOARD_PIXELS * (scene.seat is None),
            portraits={each: portraits[each] for each in people if each in portraits},
            overlay=opened.overlay if opened and is_open else None,
        )
        sources = (scene, context.emojis.icons, display, form)
        if self._last and self._last[0] == sources:
            return Unchanged(self._last[1], partial(render_scene, *sources))
        rendering = render_scene(*sources)
        self._last = (sources, rendering.digest)
        return rendering

    def note_shown(self, scene: Scene) -> None:
        self.sent = scene
        if scene.is_asked and scene.prompt != self._prompted[0]:
            self._prompted = (scene.prompt, self._context.clock.monotonic())
        self.on_result(None)

    def _key_for(self, scene: Scene) -> Key:
        """The lobby's message becomes the first hand's. All the hands that someone sits out share one."""
        held_since = scene.own_seat and scene.own_seat.held_since
        role = _HAND + str(held_since or max(scene.hand, 1)) if self.channel else _PRIVATE
        return table_key(scene.table_id, role, self._user_id)

    def _keep(self, message: KeptMessage, scene: Scene, *, may_post: bool) -> None:
        if self.channel and not (may_post or message.place.posted or message.is_following):
            message.keep(None)
            return
        stage = _stage(scene)
        wanted = _WantedScene(
            channel=self.channel,
            occasion="adjourned" if scene.showing is Showing.CARD and scene.adjournment else "",
            stage=Stage.RESTING if stage is Stage.LAST and self.channel is None else stage,
            follows_play=_is_in_play(scene),
            scene=scene,
            screens=self,
        )
        message.keep(wanted)

    def _is_pictured(self) -> bool:
        """Return whether a response may have to wait for a picture: its own, or one already being sent."""
        return self._scene.hand > 0 and self._may_attach and not self._scene.preferences.plain


def is_screen(key: Key) -> bool:
    return key.role.startswith((_HAND, _SCORES))


def _is_in_play(scene: Scene) -> bool:
    return scene.is_open and scene.showing is Showing.NOW


def _stage(scene: Scene) -> Stage:
    """A finished match's messages rest for as long as they offer a rematch."""
    if scene.showing is Showing.PAST:
        return Stage.LAST
    if scene.is_open or scene.adjournment:
        return Stage.LIVE
    return Stage.RESTING if scene.outcome and rematch_buttons(scene) else Stage.LAST


@dataclass(frozen=True, kw_only=True)
class _WantedScene(Wanted):
    scene: Scene
    screens: Screens

    def __eq__(self, other: object) -> bool:
        """Never equal another, since the same scene is drawn differently once avatars or emojis arrive."""
        return self is other

    __hash__ = object.__hash__

    def render(self, form: Form) -> Sendable:
        return self.screens.render(self.scene, form)

    def forms(self) -> Sequence[Form]:
        return Form.FULL.and_plainer()

    def is_worth_reposting(self) -> bool:
        """Not once play has stopped, or each start would wake an adjourned match's archived thread."""
        return self.follows_play

    def urgency(self, *, is_new: bool, is_known: bool) -> Urgency:
        screens = self.screens
        return urgency(
            self.scene,
            screens.sent,
            shows_last=is_known,
            needs_new_message=is_new,
            is_second_copy=screens.is_second_copy,
        )

    def on_shown(self) -> None:
        if self.follows_play:
            self.screens.note_shown(self.scene)

    def on_refused(self, cause: Cause) -> None:
        if self.follows_play:
            self.screens.on_result(cause)
