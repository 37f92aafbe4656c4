"""Private answers, and the one handler of everything that goes wrong in a command or a click."""

import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias

from discord.app_commands import Choice

from bot.chat import answers
from bot.chat.components import Panel
from bot.chat.desk import desk_of, person
from bot.chat.drawing import Drawing
from bot.chat.wire import SEND_ERRORS, Interaction, describe, may_attach
from bot.games import refusal_text
from bot.present.i18n import _, in_language, set_language
from bot.present.screen import Group, Screen
from bot.present.table.controls import hand_button, take_back_button
from bot.reasons import TableReason
from rules.errors import Fault, Refusal
from storage.errors import StorageError

log = logging.getLogger(__name__)

P = ParamSpec("P")

Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_MOST_CHOICES = 25
_PATIENCE_SECONDS = 1.5  # of Discord's 3, which also cover the way here and back
_OUT_OF_DATE = (TableReason.OLD_PROMPT, TableReason.OLD_HAND, Fault.NOT_YOUR_TURN)


async def whisper(interaction: Interaction, text: str, **parts: Any) -> None:
    await answers.reply(interaction, text, **parts)


async def show(
    interaction: Interaction, screen: Screen, table_id: str = "none", *, in_place: bool = False
) -> None:
    """Answer with a private page. `in_place` turns the page that was clicked, if one was."""
    if person(interaction).preferences.plain or not may_attach(interaction):
        screen = screen._replace(picture=None)
    drawing = Drawing(screen, Panel(table_id))
    if in_place and interaction.message and interaction.message.flags.ephemeral:
        await answers.rewrite(interaction, **await drawing.to_edit(None))
    else:
        await answers.reply(interaction, **await drawing.to_send())


def handled(
    handler: Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Run a command or a click in its user's language, and answer whatever it raises."""

    @wraps(handler)
    async def run(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        desk = desk_of(interaction)
        late = desk.clock.call_later(_PATIENCE_SECONDS, partial(_put_off, interaction))
        with in_language(interaction.locale.value):
            try:
                with desk.door.visit(interaction.user.id):
                    set_language((await desk.greet(interaction)).language)
                    await handler(interaction, *args, **kwargs)
            except Exception as error:
                await on_error(interaction, error)
            finally:
                late.cancel()

    return run


def completing(suggest: Completer) -> Completer:
    """Run an autocomplete in its user's language. Where it would be refused, it offers nothing."""

    @wraps(suggest)
    async def run(interaction: Interaction, typed: str, /) -> list[Choice[str]]:
        with suppress(Refusal, StorageError), in_language(interaction.locale.value):
            set_language((await desk_of(interaction).greet(interaction)).language)
            return (await suggest(interaction, typed))[:_MOST_CHOICES]
        return []

    return run


async def on_error(interaction: Interaction, error: Exception) -> None:
    """Players' mistakes are logged apart from faults."""
    with suppress(*SEND_ERRORS):
        if isinstance(error, Refusal):
            log.debug("refused: %s", error.reason.name)
            await _refuse(interaction, error)
        elif isinstance(error, SEND_ERRORS):
            log.warning("An interaction could not be answered: %s", describe(error))
        elif isinstance(error, StorageError):
            log.error("The database failed: %s", error)
            await whisper(interaction, refusal_text(Refusal(TableReason.NOT_SAVED)))
        else:
            log.error("An interaction failed", exc_info=error)
            await whisper(interaction, _("Something went wrong on my side. See the table with /table show."))


async def _put_off(interaction: Interaction) -> None:
    with suppress(*SEND_ERRORS):
        await answers.put_off(interaction)


async def _refuse(interaction: Interaction, refusal: Refusal) -> None:
    """Someone who has fallen behind the game also gets the way back into it."""
    text, host = refusal_text(refusal), desk_of(interaction).host
    table_id = host.table_of(interaction.user.id)
    if table_id is None or refusal.reason not in _OUT_OF_DATE:
        await whisper(interaction, text)
        return
    chair, button = host.scene(table_id, interaction.user.id).own_chair, hand_button()
    if chair and chair.auto:
        text, button = text + " " + _("Autoplay (托管) is playing for you."), take_back_button()
    await whisper(interaction, text, view=Panel(table_id).view([Group((button,))]))
