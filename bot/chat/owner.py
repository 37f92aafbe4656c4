"""Sending an alert to whoever owns the application, by DM."""

import logging

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe
from bot.chat.render import MessageContent
from bot.present.i18n import N_, _, in_language
from bot.present.text.markup import inert, lines
from bot.upkeep.alerts import Alert, Trouble

log = logging.getLogger(__name__)

_DETAIL_LENGTH = 300
_TEXTS = {
    Trouble.DISK: N_(
        "⚠️ The disk that holds {detail} is nearly full. Make room, or I will stop backing up, and then"
        " stop taking moves."
    ),
    Trouble.SAVES: N_("⚠️ I could not save to my database: {detail}. While that lasts, moves are refused."),
    Trouble.BACKUPS: N_("⚠️ I could not back up my database: {detail}. I will try again every hour."),
    Trouble.DAMAGE: N_(
        "⚠️ My database was damaged, and I have mended it. The disk may be failing. The original is {detail}."
    ),
}


async def tell_owner(context: DeliveryContext, language: str, alert: Alert) -> bool:
    """DM the owner, or a team's owner, in the terminal's language. Return False if that may work later."""
    application = context.client.application
    if application is None:  # not logged in yet
        return False
    owner_id = (application.team and application.team.owner_id) or application.owner.id
    with in_language(language):
        text = lines(
            _(_TEXTS[alert.trouble]).format(detail=inert(alert.detail, _DETAIL_LENGTH)),
            _("Run `paizhuo doctor` where I am hosted. I will not write again while this lasts."),
        )
    try:
        channel = await context.client.create_dm(discord.Object(owner_id))
        await context.post(channel.id, MessageContent(text), alert)
    except SEND_ERRORS as error:
        log.warning("The application's owner could not be told: %s", describe(error))
        return cause_of(error) is not Cause.TEMPORARY
    return True
