"""Defining slash commands, and building discord.py's objects from the definitions."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import app_commands

from bot.chat.interactions.choices import game_choices, room_choices
from bot.chat.interactions.forms import LONGEST_TEXT
from bot.chat.interactions.middleware import (
    Autocomplete,
    Handler,
    with_autocomplete_middleware,
    with_middleware,
)
from bot.chat.interactions.translation import translated

Command: TypeAlias = app_commands.Command[Any, ..., None]
# The type of an option that is typed. Reading some characters takes long, and every table would wait.
Text: TypeAlias = app_commands.Range[str, None, LONGEST_TEXT]

# Any option with one of these names offers the choices of the games that are registered.
_SHARED_CHOICES = {"game": game_choices, "room": room_choices}


class SlashCommand(NamedTuple):
    name: str | app_commands.locale_str
    description: str  # untranslated
    handler: Handler[...]
    autocomplete: Mapping[str, Autocomplete]  # by option

    def build(self) -> Command:
        """Make the command, with the middleware round its handler and its autocompletes."""
        command: Command = app_commands.Command(
            name=self.name, description=translated(self.description), callback=with_middleware(self.handler)
        )
        for option, suggest in self.autocomplete.items():
            command.autocomplete(option)(with_autocomplete_middleware(suggest))
        for option, choices in _SHARED_CHOICES.items():
            if command.get_parameter(option):
                app_commands.choices(**{option: choices()})(command)
        return command


class CommandGroup(NamedTuple):
    name: str
    description: str  # untranslated
    commands: tuple[SlashCommand, ...]
    permissions: discord.Permissions | None = None  # with any, it is offered only in servers
    is_guild_only: bool = False

    def build(self) -> app_commands.Group:
        group = app_commands.Group(
            name=self.name,
            description=translated(self.description),
            guild_only=self.is_guild_only or self.permissions is not None,
            default_permissions=self.permissions,
        )
        for command in self.commands:
            group.add_command(command.build())
        return group


class CommandFactory(NamedTuple):
    """Commands that depend on which games are registered."""

    define: Callable[[], list[SlashCommand]]


def slash_command(
    description: str,
    *,
    name: str | app_commands.locale_str = "",
    autocomplete: Mapping[str, Autocomplete] | None = None,
) -> Callable[[Handler[...]], SlashCommand]:
    """Define a command, named after its handler unless a `name` is given."""
    return lambda handler: SlashCommand(name or handler.__name__, description, handler, autocomplete or {})
