"""/history and /replay."""

import json
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.chat.features.hands.coach import show_review
from bot.chat.features.hands.finding import (
    HAND,
    finished_hand,
    open_hand,
    recall,
    recent_hands,
    show_hand_page,
)
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import reader, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.downloads import require_attaching, send_files
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import known_game
from bot.chat.services import Interaction
from bot.present.hands.buttons import ReplayHand, ReplayStep, SendRecord, ShowHistory
from bot.present.hands.history import LISTED, history_screen
from bot.present.hands.replay import replay_screen
from bot.present.i18n import N_, _
from bot.present.table.scores import ChooseHand, hand_chooser
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import hand_id
from storage.scores.models import HandFilter
from storage.tables import archive

_MOST_PAGES = 10**6


@slash_command(N_("List this server's past hands, or in a DM your own"))
@app_commands.describe(
    player=translated(N_("Only this player's hands")),
    game=translated(N_("Only this game's hands")),
    won=translated(N_("Only the hands that you won, or that the player did")),
)
async def history(
    interaction: Interaction, player: discord.User | None = None, game: str = "", won: bool = False
) -> None:
    if player and player != interaction.user and interaction.guild_id is None:
        raise Refusal(TableReason.SERVER_ONLY)
    whose = player.id if player else interaction.user.id if won else 0
    await _show_history(interaction, ShowHistory(whose, 0, game, won))


@on_press(ShowHistory)
async def on_show_history(interaction: Interaction, press: ShowHistory) -> None:
    if press.game:
        known_game(press.game)
    await _show_history(interaction, replace(press, page=min(press.page, _MOST_PAGES)))


async def _show_history(interaction: Interaction, listing: ShowHistory) -> None:
    wanted, who = HandFilter(listing.player, listing.game, listing.is_won), reader(interaction)
    hands = await archive.history(
        services(interaction).database, who, wanted, listing.page * LISTED, LISTED + 1
    )
    screen = history_screen(
        hands, listing, await recall(interaction), who.user_id, is_own=who.guild_id is None
    )
    await show_page(interaction, screen, in_place=True)


@slash_command(
    N_("Step through a finished hand, with every hand face up"), autocomplete={"hand": recent_hands}
)
@app_commands.describe(hand=HAND)
async def replay(interaction: Interaction, hand: Text = "") -> None:
    await _show_step(interaction, hand, 0, ShowHistory())


@on_press(ReplayHand)
async def on_replay(interaction: Interaction, press: ReplayHand) -> None:
    await _show_step(interaction, press.hand, 0, ShowHistory())


@on_press(ReplayStep)
async def on_replay_step(interaction: Interaction, press: ReplayStep) -> None:
    await _show_step(interaction, press.hand, press.step, press.listing)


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
        await _show_step(interaction, hand_id(table_id, 1), 0, ShowHistory())
    else:
        await show_review(interaction, hand_id(table_id, 1))


@on_press(SendRecord)
async def on_send_record(interaction: Interaction, press: SendRecord) -> None:
    record = await finished_hand(interaction, press.hand)
    require_attaching(interaction)
    note = _("The record of hand {id}. `paizhuo replay` and `paizhuo verify` read it.")
    files = {f"{record['id']}.json": json.dumps(record).encode()}
    await send_files(interaction, note.format(id=record["id"]), files)


async def _show_step(interaction: Interaction, short_id: str, step: int, listing: ShowHistory) -> None:
    hand, played, _outcome = await open_hand(interaction, short_id)
    await show_hand_page(
        interaction, partial(replay_screen, hand, played.moment(step), listing), in_place=True
    )
