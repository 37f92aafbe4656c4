"""Command names, descriptions and choices, translated when they are registered."""

from collections.abc import Mapping

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str
from discord.app_commands import TranslationContextLocation as Location

from bot.games import GAMES, all_rooms
from bot.present.i18n import LANGUAGES, _, command_name, in_language
from bot.present.table.lobby import LEVEL_NAMES, PACE_NAMES

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)
_TRANSLATED = tuple(discord.Locale(language) for language in LANGUAGES if language != "en")


def translated(message: str) -> locale_str:
    """Mark a description or a choice's name for `Translator` to look up in the catalogues."""
    return locale_str(message, translated=True)


def game_choices() -> list[Choice[str]]:
    return [Choice(name=translated(entry.presenter.title), value=name) for name, entry in GAMES.items()]


def room_choices() -> list[Choice[str]]:
    return [Choice(name=translated(name), value=room) for room, name in all_rooms().items()]


def pace_choices() -> list[Choice[str]]:
    return [Choice(name=translated(name), value=pace) for pace, name in PACE_NAMES.items()]


def level_choices() -> list[Choice[str]]:
    return [Choice(name=translated(name), value=level.value) for level, name in LEVEL_NAMES.items()]


def choices(labels: Mapping[str, str], typed: str = "") -> list[Choice[str]]:
    """Offer the values whose own text or label contains what has been typed."""
    typed = typed.strip().lower()
    return [
        Choice(name=label, value=value)
        for value, label in labels.items()
        if typed in f"{value} {label}".lower()
    ]


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale not in _TRANSLATED:  # it is asked about every string in some thirty locales
            return None
        with in_language(locale.value):
            if string.extras.get("translated"):
                translation = _(string.message)
            else:
                translation = command_name(string.message) if context.location in _NAMES else string.message
        return translation if translation != string.message else None
