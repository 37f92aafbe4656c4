"""The choices that commands offer: games, rooms, paces, levels, and those that fit what is typed."""

from collections.abc import Mapping

from discord.app_commands import Choice

from bot.chat.interactions.translation import translated
from bot.games import GAMES, all_rooms
from bot.present.table.lobby import LEVEL_NAMES, PACE_NAMES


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
