"""Calls on Discord: a mention for each person, in the channel of the lobby that needs them."""

from collections.abc import Sequence

from bot.chat.delivery.channels import ServerChannel
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.wanted import WantedCard
from bot.chat.visibility import viewer_of
from bot.club.calls import Call, CallKey
from bot.games import game_words
from bot.present.i18n import in_language
from bot.present.invitations import notices
from storage.chat.messages import Key, Subject
from storage.models import Place

_CALLS = Subject("call", "lobbies")  # which is stored. Each call's role is its table's id


class CallMessages:
    """Keeps a notice up for each call. See `bot.club.calls.CallFrontEnd`."""

    def __init__(self, reconciler: Reconciler) -> None:
        self._reconciler = reconciler

    def standing_calls(self) -> set[CallKey]:
        messages = self._reconciler.of(_CALLS).items()
        return {(key.role, key.user_id) for key, each in messages if each.is_up}

    def show_calls(self, calls: Sequence[Call]) -> None:
        wanted = {Key(_CALLS, each.lobby.table_id, each.person.id): _wanted(each) for each in calls}
        for key in dict.fromkeys((*self._reconciler.of(_CALLS), *wanted)):
            self._reconciler.keep(key, wanted.get(key))

    async def can_view(self, place: Place, user_id: int) -> bool:
        return await viewer_of(self._reconciler.context.client, place, user_id) is not None


def _wanted(call: Call) -> WantedCard:
    place, terms = call.lobby.place, call.lobby.terms
    with in_language(call.person.language):
        notice = notices.call(
            call.lobby, call.person.id, call.queue_id, game_words(terms.game, terms.options)
        )
    channel = ServerChannel.at(place)
    return WantedCard(channel=channel, ping=notice.users, shows=notice, locale=call.person.locale)
