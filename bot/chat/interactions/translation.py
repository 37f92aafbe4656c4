"""Command names, descriptions and choices, translated when they are registered."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import locale_str

from bot.present.i18n import LANGUAGES, _, command_name, in_language

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)
_TRANSLATED = tuple(discord.Locale(language) for language in LANGUAGES if language != "en")


def translated(message: str) -> locale_str:
    """Mark a description or a choice's name for `Translator` to look up in the catalogues."""
    return locale_str(message, translated=True)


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
