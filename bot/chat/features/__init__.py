"""The slash commands."""

from discord import app_commands

from bot.chat.features import admin
from bot.chat.features.club import event, queue
from bot.chat.features.evenings import commands as record
from bot.chat.features.hands import coach, finished_hands, history
from bot.chat.features.help import commands as help
from bot.chat.features.houserules import commands as named_rules
from bot.chat.features.personal import mydata, settings
from bot.chat.features.scores import commands as scores
from bot.chat.features.table import commands as table
from bot.chat.features.table import moves, practice
from bot.chat.interactions.definition import Command, CommandGroup, SlashCommand


def all_commands() -> list[Command | app_commands.Group]:
    """Build every command, ready to be added to a command tree."""
    definitions: list[SlashCommand | CommandGroup] = [
        table.GROUP,
        practice.practice,
        named_rules.GROUP,
        queue.GROUP,
        event.GROUP,
        moves.hand,
        moves.auto,
        *moves.verb_commands(),
        scores.score,
        scores.leaderboard,
        scores.stats,
        history.history,
        history.replay,
        record.GROUP,
        finished_hands.verify,
        coach.hint,
        coach.review,
        help.help_command,
        help.rules,
        help.calc,
        settings.settings,
        mydata.GROUP,
        admin.GROUP,
    ]
    return [definition.build() for definition in definitions]
