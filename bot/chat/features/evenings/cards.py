"""An evening's card in its channel, and the mention of those who are asked to confirm it."""

from bot.chat.interactions import respond
from bot.chat.interactions.context import services
from bot.chat.services import CardKind, Interaction, Services
from bot.present.card import Card
from bot.present.evenings import screens
from bot.present.i18n import in_language
from storage.chat.messages import Subject
from storage.evenings import entries
from storage.evenings.models import EVENING, Evening, Member

CARD, _NOTICE = "card", "notice"  # the roles of its messages, which are stored


def show(services: Services, evening: Evening, withdrawn_by: Member | None = None) -> Subject:
    """Have the evening's messages show it as it is now."""
    clock, subject, notice = services.clock, Subject(EVENING, str(evening.id)), None
    with in_language(evening.place.locale):
        if withdrawn_by:
            card = Card("", screens.withdrawn_card(evening, withdrawn_by), is_last=True)
        elif evening.undone_by:  # in a new message, so that the channel sees who did it
            card = Card("undone", screens.card(evening), is_last=True)
        elif evening.confirmed_by:  # a manager can undo it at any time
            card = Card("", screens.card(evening), is_resting=True)
        elif clock.now() >= evening.lapses_at:
            card = services.cards.lapsed("", screens.lapsed_card(evening))
        else:
            card = Card("", screens.card(evening), until=evening.lapses_at)
            if evening.confirmers:
                notice = Card(str(evening.place.channel_id), screens.request_to_confirm(evening))
    services.cards.show(subject, evening.place, {CARD: card, _NOTICE: notice})
    return subject


async def post(interaction: Interaction, evening: Evening) -> None:
    """Show an evening, and post its card through a press whose own message is still to be edited."""
    parts = services(interaction)
    await respond.try_to_acknowledge(interaction)
    await parts.cards.post_through(interaction, show(parts, evening), CARD)


async def _restore(services: Services, evening_id: str) -> None:
    if evening := await entries.find(services.database, int(evening_id)):
        show(services, evening)
    else:
        services.cards.remove(Subject(EVENING, evening_id))


KIND = CardKind(EVENING, _restore, lambda parts: entries.all_waiting(parts.database, parts.clock.now()))
