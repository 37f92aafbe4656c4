"""Getting one player's attention. An edit makes no sound, so these are real messages."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.delivery.channels import DirectChannel
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.table.notices import in_channel
from bot.chat.delivery.table.screens import Screens, table_key
from bot.chat.delivery.wanted import WantedCard
from bot.chat.errors import Cause
from bot.clock.clock import Timer
from bot.present.card import Notice
from bot.present.i18n import _, in_language, ngettext
from bot.present.table.controls import hand_button
from bot.present.text.markup import user_mention
from bot.scene import Prompt, Scene
from storage.models import Nudge


@dataclass(frozen=True, kw_only=True)
class _DirectNudge(WantedCard):
    otherwise: Callable[[Cause], None]

    def on_refused(self, cause: Cause) -> None:
        self.otherwise(cause)


class Nudger:
    """Keeps one reminder up for each decision, from as early as the player likes until they decide."""

    def __init__(
        self, reconciler: Reconciler, scene: Scene, user_id: int, dm: DirectChannel, panel: Screens
    ) -> None:
        self._reconciler = reconciler
        self._clock = reconciler.context.clock
        self._key = table_key(scene.table_id, "nudge", user_id)
        self._scene = scene
        self._dm = dm
        self._panel = panel
        self._takes_dms = True
        self._awaited: Prompt | None = None
        self._timer: Timer | None = None
        reconciler.keep(self._key, None)  # one from before a restart names a time that no longer holds

    def update(self, scene: Scene) -> None:
        self._scene, seat = scene, scene.own_seat
        awaited = scene.prompt if scene.is_asked and seat and not seat.presence.is_auto else None
        if awaited == self._awaited:
            return
        self._awaited = awaited
        if self._timer:
            self._timer.cancel()
        self._reconciler.keep(self._key, None)
        delay = 0 if scene.preferences.nudge is Nudge.AT_ONCE else scene.pace.nudge
        self._timer = self._clock.call_later(delay, self._nudge) if awaited else None

    async def _nudge(self) -> None:
        scene, panel = self._scene, self._panel.message
        if self._awaited is None or scene.preferences.nudge is Nudge.NEVER:
            return
        if not (self._takes_dms and panel.is_following):
            self._ping()
        elif not scene.is_automatic:
            with in_language(scene.locale):
                notice = Notice(_("⏰ Your move: {time} left.").format(time=self._time_left()), ())
            nudge = _DirectNudge(
                channel=self._dm,
                occasion=self._occasion(),
                follow_up=panel.place.reply,
                shows=notice,
                locale=scene.client_locale,
                otherwise=self._on_dm_refused,
            )
            self._reconciler.keep(self._key, nudge)

    def _on_dm_refused(self, cause: Cause) -> None:
        # They may have closed since the panel was sent, which can still be edited.
        self._takes_dms = cause is not Cause.DMS_CLOSED
        self._ping()

    def _ping(self) -> None:
        # Only for a turn: a ping for a claim would tell the channel who can claim.
        # And for an automatic move too: a missing ping would tell the channel that it is one.
        scene, user_id = self._scene, self._key.user_id
        if scene.turn == scene.seat and scene.policy.is_public:
            with in_language(scene.locale):
                text = _("⏰ {user}, your move: {time} left.")
                text = text.format(user=user_mention(user_id), time=self._time_left())
                notice = Notice(text, (user_id,), (hand_button(scene.table_id),))
            self._reconciler.keep(self._key, in_channel(scene, notice, self._occasion()))

    def _occasion(self) -> str:
        """Name the decision by its deadline too, since it has a new one after a pause or a restart."""
        return f"{self._awaited} {self._scene.deadline}"

    def _time_left(self) -> str:
        return _duration((self._scene.deadline or 0) - self._clock.now())


def _duration(seconds: float) -> str:
    """Write a time out, since Discord's countdown may stand still."""
    count = max(1, round(seconds))
    if count <= 120:
        return ngettext("{count} second", "{count} seconds", count).format(count=count)
    return ngettext("{count} minute", "{count} minutes", count // 60).format(count=count // 60)
