"""What runs round every handler: throttling, the user's language, deferring, and error handling.

Discord wants a first response within 3 seconds, so a handler that is slow has its interaction deferred.
"""

import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias

from discord import AppCommandOptionType
from discord.app_commands import Choice, Command

from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe
from bot.chat.interactions import respond
from bot.chat.interactions.clicked import redrawing_clicked
from bot.chat.interactions.context import load_person, services
from bot.chat.interactions.forms import LONGEST_TEXT
from bot.chat.interactions.nicknames import follow_nickname
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.games import refusal_text
from bot.present.club.queue import offer_button
from bot.present.i18n import _, in_language, set_language
from bot.present.table.controls import hand_button
from bot.present.table.interruptions import take_back_button
from bot.reasons import TableReason
from rules.errors import Fault, Refusal
from storage.errors import StorageError

log = logging.getLogger(__name__)

P = ParamSpec("P")

Handler: TypeAlias = Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]
Autocomplete: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_MOST_CHOICES = 25
_DEFER_AFTER_SECONDS = 1.5  # of Discord's 3, which also cover the network both ways
_NO_SEAT_LEFT = (
    TableReason.TABLE_FULL,
    TableReason.ALREADY_STARTED,
    TableReason.NO_LATECOMERS,
    TableReason.RESERVED,
)
_OUT_OF_DATE = (TableReason.OLD_PROMPT, TableReason.OLD_HAND, Fault.NOT_YOUR_TURN)


def with_middleware(handler: Handler[P]) -> Handler[P]:
    """Wrap a command's or a click's handler, so that the user gets a response whatever happens in it."""

    @wraps(handler)
    async def run(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        clock, throttle = services(interaction).clock, services(interaction).throttle
        deferring = clock.call_later(_DEFER_AFTER_SECONDS, partial(respond.try_to_acknowledge, interaction))
        with in_language(interaction.locale.value):
            try:
                with throttle.admit(interaction.user.id):
                    set_language((await load_person(interaction)).language)
                    await follow_nickname(interaction)
                    async with redrawing_clicked(interaction):
                        await handler(interaction, *args, **kwargs)
                    if services(interaction).host.tables.table_of(interaction.user.id):
                        services(interaction).avatars.note(interaction.user)
            except Exception as error:
                await report_error(interaction, error)
            finally:
                deferring.cancel()
                interaction.message = None  # the interaction may be kept for its token, and this is its bulk

    return run


def with_autocomplete_middleware(suggest: Autocomplete) -> Autocomplete:
    """Wrap an autocomplete, so that it runs in the user's language and offers nothing if it is refused."""

    @wraps(suggest)
    async def run(interaction: Interaction, typed: str, /) -> list[Choice[str]]:
        with (
            suppress(Refusal, StorageError),
            in_language(interaction.locale.value),
            services(interaction).autocomplete_throttle.admit(interaction.user.id),
        ):
            if _is_too_long(interaction):
                return []
            set_language((await load_person(interaction)).language)
            return (await suggest(interaction, typed))[:_MOST_CHOICES]
        return []

    return run


async def report_error(interaction: Interaction, error: Exception) -> None:
    """Tell the user privately what went wrong, and log it. A player's mistake is logged only at DEBUG."""
    with suppress(*SEND_ERRORS):
        if isinstance(error, Refusal):
            log.debug("refused: %s", error.reason.name)
            await respond.reply(interaction, _refusal_message(interaction, error))
        elif isinstance(error, SEND_ERRORS):
            log.warning("An interaction could not be answered: %s", describe(error))
            is_refused = cause_of(error) not in (Cause.TEMPORARY, Cause.INTERACTION_OVER)
            if is_refused or respond.is_thinking(interaction):
                text = _("Discord did not take my answer ({error}). Anything that you changed is saved.")
                await respond.reply(interaction, text.format(error=describe(error)))
        elif isinstance(error, StorageError):
            log.error("The database failed: %s", error)
            await respond.reply(interaction, refusal_text(Refusal(TableReason.NOT_SAVED)))
        else:
            log.error("An interaction failed", exc_info=error)
            text = _("Something went wrong on my side. See the table with /table show.")
            await respond.reply(interaction, text)


def _is_too_long(interaction: Interaction) -> bool:
    """Return whether an option is over its limit. Discord checks that only when the command is sent."""
    command = interaction.command
    options = command.parameters if isinstance(command, Command) else []
    limits = {
        each.display_name: each.max_value for each in options if each.type is AppCommandOptionType.string
    }
    return any(
        isinstance(value, str) and len(value) > (limits.get(name) or LONGEST_TEXT)
        for name, value in interaction.namespace
    )


def _refusal_message(interaction: Interaction, refusal: Refusal) -> MessageContent:
    """Word a refusal. An old panel gets a button for a fresh one, and a full table one for the queue."""
    text, host = refusal_text(refusal), services(interaction).host
    table_id = host.tables.table_of(interaction.user.id)
    full = host.tables.table_in(interaction.channel_id or 0)
    if full and full != table_id and refusal.reason in _NO_SEAT_LEFT:
        return respond.with_buttons(text, offer_button(full))
    if table_id is None or refusal.reason not in _OUT_OF_DATE:
        return MessageContent(text)
    sitter, button = host.tables.scene(table_id, interaction.user.id).own_seat, hand_button(table_id)
    if sitter and sitter.presence.is_auto:
        text, button = text + " " + _("Autoplay (托管) is playing for you."), take_back_button(table_id)
    return respond.with_buttons(text, button)
