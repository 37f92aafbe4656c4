"""/history and /replay."""

import json

import discord
from discord import app_commands

from bot.chat.features.hands.coach import show_review
from bot.chat.features.hands.finished_hands import HAND, finished_hand, recent_hands, replayed_hand
from bot.chat.interactions.context import (
    reader,
    services,
)
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.downloads import require_attaching, send_files
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.pages.coaching import REVIEW
from bot.present.pages.history import LISTED, REPLAY, Listing, history_screen, replay_screen
from bot.present.pages.paging import number_in
from bot.present.table.scores import hand_chooser
from bot.present.text.names import shown_names
from bot.reasons import TableReason
from bot.scene import MOST_HANDS
from rules.errors import Refusal
from storage.models import hand_id
from storage.tables import archive

_MOST_PAGES = 10**6


@slash_command(N_("List this server's past hands, or in a DM your own"))
@app_commands.describe(player=translated(N_("Only this player's hands")))
async def history(interaction: Interaction, player: discord.User | None = None) -> None:
    if player and player != interaction.user and interaction.guild_id is None:
        raise Refusal(TableReason.SERVER_ONLY)
    await show_history(interaction, f"{player.id if player else 0} 0")


async def show_history(interaction: Interaction, argument: str) -> None:
    whose, _space, number = argument.partition(" ")
    player, page = number_in(whose), min(number_in(number), _MOST_PAGES)
    database = services(interaction).database
    hands = await archive.history(database, reader(interaction), player, page * LISTED, LISTED + 1)
    titles = {name: _(entry.presenter.title) for name, entry in GAMES.items()}
    await show_page(interaction, history_screen(hands, titles, player, page), in_place=True)


@slash_command(
    N_("Step through a finished hand, with every hand face up"), autocomplete={"hand": recent_hands}
)
@app_commands.describe(hand=HAND)
async def replay(interaction: Interaction, hand: Text = "") -> None:
    await _show_step(interaction, hand, 0, Listing())


async def step_replay(interaction: Interaction, argument: str) -> None:
    short_id, _space, rest = argument.partition(" ")
    step, _space, rest = rest.partition(" ")
    await _show_step(interaction, short_id, number_in(step), Listing.parse(rest))


async def choose_hand(interaction: Interaction, table_id: str, argument: str) -> None:
    """Open a match's only hand as a replay or a review, or else ask which hand."""
    page, _space, count = argument.partition(" ")
    hands = number_in(count)
    if page not in (REPLAY, REVIEW) or not 1 <= hands <= MOST_HANDS:
        raise Refusal(TableReason.OLD_BUTTON)
    if hands > 1:
        await finished_hand(interaction, hand_id(table_id, hands))  # refuses someone who may not read it
        scene = (await services(interaction).host.latest_update(table_id)).public
        # An adjourned match may since have gone on in a channel that the reader cannot view.
        await show_page(interaction, hand_chooser(scene._replace(history=scene.history[:hands]), page))
    elif page == REPLAY:
        await _show_step(interaction, hand_id(table_id, 1), 0, Listing())
    else:
        await show_review(interaction, hand_id(table_id, 1))


async def send_record(interaction: Interaction, short_id: str) -> None:
    record = await finished_hand(interaction, short_id)
    require_attaching(interaction)
    note = _("The record of hand {id}. `paizhuo replay` and `paizhuo verify` read it.").format(
        id=record["id"]
    )
    await send_files(interaction, note, {f"{record['id']}.json": json.dumps(record).encode()})


async def _show_step(interaction: Interaction, short_id: str, step: int, listing: Listing) -> None:
    record, database = await finished_hand(interaction, short_id), services(interaction).database
    result, short_id = await replayed_hand(record), record["id"]
    names, void = (
        shown_names(await archive.names(database, short_id)),
        await archive.void_of(database, short_id),
    )
    screen = replay_screen(
        short_id, result.moment(step), GAMES[record["game"]].presenter, names, void, listing
    )
    await show_page(interaction, screen, archive.key_of(short_id)[0], in_place=True)
