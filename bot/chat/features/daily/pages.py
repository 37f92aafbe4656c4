"""/daily, and the pages that its card leads to."""

import discord
from discord import app_commands

from bot.chat.features.daily.whose import day_of, member_of, servers_of
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import public_language, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.panels import show_panel
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import one_or_all_games
from bot.chat.services import Interaction
from bot.daily_scene import COACH
from bot.games import GAMES, game_titles
from bot.present.daily import buttons, card, deal, standings
from bot.present.i18n import N_, in_language
from bot.reasons import DailyReason
from rules.errors import Refusal
from storage.daily.models import DayKey


@slash_command(N_("Play today's three deals, the same for everyone here, and compare"))
@app_commands.describe(game=translated(N_("One game only")))
async def daily(interaction: Interaction, game: str = "") -> None:
    await _show_card_here(interaction, game)


@on_press(buttons.ShowDaily)
async def on_show_daily(interaction: Interaction, press: buttons.ShowDaily) -> None:
    if press.guild_id:
        await member_of(interaction, press.guild_id)
        await show_card(interaction, press.guild_id, press.game)
    else:
        await _show_card_here(interaction, press.game)


async def _show_card_here(interaction: Interaction, game: str) -> None:
    """Show this server's card. In a DM, that is the sender's only server, or the one that they choose."""
    names = {interaction.guild_id: ""} if interaction.guild_id else await servers_of(interaction)
    if not names:
        raise Refusal(DailyReason.NO_SERVER)
    if len(names) > 1:
        await show_panel(interaction, card.server_choice(names, game))
        return
    (guild_id,) = names
    await member_of(interaction, guild_id)
    await show_card(interaction, guild_id, game)


async def show_card(interaction: Interaction, guild_id: int, game: str, note: str = "") -> None:
    games = one_or_all_games(game)
    scene = await services(interaction).daily_results.card(guild_id, games, interaction.user.id)
    await show_panel(interaction, card.daily_card(scene, game_titles()), note=note)


@on_press(buttons.ExplainDaily)
async def on_explain(interaction: Interaction, press: buttons.ExplainDaily) -> None:
    await show_panel(interaction, card.explanation(press.guild_id))


@on_press(buttons.ShowDay)
async def on_show_day(interaction: Interaction, press: buttons.ShowDay) -> None:
    key, _who = await day_of(interaction, press)
    await show_day(interaction, key, press.page)


async def show_day(interaction: Interaction, key: DayKey, page: int = 0) -> None:
    user_id = interaction.user.id
    day = await services(interaction).daily_results.day(key, user_id)
    rules = GAMES[key.game].options.summary(day.options, is_brief=True)
    can_share = _can_share(interaction, key)
    await show_panel(
        interaction, standings.day_screen(day, game_titles(), rules, user_id, page, can_share=can_share)
    )


@on_press(buttons.ShowWeek)
async def on_show_week(interaction: Interaction, press: buttons.ShowWeek) -> None:
    key, who = await day_of(interaction, press)
    week = await services(interaction).daily_results.week(key)
    await show_panel(interaction, standings.week_screen(week, game_titles(), who.id, press.page))


@on_press(buttons.ShowDeal)
async def on_show_deal(interaction: Interaction, press: buttons.ShowDeal) -> None:
    key, _who = await day_of(interaction, press)
    await show_deal(interaction, key, press.number, press.page)


async def show_deal(interaction: Interaction, key: DayKey, number: int, page: int = 0) -> None:
    found = await services(interaction).daily_results.deal(key, number, interaction.user.id)
    presenter = GAMES[key.game].presenter
    if page:
        await show_panel(interaction, deal.everyone(found, presenter, page))
    else:
        await show_panel(interaction, lambda display: deal.result(found, presenter, display))


@on_press(buttons.Compare)
async def on_compare(interaction: Interaction, press: buttons.Compare) -> None:
    key, who = await day_of(interaction, press)
    found = await services(interaction).daily_results.comparison(key, press.number, who.id, press.rival_id)
    presenter, fork, rated = GAMES[key.game].presenter, found.fork, None
    if fork and press.rival_id == COACH:
        with services(interaction).slow_jobs.admit(who.id, SlowJob.HINT):
            rated = await services(interaction).coach.compare(key.game, fork.view, fork.theirs, fork.ours)
    await show_panel(interaction, lambda display: deal.comparison(found, presenter, display, rated))


@on_press(buttons.ShowDaySeeds)
async def on_show_seeds(interaction: Interaction, press: buttons.ShowDaySeeds) -> None:
    """Show a day's commitments. Asking for today's deals them, so that they can be noted before any play."""
    key, _who = await day_of(interaction, press)
    proofs = await services(interaction).daily_results.proofs(await services(interaction).daily.dealt(key))
    await show_panel(interaction, standings.seeds_screen(key, game_titles()[key.game], proofs))


@on_press(buttons.ShareDay)
async def on_share(interaction: Interaction, press: buttons.ShareDay) -> None:
    (key, who), results = await day_of(interaction, press), services(interaction).daily_results
    if not _can_share(interaction, key):
        raise Refusal(DailyReason.CANNOT_SHARE_HERE)
    async with services(interaction).daily.sharing(key, who.id):
        day, career = await results.day(key, who.id), await results.career(key.guild_id, who.id)
        with in_language(await public_language(interaction)):
            screen = card.shared_score(day, who.name, game_titles()[key.game], career.streak)
            await show_page(interaction, screen, public=True)


def _can_share(interaction: Interaction, key: DayKey) -> bool:
    """Return whether the sender could post here themselves, since a response needs no permission."""
    allowed, is_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    can_write = allowed.send_messages_in_threads if is_thread else allowed.send_messages
    return interaction.guild_id == key.guild_id and can_write
