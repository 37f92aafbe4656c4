"""Calls on Discord: a mention for each person, in the channel of the lobby that needs them."""

from collections.abc import Sequence

from bot.chat.delivery.channels import ServerChannel
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.wanted import WantedCard
from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.membership import can_view
from bot.club.calls import Call, CallKey
from bot.games import game_words
from bot.present.i18n import in_language
from bot.present.invitations import notices
from bot.reasons import InviteReason
from rules.errors import Refusal
from storage.chat.messages import Key, Subject
from storage.models import Place

_CALLS = Subject("call", "lobbies")  # which is stored. Each call's role is its table's id


class CallMessages:
    """See `CallFrontEnd`."""

    def __init__(self, reconciler: Reconciler) -> None:
        self._reconciler = reconciler

    def standing_calls(self) -> set[CallKey]:
        messages = self._reconciler.of(_CALLS).items()
        return {(key.role, key.user_id) for key, each in messages if each.wanted or each.place.posted}

    def show_calls(self, calls: Sequence[Call]) -> None:
        wanted = {Key(_CALLS, each.lobby.table_id, each.person.id): _wanted(each) for each in calls}
        for key in dict.fromkeys((*self._reconciler.of(_CALLS), *wanted)):
            self._reconciler.keep(key, wanted.get(key))

    async def can_view(self, place: Place, user_id: int) -> bool:
        guild = self._reconciler.context.client.get_guild(place.guild_id)
        if guild and (channel := guild.get_channel_or_thread(place.channel_id)):
            try:
                return await can_view(channel, await guild.fetch_member(user_id))
            except SEND_ERRORS as error:
                if cause_of(error) is not Cause.TEMPORARY:
                    return False
        raise Refusal(InviteReason.NOT_LOOKED_UP, user=user_id)


def _wanted(call: Call) -> WantedCard:
    place, terms = call.lobby.place, call.lobby.terms
    with in_language(call.person.language):
        notice = notices.call(
            call.lobby, call.person.id, call.queue_id, game_words(terms.game, terms.options)
        )
    channel = ServerChannel(place.guild_id, place.channel_id)
    return WantedCard(channel=channel, ping=notice.users, shows=notice, locale=call.person.locale)
