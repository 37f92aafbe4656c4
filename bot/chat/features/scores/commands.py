"""/score, /leaderboard and /stats."""

from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import load_server, person, public_language, server_id, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page, shows_pictures
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import one_or_all_games, require_room_of
from bot.chat.interactions.which_table import find_table, no_table, own_practice, require_started
from bot.chat.services import Interaction
from bot.games import GAMES, game_titles
from bot.present.daily.words import career_text
from bot.present.i18n import N_, _, set_language
from bot.present.options import ROOM
from bot.present.pages.leaderboard import MEASURES, PERIODS, ShowLeaders, leaderboard_screen
from bot.present.pages.stats import stats_screen
from bot.present.screen import Screen
from bot.present.table import scores
from bot.present.table.display import Display
from storage.club import events
from storage.scores.careers import careers
from storage.scores.leaderboard import leaders
from storage.scores.models import Measure, Period, Ranking


@slash_command(N_("Show the scores of this match, or of the last one"))
async def score(interaction: Interaction) -> None:
    journal, user_id, channel_id = services(interaction).journal, interaction.user.id, interaction.channel_id
    table_id = own_practice(interaction) or find_table(interaction)
    if table_id is None:
        is_in_server = interaction.guild_id is not None
        table_id = await (journal.latest_in(channel_id or 0) if is_in_server else journal.latest_of(user_id))
    if table_id is None:
        raise no_table(interaction)
    scene = require_started((await services(interaction).host.tables.latest_update(table_id)).public)
    is_public = scene.policy.is_public
    if is_public and interaction.guild_id:
        set_language(scene.place.locale)
    entry, has_pictures = GAMES[scene.terms.game], shows_pictures(interaction)
    display = Display(has_pictures, portraits=services(interaction).avatars.portraits)
    screen = scores.match_scores(scene, entry.presenter, entry.options.summary(scene.terms.options), display)
    await show_page(interaction, screen, public=is_public)


@slash_command(N_("Show this server's best players"))
@app_commands.describe(
    game=translated(N_("One game only")),
    period=translated(N_("Which hands count (this season's unless you say)")),
    by=translated(N_("What to rank by (points unless you say)")),
    season=translated(N_("The number of an earlier season")),
    room=translated(N_("Only the hands of one room")),
)
@app_commands.choices(
    period=[Choice(name=translated(name), value=each.value) for each, name in PERIODS.items()],
    by=[Choice(name=translated(name), value=each.value) for each, name in MEASURES.items()],
)
@app_commands.guild_only()
async def leaderboard(
    interaction: Interaction,
    game: str = "",
    period: str = Period.SEASON.value,
    by: str = Measure.POINTS.value,
    season: app_commands.Range[int, 1, 9999] | None = None,
    room: str = "",
) -> None:
    ranking = Ranking(Period.SEASON if season else Period(period), Measure(by), season or 0, room=room)
    language = await public_language(interaction)
    await show_page(interaction, await _leaderboard(interaction, game, ranking, language), public=True)


@on_press(ShowLeaders)
async def on_show_leaders(interaction: Interaction, press: ShowLeaders) -> None:
    """Show another page privately, so that each reader sees their own rank and turns nobody else's page."""
    screen = await _leaderboard(interaction, press.game, press.ranking, person(interaction).language)
    await show_page(interaction, screen, in_place=True)


@slash_command(N_("Show a player's points over time, and their figures"))
@app_commands.describe(player=translated(N_("You, unless you say")))
@app_commands.guild_only()
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    guild_id, who = server_id(interaction), player or interaction.user
    found = await careers(services(interaction).database, guild_id, list(GAMES), who.id)
    zone = ZoneInfo((await load_server(interaction)).timezone)
    podiums = await events.podiums(services(interaction).database, guild_id, who.id)
    daily = await services(interaction).daily_results.career(guild_id, who.id)
    set_language(await public_language(interaction))
    by_game = {GAMES[name].presenter: career for name, career in found.items()}
    screen = stats_screen(who.display_name, by_game, zone, podiums, career_text(daily, game_titles()))
    await show_page(interaction, screen, public=True)


async def _leaderboard(interaction: Interaction, game: str, ranking: Ranking, language: str) -> Screen:
    games, user_id = one_or_all_games(game), interaction.user.id
    if ranking.room and game in GAMES:
        require_room_of(game, ranking.room)
    database, now = services(interaction).database, services(interaction).clock.now()
    found = await leaders(database, server_id(interaction), games, ranking, user_id, now)
    set_language(language)  # after the query, whose refusals are in the asker's own language
    titles = {name: _(GAMES[name].presenter.title) for name in games}
    rooms = {room: title for name in games for room, title in GAMES[name].options.values(ROOM).items()}
    return leaderboard_screen(found, titles, rooms, user_id)
