"""An evening's card in its channel, and the mention of those who are asked to confirm it."""

from contextlib import suppress

from bot.chat.errors import SEND_ERRORS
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
        elif clock.now() >= evening.lapses_at:  # but the clock may be wrong
            card = Card("", screens.lapsed_card(evening), is_last=True)
            if doubt := clock.doubt():
                card = card._replace(is_last=False, until=clock.now() + doubt)
        else:
            card = Card("", screens.card(evening), until=evening.lapses_at)
            if evening.confirmers:
                notice = Card(str(evening.place.channel_id), screens.request_to_confirm(evening))
    services.cards.show(subject, evening.place, {CARD: card, _NOTICE: notice})
    return subject


async def post(interaction: Interaction, subject: Subject) -> None:
    """Post an evening's or a scorepad's card that has just been shown, through a press.

    That needs no permission in the channel, and the pressed message can still be edited afterwards.
    If Discord fails, the card is posted like any other.
    """
    with suppress(*SEND_ERRORS):
        await services(interaction).cards.reply(interaction, subject, CARD)


async def acknowledge(interaction: Interaction) -> None:
    """Keep the pressed message as the one to edit. It comes before `show`, which would post at once."""
    with suppress(*SEND_ERRORS):
        await respond.acknowledge(interaction)


async def _restore(services: Services, evening_id: str) -> None:
    if evening := await entries.find(services.database, int(evening_id)):
        show(services, evening)
    else:
        services.cards.remove(Subject(EVENING, evening_id))


KIND = CardKind(EVENING, _restore)
