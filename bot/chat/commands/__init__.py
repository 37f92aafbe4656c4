"""The slash commands."""

from discord import app_commands

from bot.chat.commands import moves, scores, table


def all_commands() -> list[moves.Command | app_commands.Group]:
    return [table.table, moves.hand, moves.auto, *moves.verb_commands(), scores.score, scores.leaderboard]
