"""Command descriptions and choices, translated when they are registered."""

from collections.abc import Mapping

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.games import GAMES
from bot.present.i18n import _, speaking


def text(message: str) -> locale_str:
    return locale_str(message, translated=True)


def game_choices() -> list[Choice[str]]:
    return [Choice(name=text(entry.presenter.title), value=name) for name, entry in GAMES.items()]


def room_choices() -> list[Choice[str]]:
    rooms = {room: name for entry in GAMES.values() for room, name in entry.presenter.rooms.items()}
    return [Choice(name=text(name), value=room) for room, name in rooms.items()]


def choices(labels: Mapping[str, str], typed: str) -> list[Choice[str]]:
    """Those of the values, with their labels, that hold what has been typed."""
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
        if not string.extras.get("translated"):
            return None
        with speaking(locale.value):
            translation = _(string.message)
        return translation if translation != string.message else None
