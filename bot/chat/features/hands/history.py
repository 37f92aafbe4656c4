"""/history and /replay."""

import json

import discord
from discord import app_commands

from bot.chat.features.hands.coach import show_review
from bot.chat.features.hands.finished_hands import HAND, finished_hand, recent_hands, replayed_hand
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import reader, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.downloads import require_attaching, send_files
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.pages import history as pages
from bot.present.table.scores import ChooseHand, hand_chooser
from bot.present.text.names import shown_names
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import hand_id
from storage.tables import archive

_MOST_PAGES = 10**6


@slash_command(N_("List this server's past hands, or in a DM your own"))
@app_commands.describe(player=translated(N_("Only this player's hands")))
async def history(interaction: Interaction, player: discord.User | None = None) -> None:
    if player and player != interaction.user and interaction.guild_id is None:
        raise Refusal(TableReason.SERVER_ONLY)
    await _show_history(interaction, player.id if player else 0, 0)


@on_press(pages.ShowHistory)
async def on_show_history(interaction: Interaction, press: pages.ShowHistory) -> None:
    await _show_history(interaction, press.player, min(press.page, _MOST_PAGES))


async def _show_history(interaction: Interaction, player: int, page: int) -> None:
    database = services(interaction).database
    hands = await archive.history(
        database, reader(interaction), player, page * pages.LISTED, pages.LISTED + 1
    )
    titles = {name: _(entry.presenter.title) for name, entry in GAMES.items()}
    await show_page(interaction, pages.history_screen(hands, titles, player, page), in_place=True)


@slash_command(
    N_("Step through a finished hand, with every hand face up"), autocomplete={"hand": recent_hands}
)
@app_commands.describe(hand=HAND)
async def replay(interaction: Interaction, hand: Text = "") -> None:
    await _show_step(interaction, hand, 0, pages.ShowHistory())


@on_press(pages.ReplayHand)
async def on_replay(interaction: Interaction, press: pages.ReplayHand) -> None:
    await _show_step(interaction, press.hand, 0, pages.ShowHistory())


@on_press(pages.ReplayStep)
async def on_replay_step(interaction: Interaction, press: pages.ReplayStep) -> None:
    await _show_step(interaction, press.hand, press.step, pages.ShowHistory(press.player, press.page))


@on_press(ChooseHand)
async def on_choose_hand(interaction: Interaction, press: ChooseHand) -> None:
    """Open a match's only hand as a replay or a review, or else ask which hand."""
    table_id, hands = press.table_id, press.hands
    if hands > 1:
        await finished_hand(interaction, hand_id(table_id, hands))  # refuses someone who may not read it
        scene = (await services(interaction).host.tables.latest_update(table_id)).public
        # An adjourned match may since have gone on in a channel that the reader cannot view.
        scene = scene._replace(history=scene.history[:hands])
        await show_page(interaction, hand_chooser(scene, is_review=press.is_review))
    elif not press.is_review:
        await _show_step(interaction, hand_id(table_id, 1), 0, pages.ShowHistory())
    else:
        await show_review(interaction, hand_id(table_id, 1))


@on_press(pages.SendRecord)
async def on_send_record(interaction: Interaction, press: pages.SendRecord) -> None:
    record = await finished_hand(interaction, press.hand)
    require_attaching(interaction)
    note = _("The record of hand {id}. `paizhuo replay` and `paizhuo verify` read it.")
    files = {f"{record['id']}.json": json.dumps(record).encode()}
    await send_files(interaction, note.format(id=record["id"]), files)


async def _show_step(interaction: Interaction, short_id: str, step: int, listing: pages.ShowHistory) -> None:
    record, database = await finished_hand(interaction, short_id), services(interaction).database
    result, short_id = await replayed_hand(record), record["id"]
    presenter, names = GAMES[record["game"]].presenter, shown_names(await archive.names(database, short_id))
    void = await archive.void_of(database, short_id)
    screen = pages.replay_screen(short_id, result.moment(step), presenter, names, void, listing)
    await show_page(interaction, screen, in_place=True)
