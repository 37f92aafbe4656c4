"""The features. Each is a folder with an `__init__.py`, and needs no registering.

Every `@slash_command`, `CommandGroup`, `@on_press`, `@on_confirm` and `CardKind` at the top level of a
feature's modules is found here when the bot starts. A feature's screens go in `bot.present`, and its SQL in
`storage`. A handler reaches the rest of the bot through `services(interaction)`, and turns someone down by
raising `Refusal`, which the middleware words and sends privately.

A button, a menu's option and a form each carry a payload, which is declared beside its screen:

    class ShowPoll(Payload, spelled="poll:show {poll_id}"):  # in bot/present
        poll_id: int

    Button(label, ShowPoll(poll.id))

    @on_press(ShowPoll)  # in the feature
    async def on_show(interaction: Interaction, press: ShowPoll) -> None:
        await show_page(interaction, poll_screen(await own_poll(interaction, press.poll_id)))

The id holds all that the press needs, in at most 100 characters, so buttons work after a restart. Anyone who
sees a button can press it, at any time and more than once, so the handler checks the sender and the state
itself. Add each new id to `tests/bot/chat/test_payloads.py`, since a released spelling never changes.

To ask before doing something, see `bot.chat.interactions.confirm`. To keep a message in a channel up to
date, see `bot.chat.delivery.cards`.
"""

import importlib
import pkgutil
from functools import cache
from typing import TypeVar

from discord import app_commands

from bot.chat.interactions.buttons import ButtonHandler
from bot.chat.interactions.definition import Command, CommandFactory, CommandGroup, SlashCommand
from bot.chat.services import CardKind

T = TypeVar("T")


def all_commands() -> list[Command | app_commands.Group]:
    """Build every command, ready to be added to a command tree. One that is in a group stays there."""
    groups = _defined(CommandGroup)
    grouped = [command for group in groups for command in group.commands]
    definitions: list[SlashCommand | CommandGroup] = [
        *groups,
        *(command for command in _defined(SlashCommand) if command not in grouped),
        *(command for factory in _defined(CommandFactory) for command in factory.define()),
    ]
    return [definition.build() for definition in definitions]


def all_buttons() -> list[ButtonHandler]:
    return _defined(ButtonHandler)


def all_card_kinds() -> list[CardKind]:
    return _defined(CardKind)


def _defined(kind: type[T]) -> list[T]:
    """Return each value of this kind at the top level of a feature's module, once."""
    return [value for value in _top_level_values() if isinstance(value, kind)]


@cache
def _top_level_values() -> tuple[object, ...]:
    modules = (importlib.import_module(each.name) for each in pkgutil.walk_packages(__path__, f"{__name__}."))
    return tuple({id(value): value for module in modules for value in vars(module).values()}.values())
