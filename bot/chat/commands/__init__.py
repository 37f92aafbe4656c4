"""The slash commands."""

from discord import app_commands

from bot.chat.commands import (
    admin,
    coach,
    hands,
    history,
    learning,
    moves,
    mydata,
    options,
    scores,
    settings,
    table,
)


def all_commands() -> list[moves.Command | app_commands.Group]:
    table.table.add_command(options.options, override=True)
    return [
        table.table,
        moves.hand,
        moves.auto,
        *moves.verb_commands(),
        scores.score,
        scores.leaderboard,
        scores.stats,
        history.history,
        history.replay,
        hands.verify,
        coach.hint,
        coach.review,
        learning.help_command,
        learning.rules,
        learning.practice,
        learning.calc,
        settings.settings,
        mydata.mydata,
        admin.admin,
    ]
