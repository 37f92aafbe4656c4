"""/score and /leaderboard."""

from discord import app_commands

from bot.chat.commands.words import game_choices, text
from bot.chat.desk import desk_of, started
from bot.chat.drawing import Drawing
from bot.chat.replies import handled
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present import scores
from bot.present.i18n import N_, _, speak
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import ledger

_TOP = 10


@app_commands.command(description=text(N_("Show the scores of this match, or of the last one")))
@handled
async def score(interaction: Interaction) -> None:
    desk, user_id, channel_id = desk_of(interaction), interaction.user.id, interaction.channel_id or 0
    if interaction.guild_id:
        table_id = desk.open_table(interaction) or await desk.journal.latest_in(channel_id)
    else:
        table_id = desk.open_table(interaction) or await desk.journal.latest_of(user_id)
    if table_id is None:
        raise Refusal(TableReason.NO_TABLE if interaction.guild_id else TableReason.NO_SEAT_ANYWHERE)
    scene = started((await desk.host.recall(table_id)).public)
    speak(await desk.room_language(interaction))
    await interaction.response.send_message(embeds=Drawing(scores.match_scores(scene)).embeds())


@app_commands.command(description=text(N_("Show this server's best players")))
@app_commands.describe(game=text(N_("One game only")))
@app_commands.choices(game=game_choices())
@app_commands.guild_only()
@handled
async def leaderboard(interaction: Interaction, game: str | None = None) -> None:
    database, guild_id = desk_of(interaction).database, interaction.guild_id or 0
    speak(await desk_of(interaction).room_language(interaction))
    standings = {
        _(entry.presenter.title): await ledger.leaderboard(
            database, guild_id, name, top=_TOP, user_id=interaction.user.id
        )
        for name, entry in GAMES.items()
        if game in (None, name)
    }
    await interaction.response.send_message(embeds=Drawing(scores.leaderboard(standings)).embeds())
