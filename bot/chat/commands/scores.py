"""/score, /leaderboard and /stats."""

from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat import answers
from bot.chat.commands.words import game_choices, text
from bot.chat.desk import desk_of, person, server_of, started
from bot.chat.drawing import Drawing
from bot.chat.replies import handled, show
from bot.chat.wire import Interaction, may_attach
from bot.games import GAMES
from bot.present.i18n import N_, _, set_language
from bot.present.pages.leaderboard import MEASURES, PERIODS, leaderboard_screen, parse_page
from bot.present.pages.stats import stats_screen
from bot.present.screen import Screen
from bot.present.table import scores
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import servers
from storage.models import Measure, Period, Ranking
from storage.scores.careers import careers
from storage.scores.leaderboard import leaders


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
    set_language(await desk.room_language(interaction))
    await answers.reply(interaction, public=True, embeds=Drawing(scores.match_scores(scene)).embeds())


@app_commands.command(description=text(N_("Show this server's best players")))
@app_commands.describe(
    game=text(N_("One game only")),
    period=text(N_("Which hands count (this season's unless you say)")),
    by=text(N_("What to rank by (points unless you say)")),
    season=text(N_("The number of an earlier season")),
)
@app_commands.choices(
    game=game_choices(),
    period=[Choice(name=text(name), value=each.value) for each, name in PERIODS.items()],
    by=[Choice(name=text(name), value=each.value) for each, name in MEASURES.items()],
)
@app_commands.guild_only()
@handled
async def leaderboard(
    interaction: Interaction,
    game: str = "",
    period: str = Period.SEASON.value,
    by: str = Measure.POINTS.value,
    season: app_commands.Range[int, 1, 9999] | None = None,
) -> None:
    ranking = Ranking(Period.SEASON if season else Period(period), Measure(by), season or 0)
    language = await desk_of(interaction).room_language(interaction)
    await _announce(interaction, await _leaderboard(interaction, game, ranking, language))


async def turn_leaderboard(interaction: Interaction, argument: str) -> None:
    """Privately, so that each reader sees their own rank and turns nobody else's page."""
    screen = await _leaderboard(interaction, *parse_page(argument), person(interaction).language)
    await show(interaction, screen, in_place=True)


@app_commands.command(description=text(N_("Show a player's points over time, and their figures")))
@app_commands.describe(player=text(N_("You, unless you say")))
@app_commands.guild_only()
@handled
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    desk, guild_id, who = desk_of(interaction), server_of(interaction), player or interaction.user
    found = await careers(desk.database, guild_id, list(GAMES), who.id)
    zone = ZoneInfo((await servers.load(desk.database, guild_id)).timezone)
    set_language(await desk.room_language(interaction))
    by_game = {GAMES[name].presenter: career for name, career in found.items()}
    await _announce(interaction, stats_screen(who.display_name, by_game, zone))


async def _leaderboard(interaction: Interaction, game: str, ranking: Ranking, language: str) -> Screen:
    games, user_id = [game] if game in GAMES else list(GAMES), interaction.user.id
    found = await leaders(
        desk_of(interaction).database,
        server_of(interaction),
        games,
        ranking,
        user_id,
        desk_of(interaction).clock.now(),
    )
    set_language(language)  # only now, since a refusal is in the asker's own
    return leaderboard_screen(found, {name: _(GAMES[name].presenter.title) for name in games}, user_id)


async def _announce(interaction: Interaction, screen: Screen) -> None:
    if person(interaction).preferences.plain or not may_attach(interaction):
        screen = screen._replace(picture=None)
    await answers.reply(interaction, public=True, **await Drawing(screen).to_send())
