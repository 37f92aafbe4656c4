"""/help, and its buttons. Each does its work through the command that it stands for."""

from bot.chat.features.club.queue import join as join_queue
from bot.chat.features.personal.settings import settings
from bot.chat.features.table.commands import open_table, show
from bot.chat.features.table.practice import practice
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import reader, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.which_game import known_game
from bot.chat.interactions.which_table import find_table, nearest_scene
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.lessons.courses import COURSES, where_to_go_on
from bot.present.i18n import N_
from bot.present.pages import help as card
from bot.present.pages.help import HelpPage, Whereabouts, help_screen
from storage.scores.models import HandFilter
from storage.settings import bookmarks
from storage.tables import archive


@slash_command(N_("Find out what to do next"), name="help")
async def help_command(interaction: Interaction) -> None:
    await _show_help(interaction, HelpPage.FRONT)


@on_press(card.ShowHelp)
async def on_show_help(interaction: Interaction, press: card.ShowHelp) -> None:
    await _show_help(interaction, press.page)


@on_press(card.OpenTable)
async def on_open_table(interaction: Interaction, press: card.OpenTable) -> None:
    await open_table.handler(interaction, known_game(press.game))


@on_press(card.Practise)
async def on_practise(interaction: Interaction, press: card.Practise) -> None:
    await practice.handler(interaction, known_game(press.game))


@on_press(card.QueueFor)
async def on_queue_for(interaction: Interaction, press: card.QueueFor) -> None:
    await join_queue.handler(interaction, known_game(press.game))


@on_press(card.ShowBoard)
async def on_show_board(interaction: Interaction, press: card.ShowBoard) -> None:
    await show.handler(interaction)


@on_press(card.ShowSettings)
async def on_show_settings(interaction: Interaction, press: card.ShowSettings) -> None:
    await settings.handler(interaction)


async def _show_help(interaction: Interaction, page: HelpPage) -> None:
    presenters = {name: entry.presenter for name, entry in GAMES.items()}
    await show_page(
        interaction, help_screen(page, await _whereabouts(interaction), presenters), in_place=True
    )


async def _whereabouts(interaction: Interaction) -> Whereabouts:
    parts, user_id = services(interaction), interaction.user.id
    marks = await bookmarks.load(parts.database, user_id)
    has_played = bool(
        await archive.history(parts.database, reader(interaction), HandFilter(interaction.user.id), 0, 1)
    )
    game, tables = next(iter(marks), ""), parts.host.tables
    expected_at = (
        None if tables.table_of(user_id) else tables.latecomer_at(user_id) or tables.awaited_at(user_id)
    )
    return Whereabouts(
        is_in_server=interaction.guild_id is not None,
        is_new=not (has_played or marks),
        scene=tables.scene(expected_at) if expected_at else nearest_scene(interaction),
        is_channel_free=find_table(interaction) is None,
        is_expected=expected_at is not None,
        queue=parts.queues.waited_in_by(user_id),
        lesson=where_to_go_on(COURSES[game], marks[game]) if game in COURSES else None,
    )
