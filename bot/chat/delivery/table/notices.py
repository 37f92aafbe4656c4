"""Mentions in a table's channel, since an edit notifies nobody. Each is deleted when it stops being true."""

from dataclasses import replace
from zlib import crc32

from bot.chat.delivery.channels import ServerChannel
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.table.screens import table_key
from bot.chat.delivery.wanted import WantedCard
from bot.games import GAMES, game_words
from bot.present.card import Notice
from bot.present.i18n import _, in_language
from bot.present.invitations import notices as invitations
from bot.present.table import adjournment, mentions
from bot.present.table.lobby import invitation
from bot.present.text.markup import spaced, user_mention
from bot.scene import Scene
from storage.chat.messages import Stage
from storage.chat.models import Ping
from storage.tables.models import Lobby, Motion, invitations_of

# The roles of the notices, which are stored.
_INVITATION, _LOBBY_FULL, _NEW_HOST, _CALL = "invitation", "lobby full", "new host", "call"
_REQUEST, _TURNED_AWAY, _PICKED = "request", "turned away", "picked "


def in_channel(scene: Scene, notice: Notice, occasion: object = "") -> WantedCard:
    """Return a notice for the table's channel."""
    return WantedCard(
        channel=ServerChannel.at(scene.place),
        occasion=str(occasion),
        ping=notice.users,
        shows=notice,
        locale=scene.client_locale,
    )


class TableNotices:
    """Mentions the invited, the host, the players of an adjourned match, and whoever has lost a seat."""

    def __init__(self, reconciler: Reconciler, scene: Scene) -> None:
        self._reconciler = reconciler
        self._scene = scene
        self._has_said_full = False
        self._former_host_id = 0
        self.called_from = scene.place.channel_id  # where the next call is to be posted

    def update(self, scene: Scene, *, may_post: bool) -> None:
        before, self._scene = self._scene, scene
        with in_language(scene.locale):
            notices = {
                _INVITATION: _invitation(scene),
                **{_PICKED + str(batch): _picked(scene, batch) for batch in _batches(before, scene)},
                _LOBBY_FULL: self._lobby_full(before, scene),
                _NEW_HOST: self._new_host(before, scene),
                _CALL: self._call(scene),
                _REQUEST: (request := mentions.request(scene))
                and in_channel(scene, request, scene.is_paused),
            }
            for person in scene.door.turned_away if may_post else ():
                told = in_channel(scene, mentions.turned_away(scene, person.id), (scene.hand, scene.is_open))
                self._reconciler.keep(
                    table_key(scene.table_id, _TURNED_AWAY, person.id), replace(told, stage=Stage.LAST)
                )
        for person in set(scene.door.latecomers) - set(before.door.latecomers):
            if untrue := self._reconciler.find(table_key(scene.table_id, _TURNED_AWAY, person.id)):
                untrue.retract()
        for role, wanted in notices.items():
            self._reconciler.keep(table_key(scene.table_id, role), wanted)

    def _lobby_full(self, before: Scene, scene: Scene) -> WantedCard | None:
        if (
            not isinstance(scene.phase, Lobby)
            or len(scene.seats) < scene.table.capacity
            or not scene.policy.has_host
        ):
            return None
        # Only those who can start add computers, so they need no telling.
        is_filled_by_guest = len(before.seats) < scene.table.capacity and scene.seats[-1].person is not None
        if not (self._is_up(_LOBBY_FULL) or (is_filled_by_guest and not self._has_said_full)):
            return None
        self._has_said_full = True
        return _to_host(
            scene, _("Your table is full. Press **Start** when you are ready."), scene.seats[-1].user_id or 0
        )

    def _new_host(self, before: Scene, scene: Scene) -> WantedCard | None:
        has_lost_host = before.table.host_id != scene.table.host_id and not any(
            seat.person and seat.person.id == before.table.host_id and not seat.presence.is_gone
            for seat in scene.seats
        )
        if not scene.is_open or not scene.policy.has_host or not (has_lost_host or self._is_up(_NEW_HOST)):
            return None
        if has_lost_host:
            self._former_host_id = before.table.host_id
        text = _("You are now the host of this table.")
        return _to_host(scene, text, self._former_host_id, occasion=scene.table.host_id)

    def _call(self, scene: Scene) -> WantedCard | None:
        phase, ballot = scene.adjournment, scene.ballot(Motion.TAKE_UP)
        if not (phase and ballot.ayes):
            return None
        notice = adjournment.call(scene, phase, _(GAMES[scene.terms.game].presenter.title))
        there = ServerChannel(scene.place.guild_id, self.called_from)
        return replace(in_channel(scene, notice, (phase.call_ends_at, ballot.is_carried)), channel=there)

    def _is_up(self, role: str) -> bool:
        message = self._reconciler.find(table_key(self._scene.table_id, role))
        return message is not None and message.is_up


def _invitation(scene: Scene) -> WantedCard | None:
    users = tuple(person.id for person in scene.awaited if not person.is_deleted)
    if not users or not isinstance(scene.phase, Lobby):
        return None
    text, answers = invitation(scene)
    # An edit notifies nobody, so asking someone more takes a new message.
    awaited = [each for each in scene.phase.invited if not each.is_picked]
    occasion = crc32(repr([each.person.id for each in awaited]).encode()) % 10_000
    notice = Notice(spaced(*map(user_mention, users), text), users, answers.buttons)
    if scene.policy.has_host:  # a rematch, whose first seat has whoever asked for it
        return in_channel(scene, notice.invitation_from(scene.seats[0].user_id or 0), occasion)
    asked = (Ping(each.person.id, each.asked_by) for each in awaited if each.person.id in users)
    return in_channel(scene, notice.limited_to(asked), occasion)


def _batches(*scenes: Scene) -> list[int]:
    return sorted({each.batch for scene in scenes for each in invitations_of(scene.phase) if each.is_picked})


def _picked(scene: Scene, batch: int) -> WantedCard | None:
    """Ask those of one batch who have yet to answer, for as long as there is a seat for any of them."""
    awaited = [each for each in scene.unanswered if each.batch == batch]
    if not (awaited and scene.table.vacancies):
        return None
    words = game_words(scene.terms.game, scene.terms.options)
    return in_channel(scene, invitations.invitation(scene, awaited, words))


def _to_host(scene: Scene, text: str, sender_id: int, occasion: object = "") -> WantedCard:
    host_id = scene.table.host_id
    return in_channel(
        scene, Notice(spaced(user_mention(host_id), text), (host_id,)).sent_by(sender_id), occasion
    )
