"""The features. Each is a folder, whose commands, button handlers and cards are found here by themselves."""

import importlib
import pkgutil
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
    modules = (importlib.import_module(each.name) for each in pkgutil.walk_packages(__path__, f"{__name__}."))
    values = (value for module in modules for value in vars(module).values())
    return list({id(value): value for value in values if isinstance(value, kind)}.values())
